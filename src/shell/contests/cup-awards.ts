// An award for every seat, each different and each true of that seat's cup.
import type { Translate } from '../../framework/language.ts';
import { formatPlace } from '../../games/kit/format.ts';
import { seatName } from '../../games/kit/party/tags.ts';
import { itemAt } from '../../sim/list.ts';
import { msg } from '../../sim/message.ts';
import type { Award, Standing } from '../cup.ts';
import { standingsAfter, type CupRound } from './cup-table.ts';

/** One seat's cup, as the judges see it. */
interface Story {
  readonly t: Translate;
  readonly mine: Standing;
  readonly champion: Standing;
  readonly others: readonly Standing[];
  /** The title of each round's game. */
  readonly games: readonly string[];
  /** Its place in the standings after each round. */
  readonly path: readonly number[];
}

/** Gives the reason, if the seat has earned the award. */
type Judge = (story: Story) => string | false;

function comeback({ t, mine, path }: Story): string | false {
  const worst = Math.max(...path);
  const [from, to] = [formatPlace(worst, t), formatPlace(mine.place, t)];
  return worst - mine.place > 1 && t('Climbed from {from} to {to}', { from, to });
}

/** The rounds in which it took this place and shared it with nobody. */
function roundsAt({ mine, others }: Story, place: number): number[] {
  return mine.roundPlaces.flatMap((taken, round) =>
    taken === place && others.every(({ roundPlaces }) => roundPlaces[round] !== place)
      ? [round]
      : [],
  );
}

function beat({ t, mine, games }: Story, rival: Standing): string | false {
  const round = mine.roundPlaces.findLastIndex(
    (place, at) => place < itemAt(rival.roundPlaces, at),
  );
  if (round < 0) return false;
  // Translators: past tense: why a player gets an award.
  return t('Beat {name} at {game}', { name: seatName(rival.seat, t), game: itemAt(games, round) });
}

function drewWith({ t, mine, games }: Story, rival: Standing): string | false {
  const round = mine.roundPlaces.findLastIndex((place, at) => place === rival.roundPlaces[at]);
  if (round < 0) return false;
  return t('Tied with {name} at {game}', {
    name: seatName(rival.seat, t),
    game: itemAt(games, round),
  });
}

/** Against the highest-placed rival of whom it is true. */
function againstAny(judge: (story: Story, rival: Standing) => string | false): Judge {
  return (story) => story.others.map((rival) => judge(story, rival)).find(Boolean) ?? false;
}

function onRoll(story: Story): string | false {
  const wins = roundsAt(story, 1).length;
  return wins > 1 && story.t.plural('First in {count} round', 'First in {count} rounds', wins);
}

function soClose(story: Story): string | false {
  if (roundsAt(story, 2).length < 2) return false;
  // A shared second does not earn it, but the standings have shown it as a second.
  const times = story.mine.roundPlaces.filter((place) => place === 2).length;
  return story.t.plural('Second in {count} round', 'Second in {count} rounds', times);
}

function pointsWon({ t, mine }: Story): string {
  return t.plural('Picked up {count} point', 'Picked up {count} points', mine.points);
}

function roundsPlayed({ t, games }: Story): string {
  return t.plural('Saw {count} round through', 'Saw all {count} rounds through', games.length);
}

function gapToCup({ t, mine, champion }: Story): string {
  const gap = champion.points - mine.points;
  if (gap === 0) return t('Nobody scored more');
  return t.plural('{count} point off the cup', '{count} points off the cup', gap);
}

const always = (
  { games, mine }: Story,
  holds: (place: number, round: number) => boolean,
): boolean => games.length > 1 && mine.roundPlaces.every(holds);
const wonAt = (story: Story, round: number): string | false =>
  roundsAt(story, 1).includes(round) &&
  story.t('First at {game}', { game: itemAt(story.games, round) });

/** The rarest first. The last three can go to anyone, and a champion has one more, so nobody is left out. */
const AWARDS: readonly (readonly [title: string, judge: Judge])[] = [
  [
    msg('Clean sweep'),
    (story) =>
      always(story, (_, round) => !!wonAt(story, round)) && story.t('First in every round'),
  ],
  [msg('Great comeback'), comeback],
  [msg('On a roll'), onRoll],
  [msg('Big finish'), (story) => story.games.length > 1 && wonAt(story, story.games.length - 1)],
  [msg('Fast starter'), (story) => story.games.length > 1 && wonAt(story, 0)],
  [msg('Specialist'), (story) => wonAt(story, roundsAt(story, 1)[0] ?? -1)],
  [msg('Giant slayer'), (story) => beat(story, story.champion)],
  [msg('So close'), soClose],
  [
    msg('Safe hands'),
    (story) => always(story, (place) => place < 3) && story.t('Always in the top two'),
  ],
  [msg('Friendly rival'), againstAny(beat)],
  [msg('Neck and neck'), againstAny(drewWith)],
  [msg('Top of the table'), (story) => story.mine.place === 1 && pointsWon(story)],
  [msg('Never gave up'), roundsPlayed],
  [msg('In the hunt'), gapToCup],
  [msg('Point collector'), pointsWon],
];

/** By seat. The last-placed chooses first, since the others have the podium. */
export function awardsFor(t: Translate, rounds: readonly CupRound[]): Award[] {
  const rows = standingsAfter(rounds);
  const games = rounds.map(({ game }) => t(game.title));
  const history = rounds.map((_, index) => standingsAfter(rounds.slice(0, index + 1)));
  const left = new Map(AWARDS);
  const awards: Award[] = [];
  for (const mine of rows.toReversed()) {
    const path = history.flat().flatMap(({ seat, place }) => (seat === mine.seat ? [place] : []));
    const others = rows.filter((row) => row !== mine);
    for (const [title, judge] of left) {
      const reason = judge({ t, mine, champion: itemAt(rows, 0), others, games, path });
      if (!reason) continue;
      awards[mine.seat] = { title: t(title), reason };
      left.delete(title);
      break;
    }
  }
  return awards;
}

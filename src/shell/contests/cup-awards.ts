// An award for every seat, each different and each true of that seat's cup.
import type { Translate } from '../../framework/language.ts';
import { formatPlace } from '../../games/kit/format.ts';
import { seatName } from '../../games/kit/party/tags.ts';
import { itemAt } from '../../sim/list.ts';
import { msg } from '../../sim/message.ts';
import type { Award, Standing } from '../cup.ts';
import { standingsAfter, timesPlaced, type CupRound } from './cup-table.ts';

/** One seat's cup, as the judges see it. */
interface Story {
  readonly t: Translate;
  readonly mine: Standing;
  readonly champion: Standing;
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

function giantSlayer({ t, mine, champion, games }: Story): string | false {
  const round = mine.roundPlaces.findLastIndex(
    (place, at) => place < itemAt(champion.roundPlaces, at),
  );
  if (round < 0) return false;
  return t('Beat {name} at {game}', {
    name: seatName(champion.seat, t),
    game: itemAt(games, round),
  });
}

function onRoll({ t, mine }: Story): string | false {
  const wins = timesPlaced(mine, 1);
  return wins > 1 && t.plural('First in {count} round', 'First in {count} rounds', wins);
}

function soClose({ t, mine }: Story): string | false {
  const times = timesPlaced(mine, 2);
  return times > 1 && t.plural('Second in {count} round', 'Second in {count} rounds', times);
}

function bestRound({ t, mine: { roundPlaces }, games }: Story): string {
  const best = Math.min(...roundPlaces);
  const game = itemAt(games, roundPlaces.lastIndexOf(best));
  return t('Came {place} at {game}', { place: formatPlace(best, t), game });
}

const always = ({ games, mine }: Story, holds: (place: number) => boolean): boolean =>
  games.length > 1 && mine.roundPlaces.every(holds);
const wonAt = ({ t, mine, games }: Story, round: number): string | false =>
  mine.roundPlaces[round] === 1 && t('First at {game}', { game: itemAt(games, round) });

/** The rarest first. The last four can go to anyone, so nobody is left out. */
const AWARDS: readonly (readonly [title: string, judge: Judge])[] = [
  [
    msg('Clean sweep'),
    (story) => always(story, (place) => place === 1) && story.t('First in every round'),
  ],
  [msg('Great comeback'), comeback],
  [msg('On a roll'), onRoll],
  [msg('Big finish'), (story) => story.games.length > 1 && wonAt(story, story.games.length - 1)],
  [msg('Fast starter'), (story) => story.games.length > 1 && wonAt(story, 0)],
  [msg('Specialist'), (story) => wonAt(story, story.mine.roundPlaces.indexOf(1))],
  [msg('Giant slayer'), giantSlayer],
  [msg('So close'), soClose],
  [
    msg('Safe hands'),
    (story) => always(story, (place) => place < 3) && story.t('Always in the top two'),
  ],
  [msg('Good sport'), bestRound],
  [msg('Crowd favourite'), bestRound],
  [msg('Dark horse'), bestRound],
  [msg('One to watch'), bestRound],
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
    for (const [title, judge] of left) {
      const reason = judge({ t, mine, champion: itemAt(rows, 0), games, path });
      if (!reason) continue;
      awards[mine.seat] = { title: t(title), reason };
      left.delete(title);
      break;
    }
  }
  return awards;
}

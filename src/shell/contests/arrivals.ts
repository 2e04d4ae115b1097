// Which contest an address, a code or a sent run asks for. Each throws a `Refusal` if there is none.
import { hasDefaultOptions, modeOf } from '../../games/setup.ts';
import { msg } from '../../sim/message.ts';
import { MAX_SEED } from '../../sim/random.ts';
import { peopleIn } from '../../sim/seats.ts';
import { Refusal, shortened } from '../refusal.ts';
import { scored } from '../runs/ranking.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import { isEditable, TrackShelf } from '../save/track-shelf.ts';
import type { Address } from '../sharing/address.ts';
import {
  dailyGames,
  isDailyFive,
  isDate,
  nextRound,
  savedDaily,
  utcDate,
} from '../sharing/daily.ts';
import { notHere } from '../sharing/elsewhere.ts';
import { dateInWords } from '../sharing/wording.ts';
import { ChallengeContest, challengeOf } from './challenge.ts';
import type { Step, Venue } from './contest.ts';
import { attemptAt, continueDaily, openDaily } from './daily-five.ts';
import { FreePlay } from './free-play.ts';
import { SentRound } from './sent-round.ts';

export function noSuchGame(id: string): Refusal {
  return new Refusal(msg('There is no game called "{name}".'), { name: shortened(id) });
}

function requireBegun({ world, games, t }: Venue, date: string): void {
  if (date <= utcDate(world.now())) return;
  const text = isDailyFive(games)
    ? msg('The Daily Five of {date} has not begun yet.')
    : msg('The round of {date} has not begun yet.');
  throw new Refusal(text, { date: dateInWords(t, date) });
}

function dayAt(venue: Venue, date: string): Step {
  if (dailyGames(venue.games).length === 0) throw new Refusal(msg('There is no daily round here.'));
  if (date === '') return continueDaily(venue, openDaily(venue));
  if (!isDate(date)) {
    throw new Refusal(msg('A date is like 2026-12-25, not "{date}".'), { date: shortened(date) });
  }
  requireBegun(venue, date);
  const saved = savedDaily(venue.games, venue.store.save, date);
  return continueDaily(venue, nextRound(venue.games, saved) ? attemptAt(venue, date) : saved);
}

/** For an address without a code or a run. */
export function stepAt(venue: Venue, address: Address): Step {
  const { t, games } = venue;
  const [named, mode, track, seed, date] = (
    ['game', 'mode', 'track', 'seed', 'daily'] as const
  ).map((name) => address[name]?.trim().toLowerCase());
  if (date !== undefined) return dayAt(venue, date);
  // A game alone need not be named.
  const isAimed = !venue.hasMenu && Object.keys(address).length > 0;
  const id = named ?? (isAimed ? games[0]?.id : undefined);
  if (id === undefined) return { to: 'home' };
  const game = games.find((candidate) => candidate.id === id);
  if (!game) throw notHere(venue.world.allGames.find((other) => other.id === id)) ?? noSuchGame(id);
  if (address.editor !== undefined && isEditable(game)) return { to: 'editor', game };
  const lacks = (text: string, name: string): Refusal =>
    new Refusal(text, { game: t(game.title), name: shortened(name) });
  if (mode !== undefined && !game.modes.some((candidate) => candidate.id === mode)) {
    throw lacks(msg('{game} has no mode called "{name}".'), mode);
  }
  // An address means the same to everyone, so it does not take the mode that was last played.
  const modeId = modeOf(game, mode).id;
  const offered = modeOf(game, mode).tracks ?? game.modes.flatMap(({ tracks }) => tracks ?? []);
  const isOwn = new TrackShelf(venue.store, game).current(track) !== track;
  if (track !== undefined && !isOwn && !offered.some((candidate) => candidate.id === track)) {
    throw lacks(msg('{game} has no track called "{name}".'), track);
  }
  if (seed !== undefined && !(/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)) {
    throw lacks(msg('A seed is a whole number up to 4294967295, not "{name}".'), seed);
  }
  const wanted = { mode: modeId, track, seed: seed === undefined ? seed : Number(seed) };
  return { to: 'title', contest: new FreePlay(venue, game, wanted) };
}

/** For a friend's run, once it has been played through. */
export function stepForRun(venue: Venue, played: RecordedRun, runCode: string): Step {
  const sent = { ...scored(played), played, runCode };
  const { game, date, setup } = played.tape;
  // A party's run, or one at other options, is nothing to measure a score by.
  const isStandard = peopleIn(setup).join() === '0' && (date ?? hasDefaultOptions(game, setup));
  if (!isStandard) return { to: 'replay', played };
  if (date === undefined) {
    return { to: 'title', contest: new ChallengeContest(venue, challengeOf(sent), sent) };
  }
  requireBegun(venue, date);
  return { to: 'title', contest: new SentRound(venue, sent, date) };
}

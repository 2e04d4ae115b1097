import { ENGLISH } from '../../src/framework/language.ts';
import { SafeStorage } from '../../src/framework/storage.ts';
import { GAMES } from '../../src/games/list.ts';
import { withBots } from '../../src/games/run.ts';
import { Seating } from '../../src/shell/input/seating.ts';
import { prepare } from '../../src/shell/playing/live-run.ts';
import { finishWork } from '../../src/shell/runs/recorded-run.ts';
import { Store } from '../../src/shell/save/store.ts';
import { IDLE } from '../../src/sim/command.ts';

export const [ZOMBIE, , , SPEEDWAY, KART] = GAMES;
const NOON = Date.parse('2026-12-25T12:00:00Z');

/** One tab of a browser whose storage is `items`, with room for `quota` characters. `alone` is built alone from `games`. */
export function openVenue(items = {}, { quota = Infinity, games = GAMES, alone } = {}) {
  const notices = [];
  const area = {
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      if (Object.values({ ...items, [key]: text }).join('').length > quota) throw new Error('Full');
      items[key] = text;
    },
  };
  const here = alone ? [alone] : games;
  const store = new Store(new SafeStorage(() => area), here, (text) => notices.push(text), alone);
  let seed = 100;
  const world = {
    time: NOON,
    now: () => world.time++,
    freshSeed: () => seed++,
    name: alone?.title ?? 'Jam Cabinet',
    publicAddress: '',
    linksOpen: true,
    allGames: games,
  };
  return {
    games: here,
    hasMenu: !alone,
    store,
    world,
    seating: new Seating(),
    t: ENGLISH,
    items,
    notices,
  };
}

/** The cabinet, or a game alone, as published at `publicAddress`. */
export function senderAt(publicAddress, { linksOpen = true, alone } = {}) {
  const venue = openVenue({}, { alone });
  return { ...venue, world: { ...venue.world, publicAddress, linksOpen } };
}

/** Plays a round as a bot of that skill, or with no hands, to its end or up to `until` ticks. */
export function play(round, skill, until = Infinity) {
  const { played } = finishWork(prepare(round));
  played.people = withBots(round.game, round.setup, skill ?? (() => IDLE));
  while (!played.run.outcome && played.run.tick < until) played.step();
  return played;
}

export function finish(contest, skill, round = contest.round()) {
  const played = play(round, skill);
  return { round, played, score: played.run.score, report: contest.finish(round, played) };
}

/** Presses a button of a title screen or a result. */
export function choose({ main, others = [], extras = [] }, id) {
  return [main, ...others, ...extras].find((offer) => offer?.id === id).choose();
}

export const idsOf = (offers) => offers.map(({ id }) => id);

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundle } from '../../../scripts/bundle.ts';
import { BUMPER_KART } from '../../../src/games/bumper-kart/index.ts';
import { TRACK_IDS } from '../../../src/games/bumper-kart/rules/tracks.ts';
import { start } from './bronzes.js';

/** All of them take minutes, so without `ALL_SEEDS=1` the closest case plays five, and the rest one. */
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

// Bundled, and out of reach of the coverage counters, the rules run many times as fast.
let worker;
beforeAll(async () => {
  const code = await bundle(new URL('bronzes.js', import.meta.url), 'bronzes');
  const serve = `${code};bronzes.serve(require('node:worker_threads').parentPort)`;
  worker = new Worker(serve, { eval: true });
}, 120_000);
afterAll(() => worker.terminate());

/** What a run earns bronze or better in, such as `race` and `daily`, and what it does not. */
async function bronzesIn(choices) {
  worker.postMessage(choices);
  const [earned] = await once(worker, 'message');
  return earned;
}

describe.each([
  ['cup', null],
  ['wild-cup', null],
  ...['race', 'time-trial'].flatMap((mode) => TRACK_IDS.map((track) => [mode, track])),
])('%s on %s', (mode, track) => {
  test.each(['no input', 'automatic throttle'])(
    '%s earns a medal on 1 seed in 20 at most',
    async (driver) => {
      const isClosest = mode === 'race' && track === 'ice-rink' && driver === 'automatic throttle';
      const seeds = process.env.ALL_SEEDS ? SEEDS : SEEDS.slice(0, isClosest ? 5 : 1);
      const results = [];
      for (const seed of seeds) results.push(await bronzesIn({ seed, mode, track, driver }));
      for (const key of Object.keys(results[0])) {
        expect(results.filter((result) => result[key]).length, key).toBeLessThanOrEqual(
          seeds.length / 20,
        );
      }
    },
  );

  test.runIf(process.env.ALL_SEEDS || track === 'fairground')(
    'a novice can reach bronze',
    async () => {
      let earnedAll = false;
      for (const seed of SEEDS) {
        const earned = await bronzesIn({ seed, mode, track, driver: 'novice' });
        earnedAll = Object.values(earned).every(Boolean);
        if (earnedAll) break;
      }
      expect(earnedAll).toBe(true);
    },
  );
});

test('a race is unranked until the kart is home', () => {
  const { state } = start({ seed: 1, mode: 'race', driver: 'novice' });
  expect(BUMPER_KART.whyUnranked(state)).toBe('Finish the race to set a record');
  state.karts[0].finishedAt = 4000;
  expect(BUMPER_KART.whyUnranked(state)).toBeUndefined();
});

test('one unfinished race leaves a cup unranked only for the kart that comes last', () => {
  const why = (points, laps) => {
    const { state } = start({ seed: 1, mode: 'cup', driver: 'novice' });
    state.tallies.forEach((tally, seat) => (tally.points = seat === 0 ? points : 15));
    state.figures.playerLaps.push(...Array(laps).fill(1200));
    return BUMPER_KART.whyUnranked(state);
  };
  expect([why(3, 8), why(3, 9), why(21, 8)]).toEqual([
    'Finish every race to set a record',
    undefined,
    undefined,
  ]);
});

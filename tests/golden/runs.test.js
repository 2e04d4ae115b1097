// Released rules are frozen. When one of these fails, mend the rules: never the recording.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundle } from '../../scripts/bundle.ts';
import { decodeCommands, isReleased, readGolden } from '../../scripts/golden/files.ts';
import { PINNED_GAMES } from './replayer.js';

// Bundled and on a thread of their own, out of reach of the coverage counters, the rules run
// several times as fast.
let worker;
beforeAll(async () => {
  const code = await bundle(new URL('replayer.js', import.meta.url), 'replayer');
  const serve = `${code};replayer.serve(require('node:worker_threads').parentPort)`;
  worker = new Worker(serve, { eval: true });
});
afterAll(() => worker.terminate());

async function replay(game, fields, golden) {
  const seats = Object.entries(golden.commands).map(([seat, text]) => [seat, decodeCommands(text)]);
  worker.postMessage({ id: game.id, fields, golden, packedBySeat: Object.fromEntries(seats) });
  const [answer] = await once(worker, 'message');
  if (answer instanceof Error) throw answer;
  return answer;
}

/**
 * The one correction since release. A daily kart round that time cut off was recorded as lost, even
 * with the player home first. It is won exactly when the player's kart is home in first place.
 */
function correctedOutcome(game, { isDaily, outcome, end }) {
  const wasCutOff = isDaily && outcome.place === undefined;
  if (game.id !== 'bumper-kart' || !wasCutOff) return outcome;
  return { ...outcome, won: end['karts.finishedAt'][0] !== null && end['karts.place'][0] === 1 };
}

/** An outcome may gain figures, but those that it had stay, and so does whether it is ranked. */
function releasedFigures(outcome, released) {
  if (!outcome || !released) return outcome;
  const names = [...Object.keys(released), 'unranked'];
  return Object.fromEntries(names.map((name) => [name, outcome[name]]));
}

test('no golden file has lost its mode', () => {
  const listed = PINNED_GAMES.flatMap(({ id, modes }) => modes.map((m) => `${id}.${m.id}.json`));
  expect(listed).toEqual(expect.arrayContaining(readdirSync(new URL('runs', import.meta.url))));
});

test('the five games and the example are released', () => {
  expect(PINNED_GAMES.filter(isReleased).length).toBeGreaterThanOrEqual(6);
});

for (const game of PINNED_GAMES.filter(isReleased)) {
  for (const mode of game.modes) {
    const { fields, runs } = readGolden(game, mode.id) ?? { runs: [] };

    describe(`${game.id} ${mode.id}`, () => {
      test('has golden runs for each track and for its daily round', () => {
        const advice = `npm run golden -- ${game.id} ${mode.id} FIELD...`;
        const pinned = new Set(runs.map(({ setup }) => setup.track));
        expect(pinned, advice).toEqual(new Set(mode.tracks?.map(({ id }) => id) ?? [null]));
        expect(runs.some(({ isDaily }) => isDaily)).toBe(game.daily.mode === mode.id);
      });

      for (const golden of runs) {
        test(`plays as released: ${golden.name}`, async () => {
          const { ticks, outcome, end, checkpoints } = await replay(game, fields, golden);
          expect(checkpoints, 'one checkpoint for each ten seconds').toEqual(golden.checkpoints);
          expect(ticks).toBe(golden.ticks);
          expect(end).toEqual(golden.end);
          expect(releasedFigures(outcome, golden.outcome)).toEqual(correctedOutcome(game, golden));
        });
      }
    });
  }
}

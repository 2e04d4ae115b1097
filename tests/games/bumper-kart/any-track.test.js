import { runInThisContext } from 'node:vm';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { bundle } from '../../../scripts/bundle.ts';
import { readCode, keyOf, writeCode } from '../../../src/games/bumper-kart/rules/design-code.ts';
import { FIELDS, THEME_IDS } from '../../../src/games/bumper-kart/rules/design.ts';
import PINNED from '../../golden/track-codes.json';

const SCALE = process.env.ALL_SEEDS ? 10 : 1;

// Bundled, and out of reach of the coverage counters, the rules run many times as fast.
let verdicts;
beforeAll(async () => {
  const code = await bundle(new URL('verdicts.js', import.meta.url), 'verdicts');
  verdicts = runInThisContext(`(() => {${code};return verdicts})()`);
}, 120_000);

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const valueOf = ({ choices, least, most, parts }) =>
  choices
    ? fc.constantFrom(...choices)
    : between(least * parts, most * parts).map((value) => value / parts);
const item = fc.oneof(
  ...Object.entries(FIELDS).map(([kind, fields]) => {
    const values = Object.entries(fields).map(([name, field]) => [name, valueOf(field)]);
    return fc.record({ kind: fc.constant(kind), ...Object.fromEntries(values) });
  }),
);
const corner = fc.tuple(between(0, 2400), between(0, 1240), between(0, 400));
/** On so coarse a grid, points repeat, line up and double back. */
const gridCorner = fc.tuple(fc.constantFrom(200, 700, 1200), fc.constantFrom(200, 600, 1000));
/** Corners in order round the middle, which make a loop that often passes. */
const ring = fc
  .array(fc.tuple(between(55, 100), between(110, 400)), { minLength: 4, maxLength: 9 })
  .map((corners) =>
    corners.map(([reach, radius], index) => {
      const angle = (2 * Math.PI * (index + 0.5)) / corners.length;
      return [1200 + 8 * reach * Math.cos(angle), 620 + 5 * reach * Math.sin(angle), radius];
    }),
  );
// prettier-ignore
const RIM = [[200, 200], [700, 200], [1200, 200], [1200, 600], [1200, 1000], [700, 1000], [200, 1000], [200, 600]];
const rim = fc.subarray(
  RIM.flatMap((point) => [point, point]),
  { minLength: 12 },
);
const theme = fc.constantFrom(...THEME_IDS);

function unfitNumbersIn(value) {
  const unfit = [];
  JSON.stringify(value, (key, part) => {
    if (typeof part === 'number' && !Number.isFinite(part)) unfit.push(key);
    return part;
  });
  return unfit;
}

test.each([
  [
    'any JSON',
    fc.oneof(fc.jsonValue(), fc.record({ road: fc.jsonValue(), items: fc.jsonValue() })),
    200,
    0,
  ],
  [
    'any corners',
    fc.record({ road: fc.array(corner), shortcut: fc.array(corner, { maxLength: 3 }) }),
    150,
    0,
  ],
  [
    'corners on a grid',
    fc.record({ road: fc.array(gridCorner), start: valueOf(FIELDS.belt.at) }),
    40,
    0,
  ],
  ['repeated and collinear points', fc.record({ road: rim }), 3, 1],
  [
    'a loop with anything on it',
    fc.record({ theme, road: ring, items: fc.array(item, { maxLength: 6 }) }),
    14,
    3,
  ],
])(
  '%s: refused with a reason, or finished by bots, with no NaN',
  (_, tracks, runs, leastFinished) => {
    let finished = 0;
    const holds = fc.property(tracks, (json) => {
      const verdict = verdicts.verdictOn(JSON.stringify(json));
      expect(unfitNumbersIn(verdict)).toEqual([]);
      if (!verdict.proved) return void expect(verdict.problems[0].text).toMatch(/\w+ \w+/);
      const [bronze, silver, gold] = verdict.proved.medals;
      expect(bronze > silver && silver > gold).toBe(true);
      expect(verdict.state.track).toBe(verdict.proved.code);
      expect(verdict.outcome.unfinished).toBe(0);
      finished++;
    });
    fc.assert(holds, { seed: 2400, numRuns: runs * SCALE, endOnFailure: true });
    expect(finished).toBeGreaterThanOrEqual(leastFinished);
  },
  300_000 * SCALE,
);

test.each(PINNED)(
  'the code of $track.name holds the same track, key and medals',
  ({ code, track, key, medals }) => {
    expect(readCode(code)).toEqual({ design: track, medals });
    expect([writeCode(track, medals), keyOf(track)]).toEqual([code, key]);
    expect(verdicts.proofOf(code).proved.code).toBe(code);
  },
  120_000,
);

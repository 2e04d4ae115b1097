import { parseArgs } from 'node:util';
import { solve } from '../src/games/speedway/rules/solver.ts';
import { ENDLESS } from '../src/games/speedway/rules/tuning.ts';
import { MAX_SEED } from '../src/sim/random.ts';
import { seconds, TICKS_PER_SECOND } from '../src/sim/time.ts';
import { runCommand, wholeNumber } from './command-line.ts';

const USAGE = `Usage: npm run -s solve-speedway -- [--runs N] [--seed FIRST]
Drives the endless road up to top speed and a minute beyond, and fails if any seed has no way through.`;
const MAX_RUNS = 100_000;
const TICKS = ENDLESS.rampTicks + seconds(60);

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: { runs: { type: 'string', default: '1000' }, seed: { type: 'string', default: '1' } },
  });
  const runs = wholeNumber('--runs', values.runs, 1, MAX_RUNS);
  const firstSeed = wholeNumber('--seed', values.seed, 0, MAX_SEED);
  const failures: string[] = [];
  let cars = 0;
  for (let run = 0; run < runs; run++) {
    const seed = (firstSeed + run) >>> 0;
    const { endedBy, tick, passed } = solve(seed, TICKS);
    if (endedBy) failures.push(`Seed ${seed}: hit a ${endedBy} at tick ${tick}.`);
    cars += passed;
  }
  const length = TICKS / TICKS_PER_SECOND;
  console.log(
    `${runs - failures.length} of ${runs} seeds driven for ${length} s, past ${cars} cars.`,
  );
  if (failures.length > 0) throw new Error(failures.join('\n'));
});

import { readFileSync, writeFileSync } from 'node:fs';
import { GAMES } from '../../src/games/list.ts';
import { withBots } from '../../src/games/run.ts';
import { createSetup } from '../../src/games/setup.ts';
import { findingsOf } from '../../src/shell/runs/findings.ts';
import { RecordedRun } from '../../src/shell/runs/recorded-run.ts';
import { FULL_SPEED } from '../../src/shell/save/settings.ts';
import { writeRunCode } from '../../src/shell/sharing/run-code.ts';
import { isReleased } from './files.ts';

const FILE = new URL('../../tests/golden/run-codes.json', import.meta.url);
const SEED = 2026;

/** Pins a run code for each released mode that has none, and returns how many that was. */
export async function addRunCodes(): Promise<number> {
  const pinned = JSON.parse(readFileSync(FILE, 'utf8')) as {
    code: string;
    findings: ReturnType<typeof findingsOf>;
  }[];
  const before = pinned.length;
  for (const game of GAMES.filter(isReleased)) {
    for (const { id: mode } of game.modes) {
      if (pinned.some(({ findings }) => findings.game === game.id && findings.mode === mode))
        continue;
      const setup = createSetup(game, { seed: SEED, mode });
      const played = new RecordedRun(
        { game, setup, speed: FULL_SPEED },
        withBots(game, setup, 'novice'),
      );
      while (!played.run.outcome) played.step();
      pinned.push({ code: await writeRunCode(played.tape), findings: findingsOf(played) });
    }
  }
  writeFileSync(FILE, `[\n${pinned.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`);
  return pinned.length - before;
}

// Judges any text as a track, for the property test, which bundles it for speed.
import { EDITOR } from '../../../src/games/bumper-kart/editor/index.ts';
import { BUMPER_KART } from '../../../src/games/bumper-kart/index.ts';
import { Run, withBots } from '../../../src/games/run.ts';
import { createSetup } from '../../../src/games/setup.ts';
import { finishWork } from '../../../src/shell/runs/recorded-run.ts';

/** The reasons why it is refused, or else how a lap of it against bots went. */
export function verdictOn(text) {
  const code = EDITOR.read(text) ?? { text: 'Not a track' };
  if (typeof code !== 'string') return { problems: [code] };
  const { problems, proved } = finishWork(EDITOR.prove(code));
  if (!proved) return { problems };
  const setup = createSetup(BUMPER_KART, {
    seed: 5,
    mode: 'race',
    track: proved.code,
    options: { laps: '1' },
  });
  const run = new Run(BUMPER_KART, setup, withBots(BUMPER_KART, setup, 'novice'));
  while (!run.outcome && run.tick < 9000) run.step();
  return { proved, state: run.state, outcome: run.outcome };
}

export const proofOf = (code) => finishWork(EDITOR.prove(code));

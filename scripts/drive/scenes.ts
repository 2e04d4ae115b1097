// Each game at its busiest, for pictures and benchmarks.
import type { State as KartState } from '../../src/games/bumper-kart/rules/state.ts';
import type { State as KeyState } from '../../src/games/key-master/rules/state.ts';
import type { State as MinotaurState } from '../../src/games/minotaur/rules/state.ts';
import type { State as SpeedwayState } from '../../src/games/speedway/rules/state.ts';
import type { NightState } from '../../src/games/zombie/rules/state.ts';
import { seconds } from '../../src/sim/time.ts';
import { distance } from '../../src/sim/vector.ts';

const SCENES: Readonly<Record<string, (state: never) => boolean>> = {
  zombie: ({ chase, phase }: NightState) =>
    chase === 7 && phase.kind === 'chase' && phase.age > seconds(3),
  minotaur: ({ level, minotaur, player }: MinotaurState) =>
    level >= 2 && minotaur.mind.kind === 'chasing' && player.tray.length > 0,
  'key-master': ({ hasKey, hunter, player, phase }: KeyState) =>
    phase.kind === 'chase' && hasKey && distance(hunter, player) < 3.5,
  speedway: ({ tick, combo }: SpeedwayState) => tick > seconds(50) && combo > 0,
  'bumper-kart': ({ chaos, phase }: KartState) =>
    phase.name === 'racing' && chaos.stage === 'active' && chaos.kind === 'total-chaos',
};

/** For a game without a scene of its own, ten seconds into its default mode will do. */
export function isBusy(game: string, state: unknown, tick: number): boolean {
  return SCENES[game]?.(state as never) ?? tick >= seconds(10);
}

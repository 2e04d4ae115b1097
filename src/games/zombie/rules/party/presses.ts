// What a press does, for the living and for the dead.
import { nextInt, type Random } from '../../../../sim/random.ts';
import {
  isLoaded,
  isTurning,
  targetOf,
  type Runner,
  type Stampede,
  type StampedeEvent,
} from './state.ts';
import { MUD, PARTY_KEYS, PUMPKIN, STUMBLE } from './tuning.ts';

type Answer = Extract<StampedeEvent, { key: number }>['kind'] | undefined;

export function otherKey(random: Random, key: number): number {
  return (key + 1 + nextInt(random, PARTY_KEYS.length - 1)) % PARTY_KEYS.length;
}

/** `leaders` are those in front as the tick began, so that no seat's press sees another's. */
export function answerPress(
  state: Stampede,
  runner: Runner,
  key: number,
  leaders: readonly Runner[],
): Answer {
  if (state.tick <= runner.upAt || isTurning(runner, state.tick)) return undefined;
  if (runner.caughtAt !== null) return haunt(state, runner, key);
  return runner.mud > 0 ? wipe(state, runner) : run(state, runner, key, leaders);
}

function wipe({ tick }: Stampede, runner: Runner): Answer {
  runner.mud--;
  runner.graceUntil = tick + MUD.graceTicks;
  return 'wipe';
}

function run(state: Stampede, runner: Runner, key: number, leaders: readonly Runner[]): Answer {
  const { tick, missiles } = state;
  if (key !== runner.key) {
    if (tick < runner.graceUntil) return undefined;
    runner.at -= STUMBLE.steps;
    runner.upAt = tick + STUMBLE.ticks;
    runner.charge = 0;
    return 'stumble';
  }
  runner.at++;
  runner.steppedAt = tick;
  runner.key = otherKey(runner.random, key);
  if (!isLoaded(runner) || leaders.includes(runner)) {
    runner.charge = Math.min(PUMPKIN.charge, runner.charge + 1);
    return 'step';
  }
  runner.charge = 0;
  for (const { seat } of leaders) {
    missiles.push({
      kind: 'pumpkin',
      from: runner.seat,
      to: seat,
      landsAt: tick + PUMPKIN.flightTicks,
    });
  }
  return 'bowl';
}

function haunt(state: Stampede, zombie: Runner, key: number): Answer {
  const { tick, missiles } = state;
  if (isLoaded(zombie)) {
    const target = targetOf(state, zombie.seat, key);
    if (!target) return undefined;
    zombie.charge = 0;
    missiles.push({
      kind: 'mud',
      from: zombie.seat,
      to: target.seat,
      landsAt: tick + MUD.flightTicks,
    });
    return 'throw';
  }
  if (key !== zombie.key) {
    zombie.charge = Math.max(0, zombie.charge - 1);
    zombie.upAt = tick + STUMBLE.ticks;
    return 'fumble';
  }
  zombie.charge++;
  zombie.key = otherKey(zombie.random, key);
  return 'scoop';
}

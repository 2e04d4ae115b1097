import { BUMPER_KART } from '../../../src/games/bumper-kart/index.ts';
import { roadSpot } from '../../../src/games/bumper-kart/rules/course.ts';
import { COURSES } from '../../../src/games/bumper-kart/rules/courses.ts';
import { ACTION } from '../../../src/games/bumper-kart/rules/driving.ts';
import { createSetup } from '../../../src/games/setup.ts';
import { actionBit, IDLE, toAxis } from '../../../src/sim/command.ts';

export const { rules } = BUMPER_KART;

/** A command that holds the named actions and steers from -1 to 1. */
export function holding(actions, steer = 0) {
  const held = actions.reduce((bits, action) => bits | actionBit(ACTION[action]), 0);
  return { ...IDLE, held, x: toAxis(steer) };
}
export const GAS = holding(['accelerate']);

export function setupOf({ options, ...choices } = {}) {
  const calm = { 'event-frequency': 'off', ...options };
  return createSetup(BUMPER_KART, { seed: 1, mode: 'race', ...choices, options: calm });
}

/** A race at the green light. It has no events unless the options ask for them. */
export function started(choices) {
  const state = rules.create(setupOf(choices));
  while (state.phase.name === 'countdown')
    rules.step(
      state,
      state.karts.map(() => IDLE),
    );
  return state;
}

/** One kart on a track with no props or coins, at rest before the dock's longest straight. */
export function emptyTrack(chaos) {
  const state = started({ mode: 'time-trial', track: 'dock' });
  Object.assign(state, { props: [], coins: [] });
  if (chaos) state.chaos = active(chaos);
  return { state, kart: put(state, 0, 0.645 * COURSES.dock.lapLength) };
}

export const active = (kind, ticksLeft = 10_000) => ({ stage: 'active', kind, ticksLeft });

/** Stands a kart on the road, facing `turn` radians off it, and moving at `speed` that way. */
export function put(state, seat, progress, { side = 0, turn = 0, speed = 0 } = {}) {
  const { x, y, dx, dy } = roadSpot(COURSES[state.track], progress, side);
  const angle = Math.atan2(dy, dx) + turn;
  const [vx, vy] = [Math.cos(angle) * speed, Math.sin(angle) * speed];
  const furthest = { progress, clock: state.clock };
  return Object.assign(state.karts[seat], { x, y, angle, vx, vy, progress, furthest });
}

/** Steps with these commands from seat 0 on, and returns all the events. */
export function run(state, ticks, ...commands) {
  const all = state.karts.map((_, seat) => commands[seat] ?? IDLE);
  return Array.from({ length: ticks }, () => rules.step(state, all)).flat();
}

/** Steps until an event of that kind, and returns it. */
export function runUntil(state, kind, ...commands) {
  for (let tick = 0; tick < 3000; tick++) {
    const event = run(state, 1, ...commands).find((one) => one.kind === kind);
    if (event) return event;
  }
  throw new Error(`No "${kind}" came.`);
}

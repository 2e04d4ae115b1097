import { clamp } from '../../../sim/math.ts';
import { reachOf, xAt, yAt } from './course.ts';
import type { Car, Event, State } from './state.ts';
import { NEAR_MISS } from './tuning.ts';

/** Counts the cars that the player gets past, and returns the one that was hit, if any. */
export function passTraffic(state: State, events: Event[]): Car | undefined {
  const { player, traffic } = state;
  if (state.comboTicks > 0 && --state.comboTicks === 0) state.combo = 0;
  for (const car of traffic.cars) {
    const { across, along } = reachOf(car.kind);
    const y = yAt(car, traffic.clock);
    if (car.status !== 'ahead' || y >= along) continue;
    if (y <= -along) {
      pass(state, car, events);
    } else if (player.phase.kind === 'driving') {
      const x = xAt(car, traffic.clock);
      car.closest = Math.min(car.closest, Math.abs(x - player.x) - across);
      if (car.closest >= 0) continue;
      car.status = 'hit';
      events.push({ kind: 'crash', x: (x + player.x) / 2, y: clamp(y / 2, -along / 3, along / 3) });
      return car;
    }
  }
  return undefined;
}

function pass(state: State, car: Car, events: Event[]): void {
  car.status = 'passed';
  state.passed++;
  if (car.closest > NEAR_MISS.gap) {
    events.push({ kind: 'pass', x: car.x, vehicle: car.kind });
    return;
  }
  state.nearMisses++;
  let points = 0;
  if (!state.race) {
    state.combo = Math.min(NEAR_MISS.maxCombo, state.combo + 1);
    state.comboTicks = NEAR_MISS.comboTicks;
    state.bestCombo = Math.max(state.bestCombo, state.combo);
    points = NEAR_MISS.points * state.combo;
  }
  state.bonusPoints += points;
  events.push({ kind: 'nearMiss', x: car.x, points });
}

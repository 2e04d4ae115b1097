import { rules } from '../../../src/games/speedway/rules/rules.ts';
import { ACTION } from '../../../src/games/speedway/rules/state.ts';
import { BODY, ROAD } from '../../../src/games/speedway/rules/tuning.ts';
import { actionBit, IDLE } from '../../../src/sim/command.ts';

export const PEDAL = { ...IDLE, held: actionBit(ACTION.pedal) };

/** Steps until the ticks are up or the run ends, and returns the events. */
export function drive(state, ticks, command = IDLE) {
  const events = [];
  for (let tick = 0; tick < ticks && !state.endedBy; tick++) {
    events.push(...rules.step(state, [typeof command === 'function' ? command(state) : command]));
  }
  return events;
}

export const kindsOf = (events) => events.map(({ kind }) => kind);

/** A run in which nothing is dealt, and any rivals are far behind. */
export function emptyRoad(mode) {
  const state = rules.create({ seed: 1, mode });
  state.traffic.nextCarAt = state.traffic.nextCanAt = 1e9;
  for (const rival of state.race?.rivals ?? []) rival.distance = -1e6;
  return state;
}

function passingAt({ traffic }, kind, x, y, closing) {
  const showsAt = traffic.clock - (ROAD.ahead + BODY[kind].halfLength - y) / closing;
  return { kind, x, closing, showsAt };
}

export function putCar(state, x, y, kind = 'car') {
  const id = state.traffic.count++;
  const car = { ...passingAt(state, kind, x, y, 8), id, shift: 0, closest: 180, status: 'ahead' };
  state.traffic.cars.push(car);
  return car;
}

export function putCan(state, x, y) {
  state.traffic.cans.push(passingAt(state, 'can', x, y, 15));
}

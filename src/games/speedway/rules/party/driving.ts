// What each seat's command does: steering and lunging on the road, or bombing it from a balloon.
import type { Command } from '../../../../sim/command.ts';
import { cheapest, itemAt } from '../../../../sim/list.ts';
import { approach, clamp } from '../../../../sim/math.ts';
import { sin, TAU } from '../../../../sim/trig.ts';
import { steeringOf } from '../steering.ts';
import { ROAD, STEERING_SPEED } from '../tuning.ts';
import { jostle } from './jostle.ts';
import { isAloft, PACK_ACTION, running, type Pack, type PackEvent, type Racer } from './state.ts';
import { BALLOON, HEAT, JOSTLE, SHOVE } from './tuning.ts';

export function drive(pack: Pack, commands: readonly Command[], events: PackEvent[]): void {
  const cars = running(pack);
  for (const racer of pack.racers) {
    for (const timer of ['lungeTicks', 'rechargeTicks', 'dazedTicks', 'knockTicks'] as const) {
      racer[timer] = Math.max(0, racer[timer] - 1);
    }
    if (isAloft(racer, pack.tick)) fly(pack, racer, itemAt(commands, racer.seat), events);
  }
  // Every lunge is aimed before any car moves, so no seat has the later look.
  for (const car of cars) lunge(car, cars, itemAt(commands, car.seat), events);
  const moves = cars.map((car) => move(car, itemAt(commands, car.seat), pack.tick, events));
  jostle(cars, moves, pack.tick, events);
}

/** A shove goes the way that the car is steered, or else at the nearest rival. */
function lunge(car: Racer, cars: readonly Racer[], command: Command, events: PackEvent[]): void {
  if (command.press !== PACK_ACTION.shove || car.rechargeTicks > 0 || car.dazedTicks > 0) return;
  const rivals = cars.filter((other) => other !== car).sort((a, b) => a.slot - b.slot);
  const nearest = cheapest(rivals, ({ x }) => Math.abs(x - car.x));
  const side = Math.sign(command.x) || Math.sign((nearest?.x ?? 0) - car.x) || 1;
  car.slide = side * SHOVE.lunge;
  car.lungeTicks = SHOVE.lungeTicks;
  car.rechargeTicks = SHOVE.rechargeTicks;
  events.push({ kind: 'lunge', seat: car.seat, x: car.x, y: car.y });
}

/** Gives the units that it tried to move to the right. */
function move(car: Racer, command: Command, tick: number, events: PackEvent[]): number {
  const hasGrip = car.dazedTicks === 0 && car.lungeTicks === 0;
  const step = car.slide + (hasGrip ? steeringOf(command) * STEERING_SPEED : 0);
  const home = JOSTLE.surge * sin(TAU * (tick / JOSTLE.surgeTicks + car.slot / HEAT.gridX.length));
  car.y = approach(car.y, home, JOSTLE.returnSpeed);
  car.x += step;
  car.slide = Math.abs(car.slide) < 0.2 ? 0 : car.slide * JOSTLE.slideKept;
  if (Math.abs(car.x) > ROAD.reach && car.slide * Math.sign(car.x) > JOSTLE.knockAbove) {
    car.slide *= -JOSTLE.wallKept;
    car.lungeTicks = 0;
    events.push({ kind: 'wall', seat: car.seat, x: car.x, y: car.y });
  }
  car.x = clamp(car.x, -ROAD.reach, ROAD.reach);
  return step;
}

function fly(pack: Pack, racer: Racer, command: Command, events: PackEvent[]): void {
  racer.x = clamp(racer.x + steeringOf(command) * BALLOON.steeringSpeed, -ROAD.reach, ROAD.reach);
  const isReady = racer.rechargeTicks === 0 && pack.phase.kind === 'racing';
  if (command.press !== PACK_ACTION.shove || !isReady) return;
  const tyres = { seat: racer.seat, x: racer.x, y: BALLOON.y };
  racer.rechargeTicks = BALLOON.reloadTicks;
  pack.tyres.push(tyres);
  events.push({ kind: 'drop', ...tyres });
}

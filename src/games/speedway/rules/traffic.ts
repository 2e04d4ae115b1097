// Deals the cars and the fuel cans. It never sees the player, so a seed always gives the same road.
import { clamp, progress } from '../../../sim/math.ts';
import { between, chance, createRandom, pick, shuffled, type Random } from '../../../sim/random.ts';
import { atLevel, beatAt, rampAt, xAt, yAt } from './course.ts';
import { escapes, isFair } from './escape.ts';
import type { Car, CarKind, Traffic } from './state.ts';
import { BODY, FUEL, RACE, ROAD, TRAFFIC } from './tuning.ts';

const OVERLAP_STEP_BEATS = 5;

export function createTraffic(seed: number): Traffic {
  return {
    clock: 0,
    nextCarAt: TRAFFIC.clearBeats,
    nextCanAt: TRAFFIC.clearBeats + FUEL.canEveryBeats,
    count: 0,
    slots: [],
    cars: [],
    cans: [],
    random: createRandom(seed, 'traffic'),
  };
}

/** Moves the clock on by at most one beat. */
export function advanceTraffic(traffic: Traffic, beats: number, racing: boolean): void {
  traffic.clock += beats;
  const horizon = traffic.clock + TRAFFIC.leadBeats;
  if (traffic.nextCarAt <= horizon) dealCars(traffic, racing);
  if (racing && traffic.nextCanAt <= horizon) dealCan(traffic);
  // By whole beats, so that which cars a newcomer must avoid does not hang on the player's speed.
  const beat = Math.floor(traffic.clock);
  traffic.cars = traffic.cars.filter(
    (car) => yAt(car, beat) > -ROAD.behind - BODY[car.kind].halfLength,
  );
  traffic.cans = traffic.cans.filter((can) => yAt(can, beat) > -ROAD.behind);
}

function dealCars(traffic: Traffic, racing: boolean): void {
  const { random, nextCarAt: beat } = traffic;
  const level = racing ? atLevel(RACE.level, progress(beat, 0, RACE.rampBeats)) : rampAt(beat);
  if (!dealCar(traffic, level)) {
    traffic.nextCarAt += TRAFFIC.retryBeats;
    return;
  }
  if (chance(random, atLevel(TRAFFIC.pairChance, level))) dealCar(traffic, level);
  const gap = atLevel(TRAFFIC.gapBeats, level) * (racing ? RACE.sparseness : 1);
  traffic.nextCarAt += Math.round(gap * varied(random, TRAFFIC.gapSpread));
}

/** Puts a car in the first of the remaining slots where it fits, if there is one. */
function dealCar(traffic: Traffic, level: number): boolean {
  const { random, cars } = traffic;
  if (traffic.slots.length === 0) traffic.slots = shuffled(random, TRAFFIC.slots);
  const kind = chooseKind(random, level);
  const { changers, slotSpread, closingSpread, truckClosing } = TRAFFIC;
  const changes = kind === 'car' && level >= changers.fromLevel && chance(random, changers.chance);
  const pace = kind === 'truck' ? truckClosing : varied(random, closingSpread);
  const limit = ROAD.halfWidth - BODY[kind].halfWidth - 5;

  for (const slot of traffic.slots) {
    const x = clamp(slot + between(random, -slotSpread, slotSpread), -limit, limit);
    const shifts = [changers.shift, -changers.shift].filter((by) => Math.abs(x - by) <= limit);
    const car: Car = {
      id: traffic.count,
      kind,
      showsAt: traffic.nextCarAt,
      closing: atLevel(TRAFFIC.closing, level) * pace,
      x,
      shift: changes ? pick(random, shifts) : 0,
      closest: ROAD.halfWidth,
      status: 'ahead',
    };
    if (cars.some((other) => wouldTouch(car, other)) || !isFair(car, cars)) continue;
    cars.push(car);
    traffic.count++;
    traffic.slots = traffic.slots.filter((other) => other !== slot);
    return true;
  }
  return false;
}

function chooseKind(random: Random, level: number): CarKind {
  if (level >= TRAFFIC.trucks.fromLevel && chance(random, TRAFFIC.trucks.chance)) return 'truck';
  return chance(random, TRAFFIC.vanChance) ? 'van' : 'car';
}

function varied(random: Random, spread: number): number {
  return between(random, 1 - spread, 1 + spread);
}

function wouldTouch(car: Car, other: Car): boolean {
  const across = BODY[car.kind].halfWidth + BODY[other.kind].halfWidth + TRAFFIC.spacing;
  const along = BODY[car.kind].halfLength + BODY[other.kind].halfLength + 2 * TRAFFIC.spacing;
  const gone = beatAt(other, -ROAD.behind);
  for (let beat = car.showsAt; beat < gone; beat += OVERLAP_STEP_BEATS) {
    const level = Math.abs(yAt(car, beat) - yAt(other, beat)) < along;
    if (level && Math.abs(xAt(car, beat) - xAt(other, beat)) < across) return true;
  }
  return false;
}

/** A can stands still on the road, at a place from which there is a way on. */
function dealCan(traffic: Traffic): void {
  const can = { kind: 'can', showsAt: traffic.nextCanAt, closing: RACE.topSpeed, x: 0 } as const;
  traffic.cans.push({ ...can, x: pick(traffic.random, escapes(traffic.cars, beatAt(can, 0))) });
  traffic.nextCanAt += FUEL.canEveryBeats;
}

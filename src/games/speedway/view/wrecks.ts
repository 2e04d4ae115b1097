// The cars of the traffic that have been hit, which the view throws aside.
import type { Car, Traffic } from '../rules/state.ts';

/** By the car's id. `side` is the way that it was knocked. */
export type Wrecks = ReadonlyMap<number, { readonly age: number; readonly side: number }>;

export function hitCars({ cars }: Traffic): Car[] {
  return cars.filter((car) => car.status === 'hit');
}

/** To the left of `x` is -1, and to its right 1. */
export function sideOf(car: Car, x: number): number {
  return car.x < x ? -1 : 1;
}

/** A tick later. A new wreck is knocked away from `x`, and starts at `firstAge`. */
export function followWrecks(known: Wrecks, traffic: Traffic, x: number, firstAge = 1): Wrecks {
  return new Map(
    hitCars(traffic).map((car) => {
      const wreck = known.get(car.id);
      return [
        car.id,
        wreck ? { ...wreck, age: wreck.age + 1 } : { age: firstAge, side: sideOf(car, x) },
      ];
    }),
  );
}

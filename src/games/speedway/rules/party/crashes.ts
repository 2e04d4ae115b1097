// Cars against the traffic and the tyres, and the points that a crash pays.
import { itemAt } from '../../../../sim/list.ts';
import { credit } from '../../../../sim/seats.ts';
import { reachOf, xAt, yAt } from '../course.ts';
import type { Car } from '../state.ts';
import {
  isRecovering,
  running,
  type Pack,
  type PackEvent,
  type Racer,
  type Tyres,
} from './state.ts';
import { HEAT, POINTS, SHOVE, TYRES } from './tuning.ts';

type Crash = Extract<PackEvent, { kind: 'dent' | 'wreck' }>;

function carsTouching({ traffic: { cars, clock } }: Pack, { x, y }: Racer): Car[] {
  return cars.filter((car) => {
    const { across, along } = reachOf(car.kind);
    const isLevel = car.status === 'ahead' && Math.abs(yAt(car, clock) - y) < along;
    return isLevel && Math.abs(xAt(car, clock) - x) < across;
  });
}

function tyresTouching({ tyres }: Pack, { x, y }: Racer): Tyres[] {
  return tyres.filter(
    (one) => Math.abs(one.x - x) < TYRES.across && Math.abs(one.y - y) < TYRES.along,
  );
}

/** Two cars that strike one thing together both crash. Past the flag, a car ploughs through. */
export function findCrashes(pack: Pack, events: PackEvent[]): void {
  const strikes = running(pack)
    .filter((racer) => !isRecovering(racer, pack.tick))
    .map((racer) => ({ racer, cars: carsTouching(pack, racer), tyres: tyresTouching(pack, racer) }))
    .filter(({ cars, tyres }) => cars.length + tyres.length > 0);
  const crashes: Crash[] = [];
  for (const { racer, cars, tyres } of strikes) {
    for (const car of cars) car.status = 'hit';
    pack.tyres = pack.tyres.filter((one) => !tyres.includes(one));
    if (pack.phase.kind === 'racing') crashes.push(crash(racer, tyres, pack.tick));
    else events.push({ kind: 'scatter', x: racer.x, y: racer.y });
  }
  events.push(...crashes);
  if (crashes.length > 0) pay(pack, crashes, events);
}

function crash(racer: Racer, tyres: readonly Tyres[], tick: number): Crash {
  const { seat, x, y, shoved, dentedAt } = racer;
  const wasShoved = shoved && shoved.by !== seat && tick - shoved.at <= SHOVE.blameTicks;
  const by = wasShoved ? [shoved.by] : [...new Set(tyres.map((one) => one.seat))];
  racer[dentedAt === null ? 'dentedAt' : 'wreckedAt'] = tick;
  // Either way it can answer at once.
  racer.rechargeTicks = 0;
  return { kind: dentedAt === null ? 'dent' : 'wreck', seat, by, x, y };
}

function pay(pack: Pack, crashes: readonly Crash[], events: PackEvent[]): void {
  const before = [...pack.points];
  const leads = (seat: number): boolean =>
    before.every((points, other) => other === seat || points < itemAt(before, seat));
  const wrecks = crashes.filter(({ kind }) => kind === 'wreck').length;
  for (const { seat, wreckedAt } of pack.racers) {
    const caused = crashes.filter(({ by }) => by.includes(seat));
    const earned = caused.reduce(
      (sum, victim) => sum + (leads(victim.seat) ? POINTS.crashLeader : POINTS.crash),
      wreckedAt === null ? wrecks * POINTS.outlast : 0,
    );
    const points = earned * (pack.heat >= HEAT.count ? POINTS.lastHeat : 1);
    credit(pack.points, seat, points);
    credit(pack.crashesCaused, seat, caused.length);
    if (points > 0) events.push({ kind: 'points', seat, points });
  }
}

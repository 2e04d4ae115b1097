// The pack from the first grid to the last flag: a rolling start, a heat, a flag, and again.
import type { Command } from '../../../../sim/command.ts';
import { itemAt } from '../../../../sim/list.ts';
import { approach, lerp } from '../../../../sim/math.ts';
import { placesOf } from '../../../../sim/places.ts';
import { createRandom, MAX_SEED, nextInt, shuffled } from '../../../../sim/random.ts';
import { credit, peopleIn } from '../../../../sim/seats.ts';
import type { Setup } from '../../../game.ts';
import { atLevel, yAt } from '../course.ts';
import type { Traffic } from '../state.ts';
import { advanceTraffic, createTraffic } from '../traffic.ts';
import { BODY, ROAD } from '../tuning.ts';
import { findCrashes } from './crashes.ts';
import { drive } from './driving.ts';
import { gridTicksOf, running, type Pack, type PackEvent, type Racer } from './state.ts';
import { HEAT, TYRES, VIEW } from './tuning.ts';

/** The share of the way to its place on the grid that a car covers each tick. */
const LINING_UP = 0.1;
const PACE_CHANGE = 0.02;

/** Each heat moves every seat one place along. The `kept` cars drive there from where they are. */
function lineUp(seed: number, heat: number, kept: readonly Racer[]): Racer[] {
  const places = HEAT.gridX.map((_, slot) => slot);
  return shuffled(createRandom(seed, 'grid'), places).map((first, seat) => {
    const slot = (first + heat) % places.length;
    const entry = { x: itemAt(HEAT.gridX, slot), y: heat === 1 ? 0 : HEAT.entryY };
    const { x, y } = kept.find((racer) => racer.seat === seat) ?? entry;
    const timers = { lungeTicks: 0, rechargeTicks: 0, dazedTicks: 0, knockTicks: 0 };
    return { seat, slot, x, y, slide: 0, ...timers, shoved: null, dentedAt: null, wreckedAt: null };
  });
}

function trafficFor(seed: number, heat: number): Traffic {
  const clock = HEAT.firstBeat + (heat - 1) * HEAT.laterBeats;
  const own = nextInt(createRandom(seed, 'heat', heat), MAX_SEED);
  return { ...createTraffic(own), clock, nextCarAt: clock };
}

function create({ seed, seats }: Setup): Pack {
  const zeros = (): number[] => seats.map(() => 0);
  return {
    tick: 0,
    seed,
    people: peopleIn({ seats }),
    points: zeros(),
    heatsWon: zeros(),
    crashesCaused: zeros(),
    heat: 1,
    phase: { kind: 'grid', age: 0 },
    pace: 0,
    distance: 0,
    traffic: trafficFor(seed, 1),
    racers: lineUp(seed, 1, []),
    tyres: [],
  };
}

function step(pack: Pack, commands: readonly Command[]): PackEvent[] {
  const events: PackEvent[] = [];
  const { phase } = pack;
  pack.tick++;
  phase.age++;
  pack.distance += pack.pace * HEAT.speed;
  if (phase.kind === 'grid') {
    rollUp(pack);
    return events;
  }
  const level = phase.kind === 'racing' ? phase.age / HEAT.limitTicks : 1;
  pack.pace = approach(pack.pace, atLevel(HEAT.pace, level), PACE_CHANGE);
  moveRoad(pack);
  drive(pack, commands, events);
  findCrashes(pack, events);
  if (phase.kind === 'flag') {
    if (phase.age >= HEAT.flagTicks) leaveFlag(pack, events);
  } else if (running(pack).length <= 1 || phase.age >= HEAT.limitTicks) waveFlag(pack, events);
  return events;
}

function rollUp(pack: Pack): void {
  // The first heat has a standing start.
  if (pack.heat > 1) pack.pace = approach(pack.pace, HEAT.pace[0], PACE_CHANGE);
  for (const racer of pack.racers) {
    racer.x = lerp(racer.x, itemAt(HEAT.gridX, racer.slot), LINING_UP);
    racer.y = lerp(racer.y, 0, LINING_UP);
  }
  if (pack.phase.age >= gridTicksOf(pack.heat)) pack.phase = { kind: 'racing', age: 0 };
}

function moveRoad(pack: Pack): void {
  // In halves, since the traffic's clock takes at most a beat at a time.
  for (let half = 0; half < 2; half++) advanceTraffic(pack.traffic, pack.pace / 2, false);
  for (const tyres of pack.tyres) tyres.y -= TYRES.closing * pack.pace;
  pack.tyres = pack.tyres.filter(({ y }) => y > -ROAD.behind);
}

/** No more traffic comes into view, so the road is clear by the next grid. */
function waveFlag(pack: Pack, events: PackEvent[]): void {
  const { traffic, heatsWon } = pack;
  for (const { seat } of running(pack)) credit(heatsWon, seat);
  traffic.nextCarAt = Number.MAX_SAFE_INTEGER;
  traffic.cars = traffic.cars.filter(
    (car) => yAt(car, traffic.clock) < VIEW.ahead + BODY[car.kind].halfLength,
  );
  pack.phase = { kind: 'flag', age: 0 };
  events.push({ kind: 'flag' });
}

function leaveFlag(pack: Pack, events: PackEvent[]): void {
  const isTied = placesOf(pack.points).filter((place) => place === 1).length > 1;
  const kind = pack.heat < HEAT.count + (isTied ? 1 : 0) ? 'grid' : 'over';
  pack.phase = { kind, age: 0 };
  pack.tyres = [];
  events.push({ kind });
  if (kind === 'over') return;
  pack.heat++;
  pack.traffic = trafficFor(pack.seed, pack.heat);
  pack.racers = lineUp(pack.seed, pack.heat, running(pack));
}

export const packRules = {
  create,
  step,
  places: ({ phase, points }: Pack) => (phase.kind === 'over' ? placesOf(points) : undefined),
  figures: ({ heat, crashesCaused }: Pack) => ({
    heats: heat,
    crashesCaused: crashesCaused.reduce((sum, count) => sum + count),
  }),
};

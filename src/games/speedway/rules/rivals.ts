// The six rivals. They dodge the traffic as the player must, and never drive into the player.
import { itemAt } from '../../../sim/list.ts';
import { approach, clamp } from '../../../sim/math.ts';
import { between, createRandom } from '../../../sim/random.ts';
import { sin, TAU } from '../../../sim/trig.ts';
import { reachOf, xAt, yAt } from './course.ts';
import { chooseLine, type Hazard } from './line.ts';
import type { Event, Player, Rival, State } from './state.ts';
import { RACE, RIVALS, ROAD } from './tuning.ts';

const RACER = reachOf('racer');

export function createRivals(seed: number): Rival[] {
  const random = createRandom(seed, 'rivals');
  return RIVALS.paces.map((_, id) => {
    const side = id % 2 === 0 ? -1 : 1;
    return {
      id,
      surgeTicks: between(random, ...RIVALS.surgeTicks),
      favouriteX: side * between(random, 30, ROAD.reach - 30),
      x: side * RIVALS.gridX,
      targetX: side * RIVALS.gridX,
      speed: 0,
      distance: (id + 1) * RIVALS.gridGap,
      spinTicks: 0,
    };
  });
}

export function driveRivals(state: State, rivals: readonly Rival[], events: Event[]): void {
  for (const rival of rivals) {
    const wanted = wantedSpeed(rival, state);
    const change = wanted > rival.speed ? RACE.acceleration : RACE.spinBraking;
    rival.speed = approach(rival.speed, wanted, change);
    rival.distance += rival.speed;
    const y = rival.distance - state.player.distance;
    if (rival.spinTicks > 0) slide(rival, state.player);
    else if (y > -ROAD.behind && y < ROAD.ahead + 3 * RACER.along)
      weave(rival, state, rivals, events);
  }
}

function wantedSpeed(rival: Rival, { tick, player, race }: State): number {
  if (rival.spinTicks > 1) return RACE.topSpeed * RIVALS.spinPace;
  const surge = RIVALS.surge * sin((TAU * tick) / rival.surgeTicks);
  const lead = rival.distance - player.distance;
  const { tow } = RIVALS;
  const towed = -lead > tow.beyond && race !== null && race.ticksLeft > tow.untilTicksLeft;
  const own = RACE.topSpeed * (itemAt(RIVALS.paces, rival.id) + surge + (towed ? tow.pace : 0));
  const fromPole = RIVALS.paces.length - 1 - rival.id;
  if (lead > RIVALS.leash + rival.id * RIVALS.leashStep) return RACE.topSpeed * RIVALS.easedPace;
  return -lead > RIVALS.leash + fromPole * RIVALS.leashStep ? Math.max(own, player.speed) : own;
}

function weave(rival: Rival, state: State, rivals: readonly Rival[], events: Event[]): void {
  const { player } = state;
  const y = rival.distance - player.distance;
  const traffic = trafficSeenBy(rival, state);
  const others = rivals.filter((other) => other !== rival && other.spinTicks === 0);
  if ((state.tick + rival.id) % RIVALS.thinkEveryTicks === 0) {
    // Judged at the speed it wants, or one that is held up would see no reason to pull out.
    const eager = { ...rival, speed: Math.max(rival.speed, wantedSpeed(rival, state)) };
    const racers = [player, ...others].map((other) => racerSeenBy(eager, other));
    const { steeringSpeed, margin } = RIVALS;
    const driving = { x: rival.x, steeringSpeed, margin, wish: { x: rival.favouriteX, weight: 1 } };
    rival.targetX = chooseLine(driving, [...traffic, ...racers]);
  }
  const x = approach(rival.x, rival.targetX, RIVALS.steeringSpeed);
  const cutsIn = y > -RACER.along && y < RIVALS.courtesy && closesOn(player, rival.x, x);
  const swipes = others.some(
    (other) =>
      Math.abs(other.distance - rival.distance) < RACER.along && closesOn(other, rival.x, x),
  );
  if (!cutsIn && !swipes) rival.x = x;
  for (const other of [player, ...others]) keepBehind(rival, other);

  const struck = traffic.find(
    (car) => Math.abs(car.y) < car.along && Math.abs(car.x - rival.x) < car.across,
  );
  if (!struck) return;
  const nearKerb = Math.abs(struck.x) > ROAD.reach - struck.across;
  const bounce = (nearKerb ? struck.x > 0 : rival.x < struck.x) ? -1 : 1;
  spinOut(rival, struck.x + bounce * (struck.across + RIVALS.margin));
  if (y < ROAD.ahead && y > -RIVALS.courtesy) events.push({ kind: 'rivalSpin', x: rival.x, y });
}

/** While it spins it slides to `x`, and nothing can hit it. */
function spinOut(rival: Rival, x: number): void {
  rival.spinTicks = RIVALS.spinTicks;
  rival.speed = Math.min(rival.speed, RACE.topSpeed * RIVALS.spinPace);
  rival.targetX = clamp(x, -ROAD.reach, ROAD.reach);
}

function slide(rival: Rival, player: Player): void {
  const y = rival.distance - player.distance;
  rival.x = approach(rival.x, rival.targetX, RIVALS.steeringSpeed / 2);
  // It must not turn solid again under the player's nose while it is still slow.
  const inTheWay =
    y > -RACER.along &&
    y < 2 * RIVALS.courtesy &&
    rival.speed < player.speed - RIVALS.gentleClosing;
  if (rival.spinTicks > 1 || !inTheWay) rival.spinTicks--;
}

function closesOn(other: Player | Rival, from: number, to: number): boolean {
  const gap = Math.abs(to - other.x);
  return gap < RACER.across + RIVALS.margin / 2 && gap < Math.abs(from - other.x);
}

/** A rival that cannot get by lifts off rather than run into the car in front. */
function keepBehind(rival: Rival, other: Player | Rival): void {
  const gap = other.distance - rival.distance;
  const tooClose = gap > RACER.along / 2 && gap < RACER.along + RIVALS.margin;
  if (!tooClose || Math.abs(other.x - rival.x) >= RACER.across) return;
  const excess = Math.max(0, rival.speed - other.speed);
  rival.distance -= excess;
  rival.speed -= excess;
}

function trafficSeenBy(rival: Rival, { traffic, player }: State): Hazard[] {
  const beatsPerTick = player.speed / RACE.topSpeed;
  return traffic.cars
    .filter((car) => car.status !== 'hit')
    .map((car) => ({
      x: xAt(car, traffic.clock),
      y: yAt(car, traffic.clock) - (rival.distance - player.distance),
      closing: car.closing * beatsPerTick + rival.speed - player.speed,
      ...reachOf(car.kind),
    }));
}

export function racerSeenBy(driver: Player | Rival, other: Player | Rival): Hazard {
  const y = other.distance - driver.distance;
  return { x: other.x, y, closing: driver.speed - other.speed, ...RACER };
}

/**
 * Settles the player's contact with rivals. Leaning on one shoves it aside, so that being boxed in
 * is never fatal. Running into its tail is a crash, and that rival is returned.
 */
export function touchRivals(
  player: Player,
  rivals: readonly Rival[],
  events: Event[],
): Rival | undefined {
  for (const rival of rivals) {
    const { x, y, closing } = racerSeenBy(player, rival);
    const depth = RACER.across - Math.abs(x - player.x);
    if (rival.spinTicks > 0 || depth <= 0 || Math.abs(y) >= RACER.along) continue;
    const side = x < player.x ? -1 : 1;
    if (y + closing >= RACER.along && depth > RACER.across / 4) {
      spinOut(rival, x + side * RACER.across);
      return rival;
    }
    const shove = Math.min(depth + RIVALS.margin / 2, RIVALS.margin);
    rival.x = rival.targetX = clamp(x + side * shove, -ROAD.reach, ROAD.reach);
    // With no road left to give, it backs out of the fight.
    if (Math.abs(rival.x) === ROAD.reach) spinOut(rival, rival.x);
    events.push({
      kind: rival.spinTicks > 0 ? 'rivalSpin' : 'bump',
      x: (x + player.x) / 2,
      y: y / 2,
    });
  }
  return undefined;
}

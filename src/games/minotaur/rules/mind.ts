// The Minotaur. Each tick he first changes his mind, if he has cause to, and then acts on it.
import { itemAt } from '../../../sim/list.ts';
import { between, pick } from '../../../sim/random.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { exits, floorTiles, tileOf } from '../../maze/rules/grid.ts';
import { distanceField, firstStep } from '../../maze/rules/paths.ts';
import { pursue, wheelToward } from '../../maze/rules/pursuer.ts';
import { locateByEar, sees } from './senses.ts';
import type { Event, Level, Mind, Minotaur, State } from './state.ts';
import { chaseSpeed, HUNGER, MINOTAUR, TORCH } from './tuning.ts';

export function isHungry({ unfedTicks }: Minotaur): boolean {
  return unfedTicks >= HUNGER.ticks;
}

/** Tiles a second, in his present mind. */
export function speedOf({ level, minotaur }: Level): number {
  const { mind, unfedTicks } = minotaur;
  const hungrySeconds = Math.max(0, unfedTicks - HUNGER.ticks) / TICKS_PER_SECOND;
  const full = Math.min(HUNGER.topSpeed, chaseSpeed(level) + hungrySeconds * HUNGER.acceleration);
  switch (mind.kind) {
    case 'chasing':
      return mind.roarTicks > 0 ? 0 : full;
    case 'tracking':
      return full;
    case 'wandering':
    case 'alarmed':
    case 'fetching':
      return full * MINOTAUR.pace[mind.kind];
    default:
      return 0;
  }
}

export function stepMinotaur(state: State, events: Event[]): void {
  const { minotaur } = state;
  if (minotaur.mind.kind !== 'eating') {
    minotaur.unfedTicks++;
    if (minotaur.unfedTicks === HUNGER.rumbleTicks) events.push({ kind: 'rumble' });
    if (minotaur.unfedTicks === HUNGER.ticks) events.push({ kind: 'hungry' });
  }
  minotaur.mind = reconsider(state, events);
  act(state, events);
}

/** A noise draws him only when he has nothing better in mind. */
export function overhear(minotaur: Minotaur, noise: Readonly<Point>, events: Event[]): void {
  const { mind } = minotaur;
  if (mind.kind !== 'waiting' && mind.kind !== 'wandering' && mind.kind !== 'alarmed') return;
  const cause = mind.kind === 'alarmed' ? mind.cause : 'noise';
  minotaur.mind = { kind: 'alarmed', target: tileOf(noise), cause };
  events.push({ kind: 'overheard' });
}

/** His priorities, highest first: the bite in his mouth, food, the player in sight, hunger. */
function reconsider(state: State, events: Event[]): Mind {
  const { maze, minotaur, player, altar } = state;
  const { mind } = minotaur;
  if (mind.kind === 'eating' && mind.ticksLeft > 0) return mind;
  if (altar.dishes.length > 0) {
    if (!standsOn(minotaur, altar)) return { kind: 'fetching' };
    events.push({ kind: 'biting' });
    minotaur.unfedTicks = 0;
    return { kind: 'eating', ticksLeft: MINOTAUR.biteTicks };
  }
  if (sees(maze, minotaur, player)) return giveChase(state, events);
  if (isHungry(minotaur)) return { kind: 'tracking' };

  switch (mind.kind) {
    case 'waiting':
      if (mind.ticksLeft > 0) return mind;
      return { kind: 'wandering', target: chooseHaunt(state) };
    case 'chasing':
      events.push({ kind: 'lostSight' });
      return { kind: 'alarmed', target: mind.target, cause: 'sight' };
    case 'alarmed':
    case 'wandering':
      if (!standsOn(minotaur, mind.target)) return mind;
      if (mind.kind === 'alarmed') events.push({ kind: 'gaveUp' });
      return rest(state);
    default:
      return rest(state);
  }
}

function giveChase(state: State, events: Event[]): Mind {
  const { minotaur, player } = state;
  const { mind } = minotaur;
  const target = tileOf(player);
  if (mind.kind === 'chasing') return { ...mind, target };
  // Only a surprise makes him stop and roar: once on the player's trail, he comes straight on.
  if (mind.kind === 'tracking' || (mind.kind === 'alarmed' && mind.cause === 'sight')) {
    return { kind: 'chasing', target, roarTicks: 0 };
  }
  state.spotted++;
  minotaur.heard = tileOf(minotaur);
  events.push({ kind: 'spotted' });
  return { kind: 'chasing', target, roarTicks: MINOTAUR.roarTicks };
}

/** A random spot, but the later the level, the better his nose for the player's part of the maze. */
function chooseHaunt({ maze, player, level, whims }: State): Point {
  const reach = itemAt(MINOTAUR.prowl, Math.min(level, MINOTAUR.prowl.length) - 1);
  const fromPlayer = distanceField(maze, [player]);
  return pick(
    whims,
    floorTiles(maze).filter((tile) => fromPlayer(tile) <= reach),
  );
}

function rest({ whims }: State): Mind {
  return { kind: 'waiting', ticksLeft: Math.round(between(whims, ...MINOTAUR.waitTicks)) };
}

function standsOn(minotaur: Minotaur, tile: Readonly<Point>): boolean {
  return distance(minotaur, tile) === 0;
}

function act(state: State, events: Event[]): void {
  const { maze, minotaur, player, altar, whims } = state;
  const { mind } = minotaur;
  minotaur.moving = false;
  switch (mind.kind) {
    case 'waiting':
      if (--mind.ticksLeft % MINOTAUR.glanceTicks === 0 && mind.ticksLeft > 0) {
        const others = exits(maze, minotaur).filter((heading) => heading !== minotaur.heading);
        minotaur.heading = pick(whims, others);
      }
      break;
    case 'eating':
      if (--mind.ticksLeft === 0) swallow(state, events);
      break;
    case 'chasing':
      if (mind.roarTicks > 0) {
        mind.roarTicks--;
      } else {
        wheelToward(minotaur, mind.target);
        runTo(state, mind.target, events);
      }
      break;
    case 'tracking':
      runTo(state, player, events);
      break;
    case 'fetching':
      runTo(state, altar, events);
      break;
    case 'wandering':
    case 'alarmed':
      runTo(state, mind.target, events);
      break;
    default:
  }
}

function runTo(state: State, target: Readonly<Point>, events: Event[]): void {
  const { maze, minotaur } = state;
  const stride = speedOf(state) / TICKS_PER_SECOND;
  pursue(maze, minotaur, stride, (tile) => firstStep(maze, tile, target));
  if (minotaur.moving) minotaur.strideLeft -= stride;
  if (minotaur.strideLeft > 0) return;
  minotaur.strideLeft += TORCH.stride;
  minotaur.heard = locateByEar(state);
  events.push({ kind: 'hoofbeat', heard: minotaur.heard });
}

/** The only place where points are scored. */
export function swallow(state: State, events: Event[]): void {
  const dish = state.altar.dishes.shift();
  if (!dish) return;
  state.points += dish.points;
  state.eaten++;
  state.owed = Math.max(0, state.owed - 1);
  state.minotaur.heard = tileOf(state.altar);
  events.push({ kind: 'ate', dish });
}

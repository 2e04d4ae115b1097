// The key's way from paw to paw, and the door that it opens.
import { itemAt } from '../../../../sim/list.ts';
import type { Random } from '../../../../sim/random.ts';
import { credit } from '../../../../sim/seats.ts';
import { distance, type Point } from '../../../../sim/vector.ts';
import { CORNERS, isInCourt } from '../../../maze/rules/arena.ts';
import { floorTiles, isOpen, sameTile, type Maze } from '../../../maze/rules/grid.ts';
import { distanceField } from '../../../maze/rules/paths.ts';
import { daze, fairest, firstTo, isTouching, isUp } from '../../../maze/rules/rivals.ts';
import { tilesAround } from '../../../maze/rules/rivals.ts';
import { carrierOf, type Mouse, type OneKeyEvent, type OneKeyState } from './state.ts';
import { DOOR, KEY, REACH } from './tuning.ts';

/** Under a wall, where nobody starts, and as near as the maze allows to a fair run from the key. */
export function doorFor(maze: Maze, lots: Random, key: Readonly<Point>): Point {
  const steps = distanceField(maze, [key]);
  const [fewest, most] = DOOR.steps;
  const doorsteps = floorTiles(maze).filter(
    (tile) =>
      !isOpen(maze, tile, 'up') &&
      !isInCourt(tile) &&
      !CORNERS.some((corner) => sameTile(corner, tile)),
  );
  const misfit = (tile: Point): number => Math.max(0, fewest - steps(tile), steps(tile) - most);
  return fairest(lots, doorsteps, misfit) ?? itemAt(doorsteps, 0);
}

export function throwKey({ key }: OneKeyState, to: Readonly<Point>, ticks: number): void {
  const flight = { from: { x: key.x, y: key.y }, ticks, ticksLeft: ticks };
  Object.assign(key, { x: to.x, y: to.y, carrier: null, boltTicks: 0, flight });
}

/** A carrier who reaches the door is through it before anyone can touch them. */
export function stepKey(state: OneKeyState, events: OneKeyEvent[]): void {
  const { key, mice, lots } = state;
  const carrier = carrierOf(state);
  if (carrier) {
    [key.x, key.y] = [carrier.x, carrier.y];
    if (distance(carrier, state.door) <= REACH) openDoor(state, carrier, events);
    else if (key.boltTicks > 0) key.boltTicks--;
    else steal(state, carrier, events);
  } else if (!key.flight) {
    const taker = firstTo(lots, mice.filter(isUp), key, REACH);
    if (taker) handOver(state, taker, { kind: 'took', seat: taker.seat }, events);
  } else if (--key.flight.ticksLeft === 0) {
    key.flight = null;
    events.push({ kind: 'landed' });
  }
}

function steal(state: OneKeyState, carrier: Mouse, events: OneKeyEvent[]): void {
  const thieves = state.mice.filter(
    (one) => one !== carrier && isUp(one) && isTouching(one, carrier),
  );
  const thief = fairest(state.lots, thieves, (one) => distance(one, carrier));
  if (!thief) return;
  daze(carrier, KEY.robbedTicks);
  state.counts.steals++;
  handOver(state, thief, { kind: 'stole', seat: thief.seat, from: carrier.seat }, events);
}

function handOver(state: OneKeyState, to: Mouse, event: OneKeyEvent, events: OneKeyEvent[]): void {
  const { key, maze, door, lots } = state;
  Object.assign(key, { x: to.x, y: to.y, carrier: to.seat, boltTicks: KEY.boltTicks });
  events.push(event);
  if (distanceField(maze, [door])(to) >= DOOR.nearest) return;
  state.door = doorFor(maze, lots, to);
  state.counts.doorMoves++;
  events.push({ kind: 'door-moved', from: door });
}

function openDoor(state: OneKeyState, { seat }: Mouse, events: OneKeyEvent[]): void {
  const { maze, lots, key, door } = state;
  credit(state.points, seat);
  state.counts.doors++;
  events.push({ kind: 'opened', seat, door });
  throwKey(state, landingFor(state), KEY.dealtTicks);
  state.door = doorFor(maze, lots, key);
}

/** The way back for whoever trails. */
function landingFor({ maze, lots, mice, points, key }: OneKeyState): Point {
  const doorsOf = ({ seat }: Mouse): number => itemAt(points, seat);
  const hindmost = fairest(lots, mice, doorsOf) ?? key;
  const leaders = mice.filter((mouse) => doorsOf(mouse) === Math.max(...points));
  const fromLeaders = distanceField(maze, leaders);
  const tiles = tilesAround(maze, lots, hindmost, KEY.dealtSteps);
  return fairest(lots, tiles, (tile) => -fromLeaders(tile)) ?? key;
}

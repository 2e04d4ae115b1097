// The food's way: from the kitchen to a tray, and on to the altar or all over the floor.
import { itemAt } from '../../../../sim/list.ts';
import { pick, shuffled, type Random } from '../../../../sim/random.ts';
import { credit } from '../../../../sim/seats.ts';
import { distance, type Point } from '../../../../sim/vector.ts';
import { CENTRE, CORNERS, isInCourt, turnsOf } from '../../../maze/rules/arena.ts';
import { floorTiles, sameTile, type Maze } from '../../../maze/rules/grid.ts';
import { firstTo, isUp, tilesAround } from '../../../maze/rules/rivals.ts';
import { FOODS, type Food } from '../state.ts';
import { OFFERING, WAITER } from '../tuning.ts';
import { isLastOrders, type Morsel, type RushEvent, type RushState } from './state.ts';
import { ALTAR_PLACES, KITCHEN, LAST_ORDERS, SPILL } from './tuning.ts';

function morselAt({ x, y }: Readonly<Point>, food: Food): Morsel {
  return { x, y, food, from: { x, y }, flightTicks: 0 };
}

/** Far enough from the altar and from the others. The maze is never so crowded as to have none. */
function freeTile(maze: Maze, kitchen: Random, others: readonly Readonly<Point>[]): Point {
  const tiles = floorTiles(maze).filter((tile) => distance(tile, CENTRE) >= KITCHEN.fromAltar);
  const room = (tile: Point): number =>
    Math.min(KITCHEN.clearance, ...others.map((other) => distance(tile, other)));
  const most = Math.max(...tiles.map(room));
  return pick(
    kitchen,
    tiles.filter((tile) => room(tile) === most),
  );
}

/** The same dishes in the same places, as seen from each corner. */
export function layTable(maze: Maze, kitchen: Random): Morsel[] {
  const offerings: Morsel[] = [];
  for (let course = 0; course < KITCHEN.atStart; course++) {
    const food = pick(kitchen, FOODS);
    const tile = freeTile(maze, kitchen, [...CORNERS, ...offerings]);
    offerings.push(...turnsOf(tile).map((turn) => morselAt(turn, food)));
  }
  return offerings;
}

/** The timer stands still while the most are waiting. */
export function cook(state: RushState, events: RushEvent[]): void {
  const { maze, kitchen, offerings, waiters, minotaur } = state;
  if (offerings.length >= KITCHEN.mostWaiting || ++state.cookTicks < KITCHEN.everyTicks) return;
  state.cookTicks = 0;
  const at = freeTile(maze, kitchen, [...offerings, ...waiters, minotaur]);
  offerings.push(morselAt(at, pick(kitchen, FOODS)));
  events.push({ kind: 'appeared', at });
}

export function landFood({ offerings }: RushState): void {
  for (const offering of offerings) if (offering.flightTicks > 0) offering.flightTicks--;
}

export function pickUp(state: RushState, events: RushEvent[]): void {
  state.offerings = state.offerings.filter((offering) => {
    if (offering.flightTicks > 0) return true;
    const able = state.waiters.filter((one) => isUp(one) && one.tray.length < WAITER.traySize);
    const waiter = firstTo(state.lots, able, offering, WAITER.reach);
    if (!waiter) return true;
    waiter.tray.push(offering.food);
    waiter.steadyTicks = SPILL.steadyTicks;
    events.push({ kind: 'picked', seat: waiter.seat });
    return false;
  });
}

/** Throws food to tiles of its own outside the court, as long as there are any. */
export function scatter(state: RushState, foods: readonly Food[], { x, y }: Readonly<Point>): void {
  const { maze, lots, offerings } = state;
  const tiles = tilesAround(maze, lots, { x, y }, SPILL.steps).filter((tile) => !isInCourt(tile));
  state.counts.spilt += foods.length;
  for (const food of foods) {
    const free = tiles.find((tile) => !offerings.some((other) => sameTile(other, tile)));
    const to = free ?? pick(lots, tiles);
    offerings.push({ ...to, food, from: { x, y }, flightTicks: SPILL.flightTicks });
  }
}

/** A step into the court serves. The order matters on a full altar, so those who tie draw lots. */
export function setDown(state: RushState, events: RushEvent[]): void {
  const { waiters, plates, lots } = state;
  const servers = waiters.filter((waiter) => waiter.tray.length > 0 && isInCourt(waiter));
  for (const { seat, tray } of shuffled(lots, servers)) {
    const count = tray.length;
    const points = OFFERING.points * count * (isLastOrders(state) ? LAST_ORDERS.factor : 1);
    plates.push(...tray.splice(0).map((food) => ({ food, points, seat })));
    events.push({ kind: 'served', seat, count, worth: points * count });
  }
  for (const plate of plates.splice(0, Math.max(0, plates.length - ALTAR_PLACES))) {
    scatter(state, [plate.food], CENTRE);
    state.counts.shoved++;
    events.push({ kind: 'shoved', plate });
  }
}

/** The only place where points are scored. */
export function swallow(state: RushState, events: RushEvent[]): void {
  const plate = itemAt(state.plates.splice(0, 1), 0);
  credit(state.points, plate.seat, plate.points);
  state.counts.eaten++;
  events.push({ kind: 'ate', plate });
}

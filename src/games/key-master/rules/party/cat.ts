// The cat wants only the key. It goes straight for the carrier, and through anyone in between.
import { itemAt } from '../../../../sim/list.ts';
import { TICKS_PER_SECOND } from '../../../../sim/time.ts';
import { distance } from '../../../../sim/vector.ts';
import { CENTRE } from '../../../maze/rules/arena.ts';
import {
  daze,
  fairest,
  isTouching,
  isUp,
  runFairly,
  tilesAround,
} from '../../../maze/rules/rivals.ts';
import { throwKey } from './key.ts';
import { carrierOf, type Cat, type Mouse, type OneKeyEvent, type OneKeyState } from './state.ts';
import { CAT, KEY } from './tuning.ts';

/** Tiles a second. The further a carrier leads, the more it cares. */
export function huntingSpeed(points: readonly number[], seat: number): number {
  const nextBest = Math.max(...points.filter((_, other) => other !== seat));
  const lead = Math.max(0, itemAt(points, seat) - nextBest);
  return Math.min(CAT.topSpeed, CAT.speed + lead * CAT.spite);
}

export function stepCat(state: OneKeyState, events: OneKeyEvent[]): void {
  const { cat, maze, lots, points } = state;
  const carrier = carrierOf(state);
  cat.moving = false;
  if (cat.ticksLeft > 0) {
    cat.ticksLeft--;
  } else if (!carrier) {
    cat.mind = distance(cat, CENTRE) === 0 ? 'napping' : 'homing';
    runFairly(maze, lots, cat, CENTRE, CAT.homeward / TICKS_PER_SECOND);
  } else if (cat.mind === 'hunting' || cat.mind === 'waking') {
    cat.mind = 'hunting';
    runFairly(maze, lots, cat, carrier, huntingSpeed(points, carrier.seat) / TICKS_PER_SECOND);
    pounce(state, carrier, events);
  } else {
    pause(cat, 'waking', CAT.wakeTicks);
    events.push({ kind: 'woke' });
  }
}

function pause(cat: Cat, mind: Cat['mind'], ticks: number): void {
  [cat.mind, cat.ticksLeft, cat.moving] = [mind, ticks, false];
}

function pounce(state: OneKeyState, carrier: Mouse, events: OneKeyEvent[]): void {
  const { cat, mice, maze, lots, door } = state;
  for (const mouse of mice) {
    if (mouse === carrier || mouse.steadyTicks > 0 || !isUp(mouse) || !isTouching(mouse, cat))
      continue;
    daze(mouse, CAT.bowledTicks);
    mouse.steadyTicks = 2 * CAT.bowledTicks;
    events.push({ kind: 'bowled', seat: mouse.seat });
  }
  if (!isTouching(carrier, cat)) return;
  daze(carrier, CAT.caughtTicks);
  pause(cat, 'gloating', CAT.gloatTicks);
  const tiles = tilesAround(maze, lots, cat, KEY.battedSteps);
  throwKey(state, fairest(lots, tiles, (tile) => -distance(tile, door)) ?? cat, KEY.battedTicks);
  state.counts.catches++;
  events.push({ kind: 'caught', seat: carrier.seat });
}

// The second cat never follows anyone. It walks its beat, and charges down any corridor in which it
// sees the mouse, all the way to the wall. So it can be dodged, lured off its beat, and knocked out.
import { itemAt } from '../../../../sim/list.ts';
import type { Point } from '../../../../sim/vector.ts';
import { corridor, HEADINGS, OPPOSITE } from '../../../maze/rules/grid.ts';
import { sameTile, tileOf, type Heading, type Maze } from '../../../maze/rules/grid.ts';
import { firstStep } from '../../../maze/rules/paths.ts';
import { createPursuer, pursue } from '../../../maze/rules/pursuer.ts';
import type { ChaseEvents, Guard } from './state.ts';
import { GUARD, strideAt } from './tuning.ts';

export interface Watch {
  readonly maze: Maze;
  readonly mouse: Readonly<Point>;
  /** Its speed on its beat, as a share of the player's. */
  readonly pace: number;
}

/** It starts at the first place of its beat. */
export function createGuard(beat: readonly Point[]): Guard {
  return { ...createPursuer(itemAt(beat, 0)), mind: { kind: 'patrolling' }, beat: [...beat] };
}

export function isAttacking({ mind }: Guard): boolean {
  return mind.kind === 'crouching' || mind.kind === 'charging';
}

export function daze(guard: Guard): void {
  guard.mind = { kind: 'dazed', ticksLeft: GUARD.dazedTicks };
  guard.moving = false;
}

export function stepGuard(guard: Guard, watch: Watch, events: ChaseEvents): void {
  const { mind } = guard;
  switch (mind.kind) {
    case 'patrolling':
      pursue(watch.maze, guard, strideAt(watch.pace), () => patrol(guard, watch, events));
      break;
    case 'crouching':
      guard.moving = false;
      if (--mind.ticksLeft > 0) break;
      guard.mind = { kind: 'charging' };
      events.push({ kind: 'charge', at: tileOf(guard) });
      break;
    case 'charging':
      pursue(watch.maze, guard, strideAt(GUARD.chargePace), () => guard.heading);
      if (guard.moving) break;
      daze(guard);
      events.push({ kind: 'crash', at: tileOf(guard) });
      break;
    case 'dazed':
      if (--mind.ticksLeft === 0) guard.mind = { kind: 'patrolling' };
  }
}

function patrol(guard: Guard, { maze, mouse }: Watch, events: ChaseEvents): Heading | undefined {
  const seesMouse = (heading: Heading): boolean =>
    heading !== OPPOSITE[guard.heading] &&
    corridor(maze, guard, heading)
      .slice(0, GUARD.sight)
      .some((tile) => sameTile(mouse, tile));
  const toMouse = HEADINGS.find(seesMouse);
  if (toMouse) {
    guard.heading = toMouse;
    guard.mind = { kind: 'crouching', ticksLeft: GUARD.crouchTicks };
    events.push({ kind: 'crouch', at: tileOf(guard) });
    return undefined;
  }
  if (sameTile(guard, itemAt(guard.beat, 0))) guard.beat.push(...guard.beat.splice(0, 1));
  return firstStep(maze, guard, itemAt(guard.beat, 0));
}

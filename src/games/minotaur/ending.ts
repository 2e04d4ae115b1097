// What a catch looked like, worked out from where the two stand once it is over.
import { distance, type Point } from '../../sim/vector.ts';
import { STEP, tileOf, type Heading } from '../maze/rules/grid.ts';
import { isHungry } from './rules/mind.ts';
import type { State } from './rules/state.ts';

export type Ending =
  | 'bumped'
  | 'disturbed'
  | 'defied'
  | 'tailgated'
  | 'blocked'
  | 'starved'
  | 'headOn'
  | 'ranDown'
  | 'found'
  | 'met';

/** Undefined while the waiter is still on his feet. */
export function endingOf(state: State): Ending | undefined {
  const { phase, player, minotaur } = state;
  if (phase.kind !== 'caught') return undefined;
  if (phase.by === 'waiting') return 'bumped';
  if (phase.by === 'eating') return 'disturbed';
  // A waiter who stands still does so on a tile's centre.
  const walkedIn = faces(player, minotaur) && distance(player, tileOf(player)) > 0;
  if (phase.by === 'chasing' && stoodRoaring(state, walkedIn)) return 'defied';
  if (walkedIn && !faces(minotaur, player)) return 'tailgated';
  if (phase.by === 'fetching') return 'blocked';
  if (isHungry(minotaur)) return 'starved';
  if (phase.by === 'chasing') return walkedIn ? 'headOn' : 'ranDown';
  return phase.by === 'alarmed' ? 'found' : 'met';
}

function faces(one: Point & { readonly heading: Heading }, other: Point): boolean {
  const { x, y } = STEP[one.heading];
  return (other.x - one.x) * x + (other.y - one.y) * y > 0;
}

/**
 * He counts as chasing from the start of his roar, through which he stands still. The roar is heard
 * from his very tile, so while he is on that tile he has had no room for a charge.
 */
function stoodRoaring({ minotaur, player }: State, walkedIn: boolean): boolean {
  const { heard } = minotaur;
  if (!heard || distance(heard, tileOf(minotaur)) > 0) return false;
  // A waiter on the roar's own tile can only have walked onto it.
  return walkedIn || distance(heard, minotaur) === 0 || distance(heard, player) === 0;
}

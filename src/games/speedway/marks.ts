import type { SpriteName } from '../view.ts';
import type { Event } from './rules/state.ts';
import { NEAR_MISS } from './rules/tuning.ts';

/** A chain of near misses passes through this combo once, however long it goes on. */
const MARKED_COMBO = 5;
const MARKS: Readonly<Partial<Record<Event['kind'], SpriteName>>> = {
  crash: 'speedway/bang',
  fuelOut: 'speedway/can',
  extensionEarned: 'speedway/trophy',
  flag: 'speedway/flag',
};

/** What an event leaves on a replay's timeline. */
export function markOf(event: Event): SpriteName | undefined {
  if (event.kind !== 'nearMiss') return MARKS[event.kind];
  return event.points === MARKED_COMBO * NEAR_MISS.points ? 'ui/star' : undefined;
}

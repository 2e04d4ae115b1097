import type { SpriteName } from '../view.ts';
import type { RushEvent } from './rules/party/state.ts';
import type { Event } from './rules/state.ts';
import { WAITER } from './rules/tuning.ts';

const MARKS: Readonly<Partial<Record<(Event | RushEvent)['kind'], SpriteName>>> = {
  cleared: 'minotaur/heart',
  hungry: 'minotaur/head-hungry',
  caught: 'minotaur/head-gloat',
  lastOrders: 'minotaur/sign-fetching',
};

/** What an event leaves on a replay's timeline, alone or at a party. */
export function markOf(event: Event | RushEvent): SpriteName | undefined {
  const isFullTray = event.kind === 'served' && event.count === WAITER.traySize;
  return isFullTray ? 'minotaur/roast' : MARKS[event.kind];
}

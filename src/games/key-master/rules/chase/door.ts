import { distance } from '../../../../sim/vector.ts';
import type { Chase, ChaseEvents } from './state.ts';
import { REACH } from './tuning.ts';

/** Takes the key and tries the door, where they are in reach. True once the door opens. */
export function tryKeyAndDoor(chase: Chase, events: ChaseEvents): boolean {
  if (!chase.hasKey && distance(chase.player, chase.key) < REACH) {
    chase.hasKey = true;
    events.push({ kind: 'key' });
  }
  const atDoor = distance(chase.player, chase.door) < REACH;
  if (atDoor && !chase.atDoor && !chase.hasKey) events.push({ kind: 'rattle' });
  chase.atDoor = atDoor;
  return atDoor && chase.hasKey;
}

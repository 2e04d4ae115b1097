import type { Setup } from '../games/game.ts';
import { MAX_RECORDED_TICKS } from '../games/recording.ts';
import type { Bookmark } from './bookmark.ts';
import type { Reach } from './rewind.ts';

export interface Note {
  readonly text: string;
  readonly isTrouble: boolean;
}

function troubleWith({ tick: wanted, isAtResult }: Bookmark, reach: Reach): string | undefined {
  const { tick, isOver, fault } = reach;
  if (fault !== undefined) return `Tick ${tick + 1} of ${wanted} now throws: ${fault}`;
  if (isOver && tick < wanted) return `The run now ends at tick ${tick}, before ${wanted}.`;
  if (wanted > MAX_RECORDED_TICKS) return 'Only the first 20 minutes of a run are recorded.';
  return isAtResult && !isOver ? `The run no longer ends at tick ${tick}.` : undefined;
}

/** What to say about a return to a bookmark. */
export function noteOn(bookmark: Bookmark, { options }: Setup, reach: Reach): Note {
  const trouble = troubleWith(bookmark, reach);
  const changes = Object.entries(options)
    .filter(([id, value]) => bookmark.setup.options[id] !== value)
    .map(([id, value]) => `The option "${id}" is now "${value}".`);
  const text = trouble ?? `Replayed to tick ${reach.tick}.`;
  return { text: [text, ...changes].join(' '), isTrouble: trouble !== undefined };
}

// What the Minotaur can see, and what the player can see and hear.
import { between } from '../../../sim/random.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { corridor, HEADINGS, sameTile, tileOf } from '../../maze/rules/grid.ts';
import type { Heading, Maze } from '../../maze/rules/grid.ts';
import type { Pursuer } from '../../maze/rules/pursuer.ts';
import type { Level, Mind } from './state.ts';
import { TORCH } from './tuning.ts';

/** As much of the Minotaur as his gaze depends on. */
export interface Watcher extends Pursuer {
  readonly mind: { readonly kind: Mind['kind'] };
}

/** A calm Minotaur looks only ahead, so he can be followed. With food in mind he sees nothing. */
export function gazeOf(mind: Mind['kind'], heading: Heading): readonly Heading[] {
  switch (mind) {
    case 'waiting':
    case 'wandering':
      return [heading];
    case 'chasing':
    case 'alarmed':
    case 'tracking':
      return HEADINGS;
    default:
      return [];
  }
}

export function sees(maze: Maze, minotaur: Watcher, target: Readonly<Point>): boolean {
  return gazeOf(minotaur.mind.kind, minotaur.heading).some((heading) =>
    [minotaur, ...corridor(maze, minotaur, heading)].some((tile) => sameTile(tile, target)),
  );
}

/** Whether the player can see a position. The altar has a flame, and the end lights all. */
export function isLit(
  { explored, player, altar, phase }: Level,
  position: Readonly<Point>,
): boolean {
  if (!explored || phase.kind === 'caught') return true;
  return distance(player, position) <= TORCH.reach || sameTile(altar, position);
}

export function explore({ explored, maze, player }: Level): void {
  if (!explored) return;
  const { x: column, y: row } = tileOf(player);
  // A tile counts once the light falls on any of it.
  const reach = TORCH.reach + 0.7;
  const span = Math.ceil(reach);
  for (let y = Math.max(0, row - span); y <= Math.min(maze.size - 1, row + span); y++) {
    for (let x = Math.max(0, column - span); x <= Math.min(maze.size - 1, column + span); x++) {
      if (distance(player, { x, y }) <= reach) explored[y * maze.size + x] = true;
    }
  }
}

/** Where a hoofbeat seems to come from: the further off he is, the vaguer. */
export function locateByEar({ minotaur, player, echoes }: Level): Point {
  const error = distance(player, minotaur) * TORCH.vagueness;
  return {
    x: minotaur.x + between(echoes, -error, error),
    y: minotaur.y + between(echoes, -error, error),
  };
}

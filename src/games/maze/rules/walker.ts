// The player's movement. A turn is open from anywhere in the junction's tile, early or late, and
// the walker slides onto the new corridor's middle while already moving along it. That one rule
// cuts corners and leaves nothing to snag on.
import { AXIS_MAX, isHeld, type Command } from '../../../sim/command.ts';
import { approach } from '../../../sim/math.ts';
import { seconds } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { HEADINGS, isOpen, neighbour, OPPOSITE, sameTile, STEP, tileOf } from './grid.ts';
import type { Heading, Maze } from './grid.ts';

/** How long a turn that was pressed and let go waits for its opening. */
export const TURN_MEMORY_TICKS = seconds(0.75);
/** A stick's weaker axis counts as a second choice from this share of the stronger. */
const SECOND_CHOICE_SHARE = 0.45;

export interface Walker extends Point {
  heading: Heading;
  /** Whether the last tick moved it. */
  moving: boolean;
  /** Of two directions held equally, this one wins. */
  lastPressed: Heading;
  /** While above 0, `lastPressed` is a turn that is still to be made. */
  memoryTicks: number;
}

/** With nothing held, a walker either runs on to the next wall or halts on the next tile. */
export type Gait = 'runs-on' | 'halts';

export function createWalker({ x, y }: Readonly<Point>, heading: Heading = 'down'): Walker {
  return { x, y, heading, moving: false, lastPressed: heading, memoryTicks: 0 };
}

/** One tick. `stride` is in tiles, and less than half of one. */
export function walk(
  maze: Maze,
  walker: Walker,
  command: Command,
  stride: number,
  gait: Gait = 'runs-on',
): void {
  const wishes = readWishes(walker, command);
  const granted = wishes.find((heading) => canGo(maze, walker, heading));
  const turn = granted ?? (walker.moving ? undefined : sidestep(maze, walker, wishes[0]));
  if (turn) walker.heading = turn;
  const keepsGoing = walker.moving && (gait === 'runs-on' || wishes.length > 0);
  const from = tileOf(walker);
  advance(maze, walker, stride, turn !== undefined || keepsGoing);
  // A turn is made only once its junction is left, or a key still held would undo it.
  if (walker.heading === walker.lastPressed && !sameTile(from, walker)) walker.memoryTicks = 0;
}

/** How hard a direction is asked for, up to `AXIS_MAX`. */
function pushOf(command: Command, heading: Heading): number {
  const along = command.x * STEP[heading].x + command.y * STEP[heading].y;
  if (along > 0) return along;
  // Opposite keys cancel on the axis, yet both are held.
  return isHeld(command, HEADINGS.indexOf(heading)) ? AXIS_MAX : 0;
}

/** The directions asked for, most wanted first. Notes a new press on the way. */
function readWishes(walker: Walker, command: Command): Heading[] {
  const strongest = Math.max(...HEADINGS.map((heading) => pushOf(command, heading)));
  const pressed = HEADINGS[command.press];
  walker.memoryTicks = Math.max(0, walker.memoryTicks - 1);
  // A stick that only leans a little toward a side has not asked to turn there.
  if (pressed && (pushOf(command, pressed) === 0 || pushOf(command, pressed) === strongest)) {
    walker.lastPressed = pressed;
    walker.memoryTicks = TURN_MEMORY_TICKS;
  }

  const held = HEADINGS.filter(
    (heading) => strongest > 0 && pushOf(command, heading) >= strongest * SECOND_CHOICE_SHARE,
  ).sort(
    (a, b) =>
      pushOf(command, b) - pushOf(command, a) ||
      Number(b === walker.lastPressed) - Number(a === walker.lastPressed),
  );
  const wishes = walker.memoryTicks > 0 ? [walker.lastPressed, ...held] : held;
  // Falling back on the very opposite of the first wish would shake the walker against a wall.
  return wishes.filter((heading) => OPPOSITE[heading] !== wishes[0]);
}

/** How far the walker is past the centre of its tile; negative before it. */
function pastCentre(walker: Walker, heading: Heading): number {
  const tile = tileOf(walker);
  return (walker.x - tile.x) * STEP[heading].x + (walker.y - tile.y) * STEP[heading].y;
}

function canGo(maze: Maze, walker: Walker, heading: Heading): boolean {
  const reverses = heading === OPPOSITE[walker.heading] && pastCentre(walker, heading) < 0;
  return reverses || isOpen(maze, walker, heading);
}

/** Standing one tile from the opening that is asked for is near enough: step across to it. */
function sidestep(maze: Maze, walker: Walker, wish: Heading | undefined): Heading | undefined {
  if (!wish || wish === walker.heading) return undefined;
  return [walker.heading, OPPOSITE[walker.heading]].find(
    (side) =>
      side !== OPPOSITE[wish] &&
      isOpen(maze, walker, side) &&
      isOpen(maze, neighbour(walker, side), wish),
  );
}

function advance(maze: Maze, walker: Walker, stride: number, goesOn: boolean): void {
  const { x, y, heading } = walker;
  const tile = tileOf(walker);
  const leavesTile = isOpen(maze, tile, heading) && (goesOn || pastCentre(walker, heading) > 0);
  const target = leavesTile ? neighbour(tile, heading) : tile;
  walker.x = stepToward(x, target.x, stride);
  walker.y = stepToward(y, target.y, stride);
  walker.moving = walker.x !== x || walker.y !== y;
}

/** Arrives exactly, so that a tile's centre can be told by equality. */
export function stepToward(value: number, target: number, stride: number): number {
  return Math.abs(target - value) <= stride ? target : approach(value, target, stride);
}

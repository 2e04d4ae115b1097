import { clamp } from '../../../sim/math.ts';
import { distance, length, type Point } from '../../../sim/vector.ts';
import { headingTo, isOpen, OPPOSITE, STEP, tileOf, type Heading, type Maze } from './grid.ts';
import { stepToward } from './walker.ts';

/** In tiles, between centres. Less than the figures' drawn width, to favour the player. */
const TOUCH_DISTANCE = 0.55;

/** Unlike the player, it keeps to the middle of the corridor and turns only on a tile's centre. */
export interface Pursuer extends Point {
  heading: Heading;
  /** Whether the last call of `pursue` moved it. */
  moving: boolean;
}

export function createPursuer({ x, y }: Readonly<Point>, heading: Heading = 'down'): Pursuer {
  return { x, y, heading, moving: false };
}

/** The centre that it stands on, or will reach next. */
export function nextCentre({ x, y, heading }: Readonly<Pursuer>): Point {
  return {
    x: heading === 'right' ? Math.ceil(x) : Math.floor(x),
    y: heading === 'down' ? Math.ceil(y) : Math.floor(y),
  };
}

/**
 * Moves it `stride` tiles. `choose` is asked only on a tile's centre, which keeps pathfinding to a
 * few times a second; undefined halts it there. Between centres, its heading may be reversed.
 */
export function pursue(
  maze: Maze,
  pursuer: Pursuer,
  stride: number,
  choose: (tile: Readonly<Point>) => Heading | undefined,
): void {
  pursuer.moving = false;
  for (let left = stride; left > 0;) {
    let target = nextCentre(pursuer);
    if (target.x === pursuer.x && target.y === pursuer.y) {
      const heading = choose(tileOf(pursuer));
      if (!heading || !isOpen(maze, pursuer, heading)) return;
      pursuer.heading = heading;
      target = { x: target.x + STEP[heading].x, y: target.y + STEP[heading].y };
    }
    const gap = distance(pursuer, target);
    pursuer.x = stepToward(pursuer.x, target.x, left);
    pursuer.y = stepToward(pursuer.y, target.y, left);
    pursuer.moving = true;
    left -= gap;
  }
}

/** Turns it round for a target that is a tile or more behind it, without finishing its step. */
export function wheelToward(pursuer: Pursuer, target: Readonly<Point>): void {
  const toward = headingTo(pursuer, target);
  if (toward === OPPOSITE[pursuer.heading] && distance(pursuer, target) >= 1) {
    pursuer.heading = toward;
  }
}

/** Where the pursuer is, as seen from the player. Take it before and after both have moved. */
export function gapBetween(player: Readonly<Point>, pursuer: Readonly<Point>): Point {
  return { x: pursuer.x - player.x, y: pursuer.y - player.y };
}

/** Whether they touched at any moment of the tick, so that no speed lets them swap places. */
export function touched(before: Readonly<Point>, after: Readonly<Point>): boolean {
  const [x, y] = [after.x - before.x, after.y - before.y];
  const squared = x * x + y * y;
  const nearest = squared === 0 ? 0 : clamp(-(before.x * x + before.y * y) / squared, 0, 1);
  return length(before.x + x * nearest, before.y + y * nearest) < TOUCH_DISTANCE;
}

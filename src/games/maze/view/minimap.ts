import { inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Paint, SpriteName } from '../../view.ts';
import { isFloor, type Maze } from '../rules/grid.ts';

/** Marks are pictures rather than dots, so that colour is not all that tells them apart. */
export interface MapMark {
  /** In tiles. */
  readonly at: Readonly<Point>;
  readonly icon: SpriteName;
  /** In interface units. */
  readonly size: number;
}

export interface Minimap {
  readonly maze: Maze;
  readonly floorColor: string;
  /** Later marks cover earlier ones. */
  readonly marks: readonly MapMark[];
}

const RIM = 4;

/** The maze from above, in a square `rect`. */
export function drawMinimap(paint: Paint, rect: Rect, map: Minimap): void {
  const { maze, floorColor, marks } = map;
  const plan = inset(rect, RIM);
  const tile = plan.w / maze.size;

  function paintPlan(target: Paint): void {
    target.panel(inset(rect, 2), COLOR.night, 10, 4);
    target.ctx.beginPath();
    for (let y = 0; y < maze.size; y++) {
      for (let x = 0; x < maze.size; x++) {
        if (!isFloor(maze, x, y)) continue;
        target.ctx.rect(plan.x + x * tile, plan.y + y * tile, tile, tile);
      }
    }
    target.fillPath(floorColor);
  }

  paint.cached(`minimap/${floorColor}/${maze.rows.join('')}`, rect, paintPlan);
  for (const { at, icon, size } of marks) {
    paint.icon(icon, plan.x + (at.x + 0.5) * tile, plan.y + (at.y + 0.5) * tile, size);
  }
}

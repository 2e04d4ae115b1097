import { centreOf, type Rect } from '../../../framework/rect.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { Trail } from '../../kit/trail.ts';
import type { Stage } from '../../view.ts';
import type { Kart } from '../rules/state.ts';
import { WORLD } from '../rules/tuning.ts';
import { WORLD_RECT } from './scenery.ts';

/** How the world lies on the screen: its `focus` is drawn at `centre`. */
export interface Shot {
  readonly focus: Point;
  readonly centre: Point;
  readonly scale: number;
  /** Nothing, or a quarter turn. */
  readonly turn: number;
}

export function toScreen({ focus, centre, scale, turn }: Shot, point: Point): Point {
  const [x, y] = [(point.x - focus.x) * scale, (point.y - focus.y) * scale];
  return turn === 0 ? { x: centre.x + x, y: centre.y + y } : { x: centre.x - y, y: centre.y + x };
}

/** The whole track within an area, turned if the area is upright. */
export function wholeTrack(area: Rect): Shot {
  const [long, short] = [Math.max(area.w, area.h), Math.min(area.w, area.h)];
  return {
    focus: centreOf(WORLD_RECT),
    centre: centreOf(area),
    scale: Math.min(long / WORLD.width, short / WORLD.height),
    turn: area.h > area.w ? Math.PI / 2 : 0,
  };
}

/** It looks this many seconds of travel ahead of the kart, and eases toward that by `EASE` a tick. */
const LEAD_SECONDS = 0.38;
const MAX_LEAD = 125;
const EASE = 0.06;
/** It stops short of the world's edges, to show more track and less car park. */
const EDGE = 200;

export class FollowCamera {
  private lead: Point = { x: 0, y: 0 };
  private readonly trail: Trail;

  constructor(kart: Kart) {
    this.trail = new Trail(this.focusOn(kart));
  }

  private focusOn({ x, y }: Kart): Point {
    return {
      x: clamp(x + this.lead.x, EDGE, WORLD.width - EDGE),
      y: clamp(y + this.lead.y, EDGE, WORLD.height - EDGE),
    };
  }

  follow(kart: Kart): void {
    const ahead = (speed: number): number => clamp(speed * LEAD_SECONDS, -MAX_LEAD, MAX_LEAD);
    const { x, y } = this.lead;
    this.lead = { x: lerp(x, ahead(kart.vx), EASE), y: lerp(y, ahead(kart.vy), EASE) };
    this.trail.follow(this.focusOn(kart));
  }

  shot({ viewport }: Stage, alpha: number): Shot {
    return { focus: this.trail.at(alpha), centre: centreOf(wholeOf(viewport)), scale: 1, turn: 0 };
  }
}

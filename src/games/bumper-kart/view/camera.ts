import { centreOf, type Rect } from '../../../framework/rect.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Camera } from '../../kit/camera.ts';
import { Trail } from '../../kit/trail.ts';
import type { Stage } from '../../view.ts';
import type { Kart } from '../rules/state.ts';
import { WORLD } from '../rules/tuning.ts';
import { WORLD_RECT } from './sites.ts';

/** The whole track within an area, turned if the area is upright. */
export function wholeTrack(area: Rect): Required<Camera> {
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

function leadFor({ vx, vy }: Kart): Point {
  const ahead = (speed: number): number => clamp(speed * LEAD_SECONDS, -MAX_LEAD, MAX_LEAD);
  return { x: ahead(vx), y: ahead(vy) };
}

export class FollowCamera {
  private lead: Point;
  private readonly trail: Trail;

  constructor(kart: Kart) {
    this.lead = leadFor(kart);
    this.trail = new Trail(this.focusOn(kart));
  }

  private focusOn({ x, y }: Kart): Point {
    return {
      x: clamp(x + this.lead.x, EDGE, WORLD.width - EDGE),
      y: clamp(y + this.lead.y, EDGE, WORLD.height - EDGE),
    };
  }

  follow(kart: Kart): void {
    const [from, to] = [this.lead, leadFor(kart)];
    this.lead = { x: lerp(from.x, to.x, EASE), y: lerp(from.y, to.y, EASE) };
    this.trail.follow(this.focusOn(kart));
  }

  at({ viewport }: Stage, alpha: number): Required<Camera> {
    return { focus: this.trail.at(alpha), centre: centreOf(wholeOf(viewport)), scale: 1, turn: 0 };
  }
}

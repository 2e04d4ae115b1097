// Each touch seat's three buttons, which keep off the road ahead.
import type { Look } from '../../../../framework/atlas.ts';
import { centreOf, type Rect } from '../../../../framework/rect.ts';
import type { Viewport } from '../../../../framework/viewport.ts';
import { itemAt } from '../../../../sim/list.ts';
import { drawThumbButton } from '../../../kit/glyphs.ts';
import { drawSeatBadge, seatLook } from '../../../kit/seats.ts';
import { hostCorner, type Paint, type Stage, type TouchButton } from '../../../view.ts';
import type { Pack, Racer } from '../../rules/party/state.ts';
import { HALF_TRACK } from '../layout.ts';
import { BUTTON, layOutPack, type PackLayout } from './layout.ts';

interface Thumbs {
  readonly left: Rect;
  readonly right: Rect;
  readonly shove: Rect;
}

/**
 * One person steers with one thumb and shoves with the other. Two take a side each, where `shove`
 * stands above the arrows.
 */
function placeThumbs(stage: Stage, { origin, scale }: PackLayout): Thumbs[] {
  const { viewport, touchSeats, leftHanded } = stage;
  const room = origin.x - HALF_TRACK * scale - viewport.safe.x;
  const size = viewport.upright ? BUTTON.upright : Math.min(BUTTON.largest, room / 2);
  const [near, far] = [thumbsAt(viewport, -1, size), thumbsAt(viewport, 1, size)];
  if (touchSeats.length > 1) return [near, far];
  return [leftHanded ? { ...far, shove: near.left } : { ...near, shove: far.right }];
}

function thumbsAt(viewport: Viewport, side: number, size: number): Thumbs {
  const { safe, upright } = viewport;
  const corner = hostCorner(viewport);
  // They clear the host's corner by standing beside it when upright, and above it otherwise.
  const indent = upright ? Math.max(0, safe.x + safe.w - corner.x + 1) : 0;
  const foot = Math.min(safe.y + safe.h, upright || side < 0 ? Infinity : corner.y);
  const x = side < 0 ? safe.x + indent : safe.x + safe.w - indent - 2 * size;
  const at = (across: number, up: number): Rect => ({
    x: x + across * size,
    y: foot - up * size,
    w: size,
    h: size,
  });
  return { left: at(0, 1), right: at(1, 1), shove: at(0.5, 2) };
}

export function touchButtons(stage: Stage, pack: Pack): TouchButton[] {
  const { paint } = stage;
  const thumbs = placeThumbs(stage, layOutPack(stage));
  return stage.touchSeats.slice(0, thumbs.length).flatMap((seat, index) => {
    const { left, right, shove } = itemAt(thumbs, index);
    const { color } = seatLook(seat);
    const arrow = (action: string, rect: Rect, rotation: number): TouchButton => ({
      action,
      seat,
      rect,
      draw: (look) => drawThumbButton(paint, rect, look, { icon: 'ui/arrow', rotation, color }),
    });
    const draw = (look: Look): void => drawShove(paint, shove, look, itemAt(pack.racers, seat));
    return [
      arrow('left', left, Math.PI),
      arrow('right', right, 0),
      { action: 'shove', seat, rect: shove, draw },
    ];
  });
}

/** It is bright while it is ready. */
function drawShove(paint: Paint, rect: Rect, look: Look, racer: Racer): void {
  const { seat, wreckedAt, rechargeTicks } = racer;
  const icon = wreckedAt === null ? 'speedway/bang' : 'speedway/tyres';
  const { x, y } = centreOf(rect);
  drawThumbButton(paint, rect, look, { icon, color: seatLook(seat).color });
  if (rechargeTicks === 0) paint.icon(icon, x, y, rect.w * (wreckedAt === null ? 0.82 : 0.6));
  drawSeatBadge(paint, seat, { x: x - rect.w * 0.32, y: y - rect.h * 0.32 });
}

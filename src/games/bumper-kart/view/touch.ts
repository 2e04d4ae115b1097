import { cell, centreOf, type Rect } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { drawThumbButton } from '../../kit/glyphs.ts';
import { seatLook } from '../../kit/seats.ts';
import { hostCorner, type Stage, type TouchButton } from '../../view.ts';
import type { End } from './layout.ts';

type Control = 'left' | 'right' | 'accelerate' | 'brake';
const PEDAL = 104;
const QUARTER = Math.PI / 2;
const ARROWS: Readonly<Record<Control, number>> = { right: 0, brake: 0, left: 2, accelerate: 3 };

/** `facing` is in quarter turns: which way up the screen is for the person at that control. */
function button(
  stage: Stage,
  seat: number,
  action: Control,
  rect: Rect,
  facing: number,
  color: string,
): TouchButton {
  const icon = action === 'brake' ? 'bumper-kart/brake' : 'ui/arrow';
  const face = { icon, rotation: (ARROWS[action] + facing) * QUARTER, color } as const;
  return {
    action,
    seat,
    rect,
    draw(look) {
      drawThumbButton(stage.paint, rect, look, face);
      if (action === 'brake') labelBrake(stage, rect, face.rotation);
    },
  };
}

/** An arrow explains itself, but a stop sign could as well be a pause button. */
function labelBrake({ paint, t }: Stage, rect: Rect, rotation: number): void {
  const { x, y } = centreOf(rect);
  const side = Math.min(rect.w, rect.h);
  paint.at(x, y, { rotation }, () => {
    paint.text(t('Brake'), 0, side * 0.3, { size: MIN_TEXT + 2, maxWidth: side });
  });
}

/** Any press ends the standings or the podium, so one arrow will do. */
export function skipButton(stage: Stage, seat: number): TouchButton {
  const { safe } = stage.viewport;
  const rect = {
    x: safe.x + safe.w - PEDAL,
    y: hostCorner(stage.viewport).y - PEDAL,
    w: PEDAL,
    h: PEDAL,
  };
  return button(stage, seat, 'right', rect, 0, COLOR.gold);
}

/** Steering under one thumb and pedals under the other. */
export function soloButtons(stage: Stage, seat: number, hasThrottle: boolean): TouchButton[] {
  const { viewport, leftHanded } = stage;
  const { safe } = viewport;
  const size = viewport.upright ? 140 : 120;
  const [left, right] = [safe.x, safe.x + safe.w];
  const leftFloor = safe.y + safe.h;
  const rightFloor = Math.min(leftFloor, hostCorner(viewport).y);
  const [wheelFloor, pedalFloor] = leftHanded ? [rightFloor, leftFloor] : [leftFloor, rightFloor];
  const wheel = {
    x: leftHanded ? right - 2 * size : left,
    y: wheelFloor - size,
    w: 2 * size,
    h: size,
  };
  const brake = { x: leftHanded ? left : right - PEDAL, y: pedalFloor - PEDAL, w: PEDAL, h: PEDAL };
  const places: [Control, Rect][] = [
    ['left', cell(wheel, 2, 1, 0)],
    ['right', cell(wheel, 2, 1, 1)],
    ['brake', brake],
  ];
  if (hasThrottle) places.push(['accelerate', { ...brake, y: brake.y - PEDAL }]);
  return places.map(([action, rect]) => button(stage, seat, action, rect, 0, COLOR.cream));
}

/** A row along one end of a shared screen, laid out as its owner sees it. */
export function endButtons(
  stage: Stage,
  seat: number,
  end: End,
  hasThrottle: boolean,
): TouchButton[] {
  const row: Control[] = hasThrottle
    ? ['left', 'brake', 'accelerate', 'right']
    : ['left', 'brake', 'right'];
  const [columns, rows] = end.h > end.w ? [1, row.length] : [row.length, 1];
  return (end.facing < 2 ? row : row.toReversed()).map((action, index) =>
    button(stage, seat, action, cell(end, columns, rows, index), end.facing, seatLook(seat).color),
  );
}

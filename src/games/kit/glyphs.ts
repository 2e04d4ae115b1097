// Pictures of keys, pad buttons and thumb controls, shared by the games and the shell.
import type { Look } from '../../framework/atlas.ts';
import { PAD, padButtonName } from '../../framework/input/pad-buttons.ts';
import { around, centreOf, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import type { Point } from '../../sim/vector.ts';
import type { Paint, SpriteName } from '../view.ts';

const ARROW_TURNS: Readonly<Record<string, number>> = { Right: 0, Down: 1, Left: 2, Up: 3 };
const FACE_BUTTONS: Readonly<Record<number, readonly [color: string, x: number, y: number]>> = {
  [PAD.south]: [COLOR.lime, 0, 1],
  [PAD.east]: [COLOR.red, 1, 0],
  [PAD.west]: [COLOR.sky, -1, 0],
  [PAD.north]: [COLOR.gold, 0, -1],
};

/** A key's label in ink, about `size` tall. The type face has no arrows, so those are drawn. */
export function drawKeyLabel(
  paint: Paint,
  label: string,
  { x, y }: Point,
  size: number,
  maxWidth = size * 1.4,
): void {
  const turns = ARROW_TURNS[label];
  if (turns !== undefined) {
    paint.icon('ui/arrow', x, y, size * 0.85, { rotation: (turns * Math.PI) / 2 });
    return;
  }
  const fitted = Math.max(MIN_TEXT, label.length > 2 ? size * 0.6 : size);
  paint.text(label, x, y, { size: fitted, color: COLOR.ink, plain: true, maxWidth });
}

/** A key with a word on it is as wide as `room`. */
export function drawKeycap(
  paint: Paint,
  label: string,
  at: Point,
  size: number,
  lit = false,
  room = size,
): void {
  const w = label.length > 2 && !(label in ARROW_TURNS) ? room : size;
  const drop = size * 0.1;
  const face = { x: at.x, y: lit ? at.y + drop / 2 : at.y - drop / 2 };
  const base = { x: at.x, y: at.y + drop / 2 };
  paint.panel(around(base, w, size - drop), '#b8a98c', size / 5, 3);
  paint.panel(around(face, w, size - drop), lit ? COLOR.lime : COLOR.cream, size / 5, 3);
  drawKeyLabel(paint, label, face, size * 0.58, w - size * 0.188);
}

/** Pads letter their face buttons differently, so each is shown in its place among the four. */
export function drawPadButton(paint: Paint, button: number, at: Point, size: number): void {
  const face = FACE_BUTTONS[button];
  if (!face) {
    const height = size * (button >= PAD.up ? 0.9 : 0.7);
    paint.panel(around(at, size, height), COLOR.mist, size / 4, 3);
    drawKeyLabel(paint, padButtonName(button), at, size * 0.52);
    return;
  }
  const [color, towardX, towardY] = face;
  const hub = { x: at.x - towardX * size * 0.1, y: at.y - towardY * size * 0.1 };
  for (const [, x, y] of Object.values(FACE_BUTTONS)) {
    paint.oval(hub.x + x * size * 0.3, hub.y + y * size * 0.3, size / 9, size / 9, COLOR.mist, 2);
  }
  const lit = { x: hub.x + towardX * size * 0.3, y: hub.y + towardY * size * 0.3 };
  paint.oval(lit.x, lit.y, size * 0.29, size * 0.29, color, 3);
  drawKeyLabel(paint, padButtonName(button), lit, size * 0.42);
}

/** A translucent thumb control. `ui/arrow` points right until it is rotated. */
export function drawThumbButton(
  paint: Paint,
  rect: Rect,
  look: Look,
  face: { readonly icon: SpriteName; readonly rotation?: number; readonly color?: string },
): void {
  const { x, y } = centreOf(rect);
  const { icon, rotation = 0, color = COLOR.cream } = face;
  const pressed = look === 'down';
  const radius = (Math.min(rect.w, rect.h) / 2) * (pressed ? 0.84 : 0.92);
  paint.at(0, 0, { alpha: pressed ? 0.95 : 0.62 }, () => {
    paint.cached(`thumb/${icon}/${rotation}/${color}/${radius}`, rect, (still) => {
      still.oval(x, y, radius, radius, color, 4);
      still.icon(icon, x, y, radius, { rotation });
    });
  });
}

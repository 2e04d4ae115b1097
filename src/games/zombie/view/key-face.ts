// How one of the six keys looks at an instant.
import type { Look } from '../../../framework/atlas.ts';
import type { Translate } from '../../../framework/language.ts';
import { around, inset } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { lerp } from '../../../sim/math.ts';
import { drawKeyLabel, drawPadButton } from '../../kit/glyphs.ts';
import type { Paint, Stage } from '../../view.ts';

/** Keys are drawn in the units of their sprite, about its centre. */
export const KEY = { w: 112, h: 100 } as const;
/** An unlit key, with room for its mud and its tag. */
export const FACE_BOUNDS = { x: -61, y: -56, w: 126, h: 115 } as const;

export interface Face {
  readonly lit: boolean;
  readonly look: Look;
  readonly binding: ReturnType<Stage['binding']>;
  /** From 0, in the air, to 1, landed. */
  readonly mud: number | undefined;
  readonly tag: string | undefined;
}

/** The height of the middle of a key's top. */
export function middleOf(look: Look): number {
  return look === 'down' ? 5 : -6;
}

export function drawFace(paint: Paint, t: Translate, { lit, look, binding, mud, tag }: Face): void {
  const y = middleOf(look);
  if (lit) drawLitCap(paint, look);
  else drawUnlitCap(paint, look);
  if (mud !== undefined) {
    paint.sprite('zombie/mud', 0, y + 4, { scale: lerp(1.8, 1.02, mud) });
    paint.oval(0, y, 27, 25, lit ? COLOR.gold : '#d9a877');
    paint.text(t('x{times}', { times: 2 }), 38, y - 30, { size: 28 });
  }
  const size = lit && mud === undefined ? 60 : 48;
  if (binding.device === 'pad') drawPadButton(paint, binding.pad, { x: 0, y }, size * 1.2);
  else drawKeyLabel(paint, binding.key, { x: 0, y }, size);
  if (tag) drawTag(paint, tag);
}

function drawUnlitCap(paint: Paint, look: Look): void {
  paint.cached(`zombie/key/${look}`, around({ x: 0, y: 0 }, KEY.w, KEY.h), (still) =>
    still.sprite('zombie/key-unlit', 0, 0, { look }),
  );
}

function drawLitCap(paint: Paint, look: Look): void {
  const halo = around({ x: 0, y: 1 }, KEY.w + 16, KEY.h + 16);
  // Its pop goes by whole ticks, so there are only a few sizes to keep.
  paint.cached(`zombie/lit-key/${look}`, halo, (still) => {
    still.panel(halo, '#ffc93c50', 30, 0);
    still.panel(inset(halo, 5, 6), COLOR.cream, 25, 0);
    still.sprite('zombie/key', 0, 0, { look });
  });
}

function drawTag(paint: Paint, word: string): void {
  paint.traceBox(around({ x: 0, y: 1 }, KEY.w + 2, KEY.h), 24);
  paint.strokePath(COLOR.sky, 6);
  paint.panel(around({ x: 0, y: 41 }, 84, 29), COLOR.sky, 12, 3);
  paint.text(word, 0, 41, { size: MIN_TEXT + 9, color: COLOR.ink, plain: true, maxWidth: 78 });
}

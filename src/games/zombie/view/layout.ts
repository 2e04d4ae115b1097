import { cell, type Rect } from '../../../framework/rect.ts';
import { hostCorner, type Stage } from '../../view.ts';
import type { Lens } from './lens.ts';

export interface Layout {
  readonly lens: Lens;
  /** The area that the six keys share. */
  readonly keypad: Rect;
}

const KEY_GAP = 6;

/** The keys sit under a thumb, beside the road or below it, so they never hide the pursuer. */
export function layOut({ viewport, role, leftHanded }: Stage): Layout {
  const { width, height, safe, upright } = viewport;
  const bottom = Math.min(safe.y + safe.h, hostCorner(viewport).y) - 4;
  const w = upright ? Math.min(safe.w, 486) : Math.min(378, safe.w * 0.42);
  const h = w * 0.6;
  const side = leftHanded ? safe.x + 4 : safe.x + safe.w - w - 4;
  const keypad = { x: upright ? (width - w) / 2 : side, y: bottom - h, w, h };

  if (role === 'attract') {
    const reach = Math.min(height * 0.95, width * 1.3);
    return { keypad, lens: { x: width / 2, horizon: height * 0.46, reach } };
  }
  if (upright) {
    const reach = Math.min(600, keypad.y - safe.y - 50);
    return { keypad, lens: { x: width / 2, horizon: keypad.y - reach * 0.52, reach } };
  }
  const x = width / 2 + (leftHanded ? w : -w) * 0.4;
  return { keypad, lens: { x, horizon: height * 0.46, reach: height * 0.88 } };
}

export function keyRect({ keypad }: Layout, key: number): Rect {
  return cell(keypad, 3, 2, key, KEY_GAP);
}

import { cell, type Rect } from '../../../framework/rect.ts';
import type { Point } from '../../../sim/vector.ts';
import { hostCorner, type Stage } from '../../view.ts';
import { EYE_HEIGHT, type Lens } from './lens.ts';

export interface Layout {
  readonly lens: Lens;
  /** The area that the six keys share. */
  readonly keypad: Rect;
  /** Where warnings appear: close to the keys, since that is where the player is looking. */
  readonly callout: Point;
  readonly bannerY: number;
}

const KEY_GAP = 6;

/** The keys sit under a thumb, beside the road or below it, so they never hide the pursuer. */
export function layOut({ viewport, role, leftHanded }: Stage): Layout {
  const { width, height, safe, upright } = viewport;
  const bottom = Math.min(safe.y + safe.h - 52, hostCorner(viewport).y - 2);
  const w = upright ? Math.min(486, safe.h * 0.5) : Math.min(378, safe.w * 0.42);
  const h = w * 0.6;
  const side = leftHanded ? safe.x + 4 : safe.x + safe.w - w - 4;
  const keypad = { x: upright ? (width - w) / 2 : side, y: bottom - h, w, h };

  if (upright) {
    const floor = keypad.y - 24;
    const reach = Math.min(640, floor - safe.y - 50);
    const lens = { x: width / 2, horizon: floor - reach * EYE_HEIGHT, reach };
    return {
      keypad,
      lens: role === 'attract' ? centredLens(width, height) : lens,
      callout: { x: width / 2, y: keypad.y - 84 },
      bannerY: keypad.y - 104,
    };
  }
  const x = width / 2 + (leftHanded ? w : -w) * 0.42;
  const lens = { x, horizon: height * 0.47, reach: height * 0.9 };
  return {
    keypad,
    lens: role === 'attract' ? centredLens(width, height) : lens,
    callout: { x: keypad.x + w / 2, y: keypad.y - 80 },
    bannerY: safe.y + 116,
  };
}

function centredLens(width: number, height: number): Lens {
  return { x: width / 2, horizon: height * 0.46, reach: Math.min(height * 1.15, width * 1.6) };
}

export function keyRect({ keypad }: Layout, key: number): Rect {
  return cell(keypad, 3, 2, key, KEY_GAP);
}

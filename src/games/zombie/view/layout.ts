import { around, cell, type Rect } from '../../../framework/rect.ts';
import type { Viewport } from '../../../framework/viewport.ts';
import { hostCorner, type Stage } from '../../view.ts';
import { EYE_HEIGHT, type Lens } from './lens.ts';

export interface Layout {
  readonly lens: Lens;
  /** The area that the six keys share. */
  readonly keypad: Rect;
  /** The plate that counts the chases. */
  readonly progress: Rect;
  /** The rows of the two gauges, which share a dark tray with each other or with the keys too. */
  readonly lead: Rect;
  readonly streak: Rect;
  /** Where warnings appear: close to the keys, since that is where the player is looking. */
  readonly callout: Rect;
  /** Where the next pursuer is introduced, clear of the place where it rises. */
  readonly banner: Rect;
}

const KEY_GAP = 6;
const GAUGE_HEIGHT = 42;
const PROGRESS = { w: 276, h: 60 } as const;
const CALLOUT = { w: 236, h: 66 } as const;
const BANNER_HEIGHT = 104;
/** CSS px to a unit. No phone held sideways has as many. */
const MONITOR_SCALE = 0.85;

export function layOut({ viewport, role, leftHanded }: Stage): Layout {
  const { width, height, upright, cssScale } = viewport;
  const layout = upright
    ? uprightPhone(viewport)
    : cssScale < MONITOR_SCALE
      ? sidewaysPhone(viewport, leftHanded)
      : monitor(viewport);
  if (role !== 'attract') return layout;
  const reach = Math.min(height * 1.15, width * 1.6);
  return { ...layout, lens: { x: width / 2, horizon: height * 0.46, reach } };
}

export function keyRect({ keypad }: Layout, key: number): Rect {
  return cell(keypad, 3, 2, key, KEY_GAP);
}

/** Small keys lie on the road at the pursuer's feet, so that one look takes in both. */
function monitor({ width, safe }: Viewport): Layout {
  const x = width / 2;
  const keypad = { x: x - 135, y: safe.y + safe.h - 160, w: 270, h: 160 };
  const gap = 18;
  const w = Math.min(PROGRESS.w, keypad.x - gap - safe.x);
  const lead = { x: keypad.x + keypad.w + gap + 6, y: keypad.y + 30, w: w - 12, h: GAUGE_HEIGHT };
  const reach = keypad.y * 1.27;
  return {
    lens: { x, horizon: keypad.y * 0.565, reach },
    keypad,
    progress: { x: keypad.x - gap - w, y: lead.y - 2, w, h: 2 * GAUGE_HEIGHT + 4 },
    lead,
    streak: { ...lead, y: lead.y + GAUGE_HEIGHT },
    callout: { ...CALLOUT, x: lead.x - 6, y: lead.y - CALLOUT.h - 10 },
    banner: { ...safe, h: BANNER_HEIGHT },
  };
}

function uprightPhone(viewport: Viewport): Layout {
  const { width, safe } = viewport;
  const w = Math.min(486, safe.h * 0.5);
  const controls = thumbControls(viewport, (width - w) / 2, w);
  const floor = controls.keypad.y - 70;
  const reach = Math.min(640, floor - safe.y - 60);
  const lens = { x: width / 2, horizon: floor - reach * EYE_HEIGHT, reach };
  const banner = { ...safe, y: controls.lead.y - BANNER_HEIGHT - 6, h: BANNER_HEIGHT };
  return { ...controls, lens, banner };
}

/** The road moves over to leave one side to the keys. */
function sidewaysPhone(viewport: Viewport, leftHanded: boolean): Layout {
  const { width, height, safe } = viewport;
  const w = Math.min(378, safe.w * 0.42);
  const x = width / 2 + (leftHanded ? w : -w) * 0.42;
  return {
    ...thumbControls(viewport, leftHanded ? safe.x + 4 : safe.x + safe.w - w - 4, w),
    lens: { x, horizon: height * 0.52, reach: height * 0.84 },
    banner: {
      x: leftHanded ? safe.x + w + 16 : safe.x,
      y: safe.y + safe.h - BANNER_HEIGHT,
      w: safe.w - w - 16,
      h: BANNER_HEIGHT,
    },
  };
}

/** Large keys at the foot of the screen, between the two gauges. */
function thumbControls(viewport: Viewport, x: number, w: number): Omit<Layout, 'lens' | 'banner'> {
  const { safe } = viewport;
  const bottom = Math.min(safe.y + safe.h - 52, hostCorner(viewport).y - 2);
  const top = bottom - w * 0.6;
  return {
    keypad: { x, y: top, w, h: bottom - top },
    progress: { ...PROGRESS, x: safe.x + 148, y: safe.y },
    lead: { x, y: top - GAUGE_HEIGHT - 2, w, h: GAUGE_HEIGHT },
    streak: { x, y: bottom, w, h: GAUGE_HEIGHT },
    callout: around({ x: x + w / 2, y: top - 84 }, CALLOUT.w, CALLOUT.h),
  };
}

// What each track looks like. None of it is solid.
import type { Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { msg } from '../../../sim/message.ts';
import type { Point } from '../../../sim/vector.ts';
import type { SpriteName } from '../../view.ts';
import type { TrackId } from '../rules/state.ts';

export type Landmark = readonly [sprite: SpriteName, x: number, y: number, scale: number];

export interface Theme {
  readonly hint: string;
  readonly ground: string;
  /** Tufts, ripples or sparkles. */
  readonly fleck: string;
  /** A strip beside the road, and any more land of the same kind. */
  readonly verge: { readonly color: string; readonly edge: string; readonly width: number };
  readonly yards: readonly Rect[];
  readonly road: string;
  readonly roadMark: string;
  readonly kerb: string;
  readonly shortcut: readonly [floor: string, mark: string];
  readonly skid: string;
  readonly dust: string;
  readonly bumper: SpriteName;
  readonly crowd: SpriteName;
  /** The middle of the widest open ground, where words can go without hiding the road. */
  readonly infield: Point;
  readonly landmarks: readonly Landmark[];
  /** Scattered at random; a sprite listed twice is twice as common. */
  readonly onGround: readonly SpriteName[];
  readonly onVerge: readonly SpriteName[];
  /** The share of the open ground's spots that are filled. */
  readonly density: number;
}

function containers(left: number, y: number, count: number): Landmark[] {
  return Array.from({ length: count }, (_, index) => [
    'bumper-kart/container',
    left + index * 104,
    y,
    1.05,
  ]);
}

/** These are seen from above, and so turn with the world. All other scenery stands upright. */
export const LIES_FLAT: readonly SpriteName[] = ['bumper-kart/ship', 'bumper-kart/container'];

export const THEMES: Readonly<Record<TrackId, Theme>> = {
  fairground: {
    hint: msg('Mind the turntable and the posts'),
    ground: COLOR.moss,
    fleck: '#78b863',
    verge: { color: '#74b562', edge: '#6aad5e', width: 50 },
    yards: [],
    road: COLOR.slate,
    roadMark: '#645e7e',
    kerb: COLOR.red,
    shortcut: ['#c9975f', '#b5814e'],
    skid: '#1b153050',
    dust: '#cfc6e6a0',
    bumper: 'bumper-kart/bumper',
    crowd: 'bumper-kart/fan',
    infield: { x: 715, y: 500 },
    landmarks: [
      ['bumper-kart/big-top', 700, 480, 1.75],
      ['bumper-kart/wheel', 1950, 750, 1.45],
      ['bumper-kart/carousel', 1430, 230, 1.5],
      ['bumper-kart/stall', 1990, 440, 1.3],
      ['bumper-kart/stall', 990, 740, 1.2],
      ['bumper-kart/big-top', 1500, 1450, 1.4],
      ['bumper-kart/wheel', -130, 300, 1.3],
      ['bumper-kart/carousel', 2560, 620, 1.4],
      ['bumper-kart/big-top', 700, -150, 1.3],
    ],
    onGround: [
      'bumper-kart/tree',
      'bumper-kart/tree',
      'bumper-kart/tree',
      'bumper-kart/flowers',
      'bumper-kart/flowers',
      'bumper-kart/stall',
      'bumper-kart/balloons',
      'bumper-kart/fan',
    ],
    onVerge: ['bumper-kart/flowers', 'bumper-kart/fan', 'bumper-kart/fan'],
    density: 0.5,
  },
  dock: {
    hint: msg('Mind the belts and the cargo'),
    ground: '#2f8fc0',
    fleck: '#62bde3',
    verge: { color: '#c9b79c', edge: COLOR.ink, width: 74 },
    yards: [
      { x: 160, y: -1500, w: 4000, h: 1645 },
      { x: 1330, y: 0, w: 2800, h: 1095 },
    ],
    road: '#4d5670',
    roadMark: '#5c6682',
    kerb: COLOR.orange,
    shortcut: ['#d99a58', COLOR.brown],
    skid: '#1b153050',
    dust: '#cfc6e6a0',
    bumper: 'bumper-kart/cargo',
    crowd: 'bumper-kart/fan',
    infield: { x: 820, y: 560 },
    landmarks: [
      ['bumper-kart/ship', 790, 480, 1.45],
      ...containers(1370, 303, 7),
      ...containers(1540, 620, 7),
      ...containers(1390, 937, 7),
      ['bumper-kart/containers', 2380, 620, 1.2],
      ['bumper-kart/buoy', 450, 620, 1.2],
      ['bumper-kart/buoy', 1100, 380, 1.1],
      ['bumper-kart/buoy', 850, 850, 1.2],
      ['bumper-kart/lighthouse', 1030, 770, 1.35],
      ['bumper-kart/boat', 760, 720, 1.3],
      ['bumper-kart/crane', 2540, 420, 1.6],
      ['bumper-kart/crane', 1200, -130, 1.5],
      ['bumper-kart/ship', 1500, 1420, 1.4],
      ['bumper-kart/lighthouse', -170, 300, 1.3],
    ],
    onGround: ['bumper-kart/buoy', 'bumper-kart/boat'],
    onVerge: [
      'bumper-kart/containers',
      'bumper-kart/containers',
      'bumper-kart/containers',
      'bumper-kart/gull',
      'bumper-kart/rope',
    ],
    density: 0.06,
  },
  'ice-rink': {
    hint: msg('Mind the black ice and the stone'),
    ground: '#e9f1fc',
    fleck: '#c4d8f0',
    verge: { color: '#ffffff', edge: '#d5e3f6', width: 44 },
    yards: [],
    road: '#8fcdec',
    roadMark: '#b5e2f7',
    kerb: COLOR.blue,
    shortcut: ['#d5e3f6', '#b3c9e8'],
    skid: '#ffffff90',
    dust: '#ffffffd0',
    bumper: 'bumper-kart/stone',
    crowd: 'bumper-kart/penguin',
    infield: { x: 1640, y: 680 },
    landmarks: [
      ['bumper-kart/chalet', 1690, 600, 1.8],
      ['bumper-kart/igloo', 540, 640, 1.6],
      ['bumper-kart/snowman', 1950, 830, 1.6],
      ['bumper-kart/snowman', 480, 400, 1.4],
      ['bumper-kart/igloo', 1020, 110, 1.2],
      ['bumper-kart/chalet', 1010, 1220, 1.2],
    ],
    onGround: [
      'bumper-kart/pine',
      'bumper-kart/pine',
      'bumper-kart/pine',
      'bumper-kart/pine',
      'bumper-kart/pine',
      'bumper-kart/drift',
      'bumper-kart/snowman',
      'bumper-kart/penguin',
    ],
    onVerge: ['bumper-kart/penguin', 'bumper-kart/drift'],
    density: 0.45,
  },
};

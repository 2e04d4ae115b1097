// What each theme looks like. None of it is solid.
import { COLOR } from '../../../framework/theme.ts';
import { msg } from '../../../sim/message.ts';
import type { SpriteName } from '../../view.ts';
import { courseOf } from '../rules/courses.ts';
import type { State, ThemeId } from '../rules/state.ts';

export type Landmark = readonly [sprite: SpriteName, x: number, y: number, scale: number];

export interface Theme {
  readonly label: string;
  readonly icon: SpriteName;
  readonly ground: string;
  /** Tufts, ripples or sparkles. */
  readonly fleck: string;
  /** A strip beside the road. */
  readonly verge: { readonly color: string; readonly edge: string; readonly width: number };
  readonly road: string;
  readonly roadMark: string;
  readonly kerb: string;
  readonly shortcut: readonly [floor: string, mark: string];
  readonly skid: string;
  readonly dust: string;
  readonly bumper: SpriteName;
  readonly crowd: SpriteName;
  /** Landmarks for wherever there is room, and their scales. The first has the best place. */
  readonly features: readonly (readonly [SpriteName, number])[];
  /** Scattered at random; a sprite listed twice is twice as common. */
  readonly onGround: readonly SpriteName[];
  readonly onVerge: readonly SpriteName[];
  /** The share of the open ground's spots that are filled. */
  readonly density: number;
}

/** These are seen from above, and so turn with the world. All other scenery stands upright. */
export const LIES_FLAT: readonly SpriteName[] = ['bumper-kart/ship', 'bumper-kart/container'];

export const THEMES: Readonly<Record<ThemeId, Theme>> = {
  fairground: {
    label: msg('Fairground'),
    icon: 'bumper-kart/big-top',
    ground: COLOR.moss,
    fleck: '#78b863',
    verge: { color: '#74b562', edge: '#6aad5e', width: 50 },
    road: COLOR.slate,
    roadMark: '#645e7e',
    kerb: COLOR.red,
    shortcut: ['#c9975f', '#b5814e'],
    skid: '#1b153050',
    dust: '#cfc6e6a0',
    bumper: 'bumper-kart/bumper',
    crowd: 'bumper-kart/fan',
    features: [
      ['bumper-kart/big-top', 1.75],
      ['bumper-kart/wheel', 1.45],
      ['bumper-kart/carousel', 1.5],
      ['bumper-kart/stall', 1.3],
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
    label: msg('Dock'),
    icon: 'bumper-kart/lighthouse',
    ground: '#2f8fc0',
    fleck: '#62bde3',
    verge: { color: '#c9b79c', edge: COLOR.ink, width: 74 },
    road: '#4d5670',
    roadMark: '#5c6682',
    kerb: COLOR.orange,
    shortcut: ['#d99a58', COLOR.brown],
    skid: '#1b153050',
    dust: '#cfc6e6a0',
    bumper: 'bumper-kart/cargo',
    crowd: 'bumper-kart/fan',
    features: [
      ['bumper-kart/ship', 1.45],
      ['bumper-kart/lighthouse', 1.35],
      ['bumper-kart/boat', 1.3],
      ['bumper-kart/buoy', 1.2],
      ['bumper-kart/buoy', 1.2],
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
    label: msg('Ice Rink'),
    icon: 'bumper-kart/snowman',
    ground: '#e9f1fc',
    fleck: '#c4d8f0',
    verge: { color: '#ffffff', edge: '#d5e3f6', width: 44 },
    road: '#8fcdec',
    roadMark: '#b5e2f7',
    kerb: COLOR.blue,
    shortcut: ['#d5e3f6', '#b3c9e8'],
    skid: '#ffffff90',
    dust: '#ffffffd0',
    bumper: 'bumper-kart/stone',
    crowd: 'bumper-kart/penguin',
    features: [
      ['bumper-kart/chalet', 1.8],
      ['bumper-kart/igloo', 1.6],
      ['bumper-kart/snowman', 1.6],
      ['bumper-kart/snowman', 1.4],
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
  canyon: {
    label: msg('Canyon'),
    icon: 'bumper-kart/cactus',
    ground: '#e9b06e',
    fleck: '#d89a56',
    verge: { color: '#f3c98e', edge: '#dfa461', width: 46 },
    road: '#7c5148',
    roadMark: '#8d6156',
    kerb: '#2aa6a0',
    shortcut: ['#f3d9a8', '#dfbb80'],
    skid: '#1b153050',
    dust: '#f5bd84c0',
    bumper: 'bumper-kart/boulder',
    crowd: 'bumper-kart/fan',
    features: [
      ['bumper-kart/mesa', 1.9],
      ['bumper-kart/water-tower', 1.5],
      ['bumper-kart/mesa', 1.3],
      ['bumper-kart/cactus', 1.5],
    ],
    onGround: [
      'bumper-kart/cactus',
      'bumper-kart/cactus',
      'bumper-kart/rocks',
      'bumper-kart/rocks',
      'bumper-kart/scrub',
      'bumper-kart/scrub',
    ],
    onVerge: ['bumper-kart/scrub'],
    density: 0.2,
  },
  moon: {
    label: msg('Moon'),
    icon: 'bumper-kart/rocket',
    ground: '#9691b4',
    fleck: '#857fa6',
    verge: { color: '#aaa6c6', edge: '#7d779f', width: 44 },
    road: '#3b3670',
    roadMark: '#4d4890',
    kerb: COLOR.lime,
    shortcut: ['#c4c0da', '#a6a1c4'],
    skid: '#cfc6e640',
    dust: '#cfc6e6c0',
    bumper: 'bumper-kart/saucer',
    crowd: 'bumper-kart/alien',
    features: [
      ['bumper-kart/dome', 1.8],
      ['bumper-kart/rocket', 1.6],
      ['bumper-kart/crater', 2.2],
      ['bumper-kart/dome', 1.1],
    ],
    onGround: [
      'bumper-kart/crater',
      'bumper-kart/crater',
      'bumper-kart/crater',
      'bumper-kart/crater',
      'bumper-kart/crater',
      'bumper-kart/alien',
    ],
    onVerge: ['bumper-kart/alien'],
    density: 0.14,
  },
};

export function themeOf(state: State): Theme {
  return THEMES[courseOf(state).plan.theme];
}

// The first cup's tracks, as data. `at` is a share of the lap, and `side` is to the driver's right.
import { msg } from '../../../sim/message.ts';
import type { Corner } from './geometry.ts';
import type { CoinKind, PropKind, ThemeId, TrackId } from './state.ts';

/** A `pile` is a triangle of `size` rows; a `line` is `size` props along the road. */
export type Stack = readonly [
  at: number,
  side: number,
  shape: 'pile' | 'line',
  size: number,
  kind: PropKind,
];

/** Something solid and springy. With a `swing` it sweeps that far to each side of the road. */
export interface BumperPlan {
  readonly at: number;
  readonly side: number;
  readonly radius: number;
  readonly swing?: { readonly reach: number; readonly seconds: number };
}

/** A turntable widens the road into a round plaza. A belt runs to the right, or with -1 the left. */
export interface FloorPlan {
  readonly kind: 'turntable' | 'belt' | 'slick';
  readonly at: number;
  readonly side: number;
  readonly radius: number;
  readonly direction: 1 | -1;
}

export interface Furniture {
  readonly stacks: readonly Stack[];
  readonly coinRows: readonly (readonly [at: number, ...kinds: CoinKind[]])[];
  readonly bumpers: readonly BumperPlan[];
  readonly floors: readonly FloorPlan[];
}

export interface TrackPlan extends Furniture {
  readonly label: string;
  readonly theme: ThemeId;
  /** The share of a kart's grip that the surface allows. */
  readonly grip: number;
}

/** Its corners are rounded just as given, where a file's are fitted to the room that they have. */
interface DrawnPlan extends TrackPlan {
  /** It starts and ends on the finish line. */
  readonly road: readonly Corner[];
  /** It starts and ends on the road's centre line. */
  readonly shortcut: readonly Corner[];
}

export const TRACKS: Readonly<Record<TrackId & ThemeId, DrawnPlan>> = {
  fairground: {
    label: msg('Fairground'),
    theme: 'fairground',
    grip: 1,
    // prettier-ignore
    road: [
      [1480, 1095], [2245, 1095, 220], [2245, 145, 220], [1780, 145, 190], [1640, 800, 165],
      [1220, 800, 165], [1080, 145, 190], [220, 145, 190], [220, 1095, 170], [510, 1095, 170],
      [730, 820, 150], [950, 1095, 170], [1480, 1095],
    ],
    // prettier-ignore
    shortcut: [[1742, 323], [1660, 530, 170], [1200, 530, 170], [1118, 323]],
    stacks: [
      [0.04, 48, 'pile', 3, 'crate'],
      [0.085, -50, 'line', 5, 'cone'],
      [0.115, 64, 'pile', 2, 'barrel'],
      [0.255, 48, 'pile', 3, 'crate'],
      [0.36, -80, 'line', 3, 'fence'],
      [0.385, 0, 'pile', 3, 'cone'],
      [0.555, 48, 'pile', 3, 'barrel'],
      [0.61, -48, 'pile', 3, 'crate'],
      [0.65, 50, 'line', 5, 'cone'],
      [0.775, 48, 'pile', 3, 'crate'],
      [0.845, -80, 'line', 4, 'fence'],
    ],
    coinRows: [
      [0.225, 'red', 'blue', 'red'],
      [0.425, 'blue', 'red', 'blue'],
      [0.82, 'red', 'red', 'blue'],
    ],
    bumpers: [
      { at: 0.15, side: -76, radius: 26 },
      { at: 0.185, side: 76, radius: 26 },
    ],
    floors: [{ kind: 'turntable', at: 0.715, side: 0, radius: 184, direction: 1 }],
  },
  dock: {
    label: msg('Dock'),
    theme: 'dock',
    grip: 1,
    // prettier-ignore
    road: [
      [820, 145], [2210, 145, 156], [2210, 461, 156], [1330, 461, 156], [1330, 778, 156],
      [2240, 778, 156], [2240, 1095, 156], [160, 1095, 190], [160, 145, 190], [820, 145],
    ],
    // prettier-ignore
    shortcut: [[900, 1095], [700, 1040, 200], [230, 620, 200], [160, 420]],
    stacks: [
      [0.05, -48, 'pile', 3, 'barrel'],
      [0.13, 48, 'pile', 3, 'crate'],
      [0.185, -70, 'line', 4, 'cone'],
      [0.27, 48, 'pile', 3, 'crate'],
      [0.335, 64, 'pile', 2, 'barrel'],
      [0.41, -48, 'pile', 3, 'crate'],
      [0.45, 0, 'line', 5, 'cone'],
      [0.57, -80, 'line', 4, 'fence'],
      [0.67, -48, 'pile', 3, 'barrel'],
      [0.78, 46, 'pile', 3, 'crate'],
      [0.92, -48, 'pile', 3, 'cone'],
    ],
    coinRows: [
      [0.235, 'red', 'blue', 'red'],
      [0.55, 'blue', 'red', 'red'],
      [0.83, 'blue', 'red', 'blue'],
    ],
    bumpers: [{ at: 0.625, side: 0, radius: 36, swing: { reach: 150, seconds: 3.6 } }],
    floors: [
      { kind: 'belt', at: 0.082, side: 0, radius: 104, direction: 1 },
      { kind: 'belt', at: 0.111, side: 0, radius: 104, direction: -1 },
    ],
  },
  'ice-rink': {
    label: msg('Ice Rink'),
    theme: 'ice-rink',
    grip: 0.68,
    // prettier-ignore
    road: [
      [1880, 1095], [2240, 1095, 250], [2240, 145, 250], [1330, 145, 280], [720, 1095, 260],
      [160, 1095, 260], [160, 145, 260], [720, 145, 260], [1300, 1095, 260], [1880, 1095],
    ],
    // prettier-ignore
    shortcut: [[2240, 830], [2180, 660, 200], [1740, 210, 200], [1540, 145]],
    stacks: [
      [0.1, 48, 'pile', 3, 'crate'],
      [0.165, 66, 'line', 5, 'cone'],
      [0.3, 48, 'pile', 3, 'barrel'],
      [0.42, -48, 'pile', 3, 'crate'],
      [0.485, -82, 'line', 4, 'fence'],
      [0.53, -48, 'pile', 3, 'cone'],
      [0.665, -48, 'pile', 3, 'crate'],
      [0.72, -56, 'pile', 2, 'barrel'],
      [0.77, 0, 'line', 4, 'cone'],
      [0.87, 48, 'pile', 3, 'crate'],
    ],
    coinRows: [
      [0.195, 'blue', 'red', 'blue'],
      [0.46, 'red', 'blue', 'red'],
      [0.745, 'red', 'red', 'blue'],
    ],
    bumpers: [{ at: 0.595, side: 0, radius: 30, swing: { reach: 72, seconds: 3 } }],
    floors: [
      { kind: 'slick', at: 0.265, side: 24, radius: 70, direction: 1 },
      { kind: 'slick', at: 0.51, side: 28, radius: 68, direction: 1 },
      { kind: 'slick', at: 0.9, side: -28, radius: 68, direction: 1 },
    ],
  },
};

export const FIRST_CUP: readonly TrackId[] = ['fairground', 'dock', 'ice-rink'];
/** These are in files/, in the format that players' tracks have. */
export const WILD_CUP: readonly TrackId[] = ['sidewinder', 'pinball-pier', 'moon-loop'];
export const TRACK_IDS: readonly TrackId[] = [...FIRST_CUP, ...WILD_CUP];

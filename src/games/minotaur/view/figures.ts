// The two puppets. Each stands with its feet on the origin.
import { itemAt } from '../../../sim/list.ts';
import type { Point } from '../../../sim/vector.ts';
import { drawPortrait, seatLook } from '../../kit/seats.ts';
import { STEP, type Heading } from '../../maze/rules/grid.ts';
import type { Paint, SpriteName } from '../../view.ts';
import type { Food, Mind } from '../rules/state.ts';

export interface MinotaurPose {
  readonly mind: Mind['kind'];
  readonly heading: Heading;
  readonly hungry?: boolean;
  /** Radians through his walk; undefined while he stands. */
  readonly gait?: number;
  /** Ticks, for breathing and chewing. */
  readonly clock: number;
}

interface Manner {
  readonly head: SpriteName;
  /** Radians by which he lifts his arms, and leans into his way. */
  readonly arms: number;
  readonly lean: number;
  readonly bib?: boolean;
}

const MANNERS: Readonly<Record<Mind['kind'], Manner>> = {
  waiting: { head: 'minotaur/head-calm', arms: 0.12, lean: 0 },
  wandering: { head: 'minotaur/head-calm', arms: 0.25, lean: 0.04 },
  chasing: { head: 'minotaur/head-angry', arms: 2.2, lean: 0.26 },
  alarmed: { head: 'minotaur/head-wary', arms: 0.8, lean: 0.14 },
  tracking: { head: 'minotaur/head-hungry', arms: 1.5, lean: 0.22 },
  fetching: { head: 'minotaur/head-eager', arms: 1.1, lean: 0.16, bib: true },
  eating: { head: 'minotaur/head-chew', arms: -0.9, lean: 0, bib: true },
  gloating: { head: 'minotaur/head-gloat', arms: 2.5, lean: 0 },
};

export function headOf(mind: Mind['kind'], hungry = false): SpriteName {
  return hungry && mind === 'chasing' ? MANNERS.tracking.head : MANNERS[mind].head;
}

/** About 150 units tall. */
export function drawMinotaur(
  paint: Paint,
  { mind, heading, hungry, gait, clock }: MinotaurPose,
): void {
  const { arms, lean, bib } = MANNERS[mind];
  const performs = mind === 'eating' || mind === 'gloating';
  const facing = STEP[performs ? 'down' : heading];
  const away = facing.y < 0;
  const swing = gait === undefined ? 0 : Math.sin(gait);
  const pulse = Math.sin(clock / (performs ? 2.7 : 14));
  const lift = Math.abs(swing) * 7 + pulse * (performs ? 2.5 : 1.5);
  const drawArms = (): void => {
    for (const side of [-1, 1]) {
      const rotation = -side * (arms + pulse * (performs ? 0.2 : 0.03)) + swing * 0.45;
      paint.sprite('minotaur/arm', side * 35, -66, { rotation, anchorY: 0.25 });
    }
  };

  paint.oval(0, -2, 44, 13, '#1b153066');
  for (const side of [-1, 1]) {
    const raised = Math.max(0, swing * side) * 12;
    paint.sprite('minotaur/leg', side * (15 + facing.x * swing * 7), -12 - raised);
  }
  paint.at(0, -lift, { rotation: facing.x * lean + swing * 0.04 }, () => {
    if (mind !== 'eating') drawArms();
    paint.sprite(away ? 'minotaur/body-back' : 'minotaur/body', 0, -50);
    if (bib && !away) paint.sprite('minotaur/bib', facing.x * 5, -46);
    if (mind === 'eating') drawArms();
    paint.sprite(
      away ? 'minotaur/head-back' : headOf(mind, hungry),
      facing.x * 13,
      -97 + lean * 24,
      {
        scaleX: facing.x < 0 ? -1 : 1,
        rotation: facing.x * lean * 0.6 + (mind === 'gloating' ? pulse * 0.1 : 0),
        frame: clock / 8.5,
      },
    );
  });
}

export interface WaiterPose {
  readonly face: 'calm' | 'scared' | 'glad';
  /** 1 to face right, -1 to face left. */
  readonly side: number;
  readonly away?: boolean;
  readonly gait?: number;
  readonly tray: readonly Food[];
  /** Radians by which the tray tips. */
  readonly sway: number;
  /** The frame of his torch's flame, if he has one. */
  readonly torch?: number;
  /** At a party, the seat whose face and colour he wears. */
  readonly seat?: number;
}

/** Where the offerings sit on a tray of one, two and three. */
const STACKS: readonly (readonly Point[])[] = [
  [],
  [{ x: 0, y: -21 }],
  [
    { x: -17, y: -21 },
    { x: 17, y: -21 },
  ],
  [
    { x: -19, y: -21 },
    { x: 19, y: -21 },
    { x: 0, y: -47 },
  ],
];

/** His head is large, since his face is what the eye finds in a small maze. */
const HEAD_SCALE = 1.3;
const PORTRAIT_SIZE = 86;
const MOODS = { calm: 'plain', scared: 'ouch', glad: 'cheer' } as const;

/** About 115 units tall. He trails the tray, so that it never hides his way. */
export function drawWaiter(paint: Paint, pose: WaiterPose): void {
  const { face, side, away, gait, tray, sway, torch, seat } = pose;
  const swing = gait === undefined ? 0 : Math.sin(gait);
  const frame =
    gait === undefined ? 0 : itemAt([2, 1, 2, 3], Math.floor((gait / Math.PI) * 2 + 0.5) % 4);
  paint.oval(0, -1, 27, 9, '#1b153066');
  paint.at(
    0,
    -Math.abs(swing) * 6,
    { scaleX: side, rotation: gait === undefined || away ? 0 : side * 0.1 },
    () => {
      paint.sprite('minotaur/tunic', 0, -26, { frame });
      paint.sprite('minotaur/waiter-arm', -12, -38, { rotation: 1.4, anchorY: 0.2, scaleY: 1.6 });
      paint.at(-56, -38, { rotation: sway * side, scale: 0.9 }, () => drawTray(paint, tray));
      if (seat === undefined) {
        const head = away ? 'minotaur/waiter-back' : (`minotaur/waiter-${face}` as const);
        paint.sprite(head, 0, -76, { scale: HEAD_SCALE });
      } else {
        paint.panel({ x: -17, y: -42, w: 34, h: 27 }, seatLook(seat).color, 7, 3.5);
        drawPortrait(paint, seat, { x: 0, y: -72 }, PORTRAIT_SIZE, MOODS[face]);
      }
      const rotation = torch === undefined ? swing * 0.9 - 0.4 : -1.4;
      paint.sprite('minotaur/waiter-arm', 12, -38, { rotation, anchorY: 0.2 });
      if (torch !== undefined) {
        paint.sprite('minotaur/sconce', 42, -40);
        paint.sprite('minotaur/flame', 42, -64, { frame: torch });
      }
    },
  );
}

function drawTray(paint: Paint, tray: readonly Food[]): void {
  paint.sprite('minotaur/tray', 0, 0);
  for (const [place, { x, y }] of itemAt(STACKS, tray.length).entries()) {
    paint.icon(`minotaur/${itemAt(tray, place)}`, x, y, 50);
  }
}

/** Flat on his back, seeing stars. */
export function drawFallenWaiter(paint: Paint, side: number, clock: number): void {
  paint.oval(0, -2, 52, 11, '#1b153066');
  paint.at(0, 0, { scaleX: side }, () => {
    paint.sprite('minotaur/tunic', -26, -18, { frame: 1, rotation: 1.7, scale: 1.15 });
    paint.sprite('minotaur/waiter-dazed', 26, -26, { rotation: 0.5, scale: 1.1 });
    for (let star = 0; star < 3; star++) {
      const angle = clock / 9 + star * 2.1;
      paint.sprite('minotaur/star', 30 + Math.cos(angle) * 30, -68 + Math.sin(angle) * 9);
    }
  });
}

// The mouse and the cats are the same puppet of head, body, feet and tail, in different skins.
import type { Point } from '../../../sim/vector.ts';
import { drawPortrait, seatLook, type Mood } from '../../kit/seats.ts';
import type { Heading } from '../../maze/rules/grid.ts';
import type { Paint, SpriteName } from '../../view.ts';

type Facing = 'down' | 'up' | 'side';

/** Lengths are in world units, up from the ground. */
interface Skin {
  readonly heads: Readonly<Record<Facing, SpriteName>>;
  readonly bodies: Readonly<Record<Facing, SpriteName>>;
  readonly foot: SpriteName;
  readonly tail: SpriteName;
  readonly scale: number;
  /** Half the distance between its feet. */
  readonly stance: number;
  readonly bodyHeight: number;
  readonly headHeight: number;
  /** How far the head is ahead of the body, seen from the side. */
  readonly neck: number;
  /** Radians of its running cycle a tick. */
  readonly cadence: number;
}

export const MOUSE: Skin = {
  heads: {
    down: 'key-master/mouse-down',
    up: 'key-master/mouse-up',
    side: 'key-master/mouse-side',
  },
  bodies: {
    down: 'key-master/mouse-body-down',
    up: 'key-master/mouse-body-up',
    side: 'key-master/mouse-body-side',
  },
  foot: 'key-master/mouse-foot',
  tail: 'key-master/mouse-tail',
  scale: 1.14,
  stance: 5,
  bodyHeight: 12,
  headHeight: 32,
  neck: 2,
  cadence: 0.42,
};

export const CAT: Skin = {
  heads: { down: 'key-master/cat-down', up: 'key-master/cat-up', side: 'key-master/cat-side' },
  bodies: {
    down: 'key-master/cat-body',
    up: 'key-master/cat-body',
    side: 'key-master/cat-body-side',
  },
  foot: 'key-master/cat-paw',
  tail: 'key-master/cat-tail',
  scale: 1.05,
  stance: 12,
  bodyHeight: 16,
  headHeight: 34,
  neck: 11,
  cadence: 0.27,
};

export const GUARD_CAT: Skin = {
  ...CAT,
  heads: {
    down: 'key-master/guard-down',
    up: 'key-master/guard-up',
    side: 'key-master/guard-side',
  },
  bodies: {
    down: 'key-master/guard-body',
    up: 'key-master/guard-body',
    side: 'key-master/guard-body-side',
  },
  foot: 'key-master/guard-paw',
  tail: 'key-master/guard-tail',
  cadence: 0.2,
};

export interface Posture {
  readonly heading: Heading;
  readonly running: boolean;
  /** In ticks. */
  readonly clock: number;
  /** The head's second frame: wide eyes for the mouse, open jaws for the cat. */
  readonly excited?: boolean;
  /** A face to show instead, turned to the viewer. */
  readonly face?: SpriteName;
  /** Above 0 it is squat, and below 0 stretched. */
  readonly squash?: number;
  /** World units off the ground. */
  readonly hop?: number;
  readonly scale?: number;
  readonly alpha?: number;
  /** At a party, the seat that is dressed up as a mouse. */
  readonly guise?: Guise;
}

interface Guise {
  readonly seat: number;
  readonly mood: Mood;
}

/** From the middle of a tile down to where feet stand. */
export const FOOTING = 15;

export function drawPuppet(paint: Paint, skin: Skin, at: Point, posture: Posture): void {
  const { heading, running, clock, face, squash = 0, hop = 0, scale = 1, alpha } = posture;
  const facing = face ? 'down' : heading === 'left' || heading === 'right' ? 'side' : heading;
  const sideways = facing === 'side';
  const cycle = clock * skin.cadence;
  const swing = running ? Math.sin(cycle) : 0;
  const bounce = (lag: number): number =>
    running ? Math.abs(Math.cos(cycle - lag)) * 3.5 : Math.sin(clock * 0.09 - lag);

  const drawTail = (): void => {
    const x = facing === 'up' ? 2 : -skin.stance - (sideways ? 3 : 0);
    const rotation = Math.sin(clock * (running ? 0.3 : 0.07)) * 0.3 - (facing === 'up' ? 0.9 : 0);
    paint.sprite(skin.tail, x, -8 - bounce(0), { anchorX: 0.85, anchorY: 0.82, rotation });
  };
  const drawFoot = (side: number): void => {
    const x = sideways ? side * (skin.stance * 0.7 + swing * 8) : side * skin.stance;
    const lift = running ? Math.max(0, side * (sideways ? Math.cos(cycle) : swing)) * 6 : 0;
    paint.sprite(skin.foot, x, -2 - lift);
  };

  paint.at(at.x, at.y + FOOTING, { scale: skin.scale * scale, alpha }, () => {
    paint.oval(0, 1, skin.stance + 11, 5, '#0d0a1c66');
    const pose = {
      scaleX: (sideways && heading === 'left' ? -1 : 1) * (1 + squash),
      scaleY: 1 - squash,
    };
    paint.at(0, -hop, pose, () => {
      if (facing !== 'up') drawTail();
      drawFoot(-1);
      if (!sideways) drawFoot(1);
      paint.sprite(skin.bodies[facing], 0, -skin.bodyHeight - bounce(0));
      if (posture.guise)
        paint.oval(0, -13 - bounce(0), 14, 11, seatLook(posture.guise.seat).color, 2.4);
      if (sideways) drawFoot(1);
      const lean = sideways ? skin.neck + (running ? 2 : 0) : swing * 1.5;
      paint.at(lean, -skin.headHeight - bounce(0.6), { rotation: swing * 0.06 }, () => {
        if (posture.guise) drawInMouseEars(paint, posture.guise);
        else paint.sprite(face ?? skin.heads[facing], 0, 0, { frame: posture.excited ? 1 : 0 });
      });
      if (facing === 'up') drawTail();
    });
  });
}

function drawInMouseEars(paint: Paint, { seat, mood }: Guise): void {
  for (const side of [-1, 1]) {
    paint.oval(side * 17, -14, 11, 11, seatLook(seat).color, 2.4);
    paint.oval(side * 18, -15, 6, 6, '#ffc9d2');
  }
  drawPortrait(paint, seat, { x: 0, y: 0 }, 46, mood);
}

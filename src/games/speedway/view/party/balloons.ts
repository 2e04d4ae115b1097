// A wrecked driver floats up the road under a balloon, and drops tyres from it.
import { arc, easeInOut, easeOutBack } from '../../../../framework/ease.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { itemAt } from '../../../../sim/list.ts';
import { lerp } from '../../../../sim/math.ts';
import type { Point } from '../../../../sim/vector.ts';
import { drawPortrait, drawSeatBadge, seatLook } from '../../../kit/seats.ts';
import { stamp } from '../../../kit/stamp.ts';
import type { Paint } from '../../../view.ts';
import { isAloft, type Pack, type Racer } from '../../rules/party/state.ts';
import { BALLOON, TYRES } from '../../rules/party/tuning.ts';
import { fillShape } from '../road.ts';
import type { PackScene } from './racers.ts';

const BOUNCE = 130;
const SIGHT_DOTS = 7;
const STAGGER = 62;
/** From a driver's head down to the tyres. */
const SLING = 30;
const BOUNDS = { x: -33, y: -34, w: 66, h: 126 } as const;
/** Radians. It moves a driver by about a unit, and between steps the picture is only copied. */
const TILT_STEP = 0.02;

/** Two balloons often hunt one car, so each later one flies lower and neither hides the other. */
function heightOf({ racers }: Pack, seat: number): number {
  const order = ({ wreckedAt, slot }: Racer): number => (wreckedAt ?? Infinity) + slot / 10;
  const own = order(itemAt(racers, seat));
  return BALLOON.y - STAGGER * racers.filter((other) => order(other) < own).length;
}

/** Where the driver's head is, in the picture's axes. */
export function driverAt({ motion, alpha }: PackScene, pack: Pack, racer: Racer): Point {
  const { x, y } = itemAt(motion.racers, racer.seat).trail.at(alpha);
  if (racer.wreckedAt === null) return { x, y };
  const risen = easeInOut((pack.tick - racer.wreckedAt + alpha) / BALLOON.riseTicks);
  return { x, y: lerp(y, -heightOf(pack, racer.seat), risen) };
}

export function drawBalloon(scene: PackScene, pack: Pack, racer: Racer): void {
  const { paint, motion, clock, calm } = scene;
  const { seat } = racer;
  const { x, y } = driverAt(scene, pack, racer);
  const isUp = isAloft(racer, pack.tick);
  const sway = calm ? 0 : Math.sin(clock / 14 + seat) * 0.06;
  const pose = {
    rotation: Math.round((sway + itemAt(motion.racers, seat).lean) / TILT_STEP) * TILT_STEP,
    scale: easeOutBack((pack.tick - (racer.wreckedAt ?? 0)) / 16),
  };
  const isLoaded = isUp && racer.rechargeTicks === 0 && pack.phase.kind === 'racing';
  if (isLoaded) drawSight(paint, seat, { x, y });
  const mood = !isUp ? 'ouch' : isLoaded ? 'plain' : 'cheer';
  const draw = (): void => {
    if (isLoaded) paint.icon('speedway/tyres', 0, 44 + SLING, 32);
    drawEnvelope(paint, seat);
    drawPortrait(paint, seat, { x: 0, y: 44 }, 38, mood);
  };
  paint.at(x, y - 44, pose, () =>
    paint.cached(`speedway/balloon/${seat}`, BOUNDS, draw, { edition: mood }),
  );
}

function drawEnvelope(paint: Paint, seat: number): void {
  const { color } = seatLook(seat);
  fillShape(paint, [-22, 14, 22, 14, 8, 36, -8, 36], color, 3);
  paint.oval(0, -2, 30, 29, color, 3);
  paint.oval(0, -2, 15, 28, COLOR.cream, 2);
  drawSeatBadge(paint, seat, { x: 0, y: -2 }, 28);
}

/** Dots down the line that the tyres will take, for the one who aims and those who must dodge. */
function drawSight(paint: Paint, seat: number, { x, y }: Point): void {
  for (let dot = 0; dot < SIGHT_DOTS; dot++) {
    const radius = 6 - dot / 2;
    paint.oval(x, y + 64 + dot * 30, radius, radius, seatLook(seat).color, 1.5);
  }
}

export function drawTyres({ paint, alpha, calm, motion }: PackScene, pack: Pack): void {
  const behind = motion.stepped ? (1 - alpha) * TYRES.closing * pack.pace : 0;
  for (const { seat, x, y } of pack.tyres) {
    const at = { x, y: Math.max(-y - behind, SLING - heightOf(pack, seat)) };
    const bounces = (BALLOON.y + at.y) / BOUNCE;
    const hop = calm ? 0 : arc(bounces % 1) / (1 + bounces);
    stamp(paint, `speedway/tyre ring/${seat}`, at, 64, (still) => {
      still.oval(0, 0, 29, 29, COLOR.cream, 3);
      still.oval(0, 0, 25, 25, seatLook(seat).color);
    });
    paint.icon('speedway/tyres', x, at.y - 3 - hop * 20, 50 + hop * 20);
  }
}

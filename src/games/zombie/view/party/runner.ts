// A seat's animal in a running vest, alive or dead. Its feet are at the origin.
import { COLOR } from '../../../../framework/theme.ts';
import { lerp } from '../../../../sim/math.ts';
import { drawPortrait, seatLook, type Mood } from '../../../kit/seats.ts';
import { stamp } from '../../../kit/stamp.ts';
import type { Paint } from '../../../view.ts';
import { drawLimb } from '../puppet.ts';

/** To the top of the head, in the units that it is drawn in. */
export const RUNNER_HEIGHT = 330;
const HEAD = 190;
const HIPS = -78;
const SHOULDERS = -158;
const FUR = [COLOR.orange, '#9aa0c4', '#ffdf6b', COLOR.lime];
const GRAVE_TINT = '#4f8f6aa0';
const SIDES = [-1, 1] as const;

export interface RunnerPose {
  readonly seat: number;
  readonly mood: Mood;
  /** Radians of the run. */
  readonly gait: number;
  /** From 0 to 1: hands above the head. */
  readonly raise: number;
  readonly isDead?: boolean;
}

export function drawRunner(paint: Paint, pose: RunnerPose): void {
  const { seat, gait, isDead } = pose;
  const { color, letters } = seatLook(seat);
  const sway = Math.sin(gait);
  const bob = -Math.abs(sway) * (isDead ? 5 : 16);
  for (const side of SIDES) drawLeg(paint, side, bob, pose);
  paint.at(sway * (isDead ? 12 : 4), bob, {}, () => {
    const vest = { x: -52, y: SHOULDERS - 18, w: 104, h: HIPS - SHOULDERS + 30 };
    paint.panel(vest, color, 30, 8);
    paint.panel({ x: 26, y: vest.y + 14, w: 18, h: vest.h - 26 }, '#1b153030', 9, 0);
    paint.text(String(seat + 1), 0, HIPS - 30, { size: 76, color: letters, plain: true });
    for (const side of SIDES) drawArm(paint, side, pose);
    const head = { x: 0, y: HEAD / 2 - RUNNER_HEIGHT - 4 };
    if (isDead)
      stamp(paint, `zombie/dead/${seat}`, head, HEAD + 8, (still) => drawDeadHead(still, seat));
    else drawPortrait(paint, seat, { ...head, x: sway * 7 }, HEAD, pose.mood);
  });
}

function skinOf({ seat, isDead }: RunnerPose): string {
  return (!isDead && FUR[seat]) || COLOR.lime;
}

function drawLeg(paint: Paint, side: number, bob: number, pose: RunnerPose): void {
  const lift = Math.max(0, Math.sin(pose.gait) * side) * (pose.isDead ? 0.4 : 1);
  const foot = { x: side * 28, y: -lift * 46 };
  const knee = { x: side * (30 + lift * 22), y: (HIPS + foot.y) / 2 - 16 };
  drawLimb(
    paint,
    [{ x: side * 24, y: HIPS + bob }, knee, { ...foot, y: foot.y - 24 }],
    skinOf(pose),
    22,
  );
  paint.sprite(pose.isDead ? 'zombie/foot-bare' : 'zombie/foot-trainer', foot.x, foot.y, {
    scale: 0.8 + lift * 0.2,
    scaleX: side,
    anchorX: 0.4,
    anchorY: 0.92,
  });
}

function drawArm(paint: Paint, side: number, pose: RunnerPose): void {
  const { gait, raise, isDead } = pose;
  const swing = -Math.sin(gait) * side;
  const low = isDead ? SHOULDERS + swing * 10 : SHOULDERS + 34 - swing * 30;
  const hand = {
    x: side * lerp(isDead ? 92 : 76, 112, raise),
    y: lerp(low, SHOULDERS - 96 + swing * 14, raise),
  };
  const elbow = { x: side * 100, y: lerp(SHOULDERS + (isDead ? -30 : 40), SHOULDERS, raise) };
  drawLimb(paint, [{ x: side * 46, y: SHOULDERS + 10 }, elbow, hand], skinOf(pose), 20);
  if (!isDead) paint.oval(hand.x, hand.y, 19, 19, skinOf(pose), 6);
  else
    paint.sprite('zombie/hand-green', hand.x, hand.y, {
      scale: 0.85,
      scaleX: side,
      rotation: -side * raise * 2.7,
      anchorY: 0.27,
    });
}

/** For a cache of its own, since the tint goes over all that the canvas holds. */
function drawDeadHead(paint: Paint, seat: number): void {
  drawPortrait(paint, seat, { x: 0, y: 0 }, HEAD, 'plain');
  paint.ctx.globalCompositeOperation = 'source-atop';
  paint.fill({ x: -HEAD, y: -HEAD, w: 2 * HEAD, h: 2 * HEAD }, GRAVE_TINT);
  paint.ctx.globalCompositeOperation = 'source-over';
  paint.icon('zombie/mouth-gap', 0, 56, 78);
}

// A pursuer is a few sprites joined by drawn limbs, so any posture blends into any other.
import type { Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { lerp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Paint } from '../../view.ts';
import type { Costume } from './costumes.ts';
import type { Spot } from './lens.ts';
import type { Posture } from './poses.ts';

export interface Puppet {
  readonly costume: Costume;
  readonly posture: Posture;
  /** Radians of the walk. It follows the ground covered, so the feet never skate. */
  readonly gait: number;
  /** Ticks, for what moves even when it stands still. */
  readonly clock: number;
  /** From 0, standing on the road, to 1, buried under it. */
  readonly sunk: number;
}

/** In the sprites' own units, up from the ground or from the hips. */
const HEIGHT = 440;
const LEG = 128;
const SHOULDER = 112;
const CHIN = 122;
const OUTLINE = 5.5;
/** A turned sprite costs three times an upright one, so a lurch this slight is a shift instead. */
const STIFF_LURCH = 0.05;
const SIDES = [-1, 1] as const;

/** All that a puppet on its feet can reach. */
export function boundsAt({ x, y, size }: Spot): Rect {
  return { x: x - size * 0.67, y: y - size * 1.3, w: size * 1.34, h: size * 1.37 };
}

export function drawPuppet(paint: Paint, { x, y, size }: Spot, puppet: Puppet): void {
  const { sunk, posture } = puppet;
  paint.at(x, y, { scale: size / HEIGHT }, () => {
    paint.oval(4, -2, 112 * (1 - sunk), 19 * (1 - sunk), '#1b153070');
    paint.at(0, 0, {}, () => {
      if (sunk > 0) {
        paint.traceBox({ x: -HEIGHT, y: -2 * HEIGHT, w: 2 * HEIGHT, h: 2 * HEIGHT }, 0);
        paint.ctx.clip();
      }
      const pose = { rotation: posture.topple * 1.15 };
      paint.at(-posture.topple * 70, sunk * HEIGHT * 1.2, pose, () => drawFigure(paint, puppet));
    });
    if (sunk > 0) {
      const heap = Math.min(1, sunk * 6);
      paint.sprite('zombie/mound', 0, 16, { scale: 1.9, scaleY: heap, anchorY: 1 });
    }
  });
}

function drawFigure(paint: Paint, puppet: Puppet): void {
  const { costume, posture, gait, clock } = puppet;
  const sway = Math.sin(gait);
  const hips = {
    x: -sway * 9 + Math.sin(clock * 1.3) * 5 * posture.shiver,
    y: -LEG + posture.crouch * 52 - Math.abs(sway) * 9,
  };
  const lean = -sway * costume.lurch;
  const isStiff = costume.lurch <= STIFF_LURCH;
  const torso = { rotation: isStiff ? 0 : lean, scaleY: 1 - posture.crouch * 0.08 };
  if (costume.cape) drawCape(paint, costume.cape, hips, puppet);
  for (const side of SIDES) drawLeg(paint, side, hips, puppet);
  paint.at(hips.x + (isStiff ? lean * SHOULDER : 0), hips.y, torso, () => {
    for (const side of SIDES) drawArm(paint, side, puppet);
    paint.sprite(costume.body, 0, -costume.hipsAt, { anchorY: 0 });
    drawHead(paint, puppet);
    for (const side of SIDES) drawHand(paint, side, puppet);
  });
}

export function drawLimb(
  paint: Paint,
  joints: readonly [Point, Point, Point],
  color: string,
  width: number,
): void {
  const { ctx } = paint;
  const [from, bend, to] = joints;
  ctx.lineCap = 'round';
  ctx.beginPath();
  ctx.moveTo(from.x, from.y);
  ctx.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  paint.strokePath(COLOR.ink, width + 2 * OUTLINE);
  paint.strokePath(color, width);
}

function drawLeg(
  paint: Paint,
  side: number,
  hips: Point,
  { costume, posture, gait }: Puppet,
): void {
  // One foot swings while the other stays planted and bears the weight.
  const lift = Math.max(0, Math.sin(gait) * side);
  const foot = { x: side * (36 + posture.crouch * 26), y: -lift * 34 - Math.cos(gait) * side * 5 };
  const knee = { x: side * (40 + lift * 26 + posture.crouch * 62), y: (hips.y + foot.y) / 2 - 14 };
  const hip = { x: hips.x + side * 27, y: hips.y };
  const ankle = { x: foot.x, y: foot.y - 40 };
  drawLimb(paint, [hip, knee, ankle], costume.trousers, costume.limbWidth * 1.2);
  paint.sprite(costume.feet[side < 0 ? 0 : 1], foot.x, foot.y, {
    scale: 1 + lift * 0.14,
    scaleX: side,
    rotation: side * lift * 0.3,
    anchorX: 0.4,
    anchorY: 0.92,
  });
}

function wristOf(side: number, { costume, posture, gait, clock }: Puppet): Point {
  const { raise, grab, crouch } = posture;
  const swing = Math.sin(gait + 0.8) * side * 14 + Math.sin(clock / 13 + side) * 5;
  return {
    x: side * (costume.shoulders + 46 + grab * 20 + raise * 22),
    y: lerp(-SHOULDER + 14 + crouch * 76, -SHOULDER - 112, raise) + swing,
  };
}

function drawArm(paint: Paint, side: number, puppet: Puppet): void {
  const { shoulders, sleeve, limbWidth } = puppet.costume;
  const { raise } = puppet.posture;
  const wrist = wristOf(side, puppet);
  const shoulder = { x: side * shoulders * 0.85, y: -SHOULDER };
  const elbow = { x: wrist.x + side * 4, y: lerp(-SHOULDER - 30, -SHOULDER - 6, raise) };
  drawLimb(paint, [shoulder, elbow, wrist], sleeve, limbWidth);
}

function drawHand(paint: Paint, side: number, puppet: Puppet): void {
  const { costume, posture, clock } = puppet;
  const { x, y } = wristOf(side, puppet);
  const flex = Math.sin(clock / 9 + side * 2);
  if (costume.tool && side > 0) {
    const rotation = 0.2 - posture.raise * 0.9 + posture.grab * 0.5;
    paint.sprite(costume.tool, x, y + 12, { scale: 1.3, rotation, anchorY: 0.7 });
  }
  paint.sprite(costume.hand, x, y, {
    scale: 0.92 + posture.grab * 0.5,
    scaleX: side,
    scaleY: 1 + flex * 0.06,
    rotation: -side * (posture.raise * 2.7 + posture.grab * 0.3 + flex * 0.08),
    anchorY: 0.27,
  });
}

function drawHead(paint: Paint, { costume, posture, gait, clock }: Puppet): void {
  const { crouch, grab, gape, shiver } = posture;
  // The head lolls a moment behind the body.
  const rotation =
    Math.sin(gait - 1.1) * costume.lurch * 1.3 + Math.sin(clock * 0.9) * 0.06 * shiver;
  paint.at(0, -CHIN + crouch * 34 + grab * 10, { rotation, scale: 1 + grab * 0.12 }, () => {
    paint.sprite(costume.head, 0, 7, { anchorY: 1 });
    const chewing = 0.62 + Math.sin(clock / 11) * 0.14;
    paint.sprite(costume.mouth, 0, -56, {
      scaleX: 0.9,
      scaleY: lerp(chewing, 1.12, gape),
      anchorY: 0,
    });
  });
}

function drawCape(paint: Paint, color: string, hips: Point, { posture, clock }: Puppet): void {
  const { ctx } = paint;
  const spread = 135 + 70 * Math.max(posture.raise, posture.grab);
  const scallops = 6;
  ctx.beginPath();
  ctx.moveTo(hips.x - 55, hips.y - SHOULDER - 14);
  for (let point = 0; point <= scallops; point++) {
    const x = lerp(-spread, spread, point / scallops);
    const y = -30 - Math.abs(x) * 0.16 + Math.sin(clock / 8 + point * 1.4) * 9;
    ctx.quadraticCurveTo(
      point === 0 ? x : x - spread / scallops,
      y - (point === 0 ? 130 : 34),
      x,
      y,
    );
  }
  ctx.quadraticCurveTo(spread, -180, hips.x + 55, hips.y - SHOULDER - 14);
  paint.fillPath(color, OUTLINE);
}

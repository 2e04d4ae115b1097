// The four cars, with their drivers' heads in the wind, and what is left of them after a wreck.
import { arc, easeOut, easeOutBack } from '../../../../framework/ease.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { itemAt } from '../../../../sim/list.ts';
import { progress } from '../../../../sim/math.ts';
import { TAU } from '../../../../sim/trig.ts';
import type { Point } from '../../../../sim/vector.ts';
import { leaderOf } from '../../../kit/party/standings.ts';
import { drawCrown } from '../../../kit/party/tags.ts';
import { drawPortrait, drawSeatBadge, type Mood } from '../../../kit/seats.ts';
import type { Paint } from '../../../view.ts';
import { isRecovering, type Pack, type Racer } from '../../rules/party/state.ts';
import { SHOVE } from '../../rules/party/tuning.ts';
import { drawBeam, drawGlow } from '../light.ts';
import { SIDES } from '../road.ts';
import type { RoadScene } from '../scene.ts';
import { GAIN_TICKS, type PackMotion } from './motion.ts';

export interface PackScene extends RoadScene {
  readonly motion: PackMotion;
}

const HEAD = 42;
const SPIN_TICKS = 44;
const WINCE_TICKS = 36;
const WRECK_TICKS = 70;

function moodOf({ phase, tick }: Pack, racer: Racer): Mood {
  if (racer.wreckedAt !== null) return 'ouch';
  if (phase.kind === 'flag' || phase.kind === 'over' || racer.lungeTicks > 0) return 'cheer';
  const isShaken = racer.shoved !== null && tick - racer.shoved.at < WINCE_TICKS;
  return isShaken || isRecovering(racer, tick) ? 'ouch' : 'plain';
}

/** A pool of light under each person's car, and headlamps by night. */
export function drawLights(scene: PackScene, pack: Pack, { seat }: Racer): void {
  const { paint, motion, alpha, lamps } = scene;
  const { x, y } = itemAt(motion.racers, seat).trail.at(alpha);
  if (lamps > 0.2) paint.at(0, 0, { alpha: lamps }, () => drawBeam(paint, x, y - 34, 240));
  if (pack.people.includes(seat)) drawGlow(paint, x, y, 80, '#fff4dcb0');
}

export function drawRacer(scene: PackScene, pack: Pack, racer: Racer): void {
  const { paint, motion, alpha, clock, calm } = scene;
  const { seat, dentedAt } = racer;
  const { trail, lean } = itemAt(motion.racers, seat);
  const at = trail.at(alpha);
  const spun = dentedAt === null || calm ? 1 : (pack.tick - dentedAt + alpha) / SPIN_TICKS;
  const pose = {
    rotation: lean + easeOut(spun) * TAU,
    scale: 1 + 0.3 * arc(spun),
    scaleX: racer.dazedTicks > 0 ? 0.82 : 1,
    alpha: isRecovering(racer, pack.tick) ? 0.62 : 1,
  };
  if (racer.lungeTicks > 0) {
    for (const back of [3, 1.5]) {
      const ghost = { frame: seat, rotation: lean, alpha: 0.5 / back };
      paint.sprite('speedway/racer', at.x - racer.slide * back * 1.6, at.y, ghost);
    }
  }
  paint.at(at.x, at.y, pose, () => {
    if (racer.rechargeTicks === 0 && pack.pace > 0) drawFlames(paint, clock + seat);
    paint.sprite('speedway/racer', 0, 0, { frame: seat });
    drawSeatBadge(paint, seat, { x: 0, y: 33 }, 28);
  });
  // The head stays upright, and lags behind a swerve.
  const head = { x: at.x - lean * 22, y: at.y - 4 };
  drawPortrait(paint, seat, head, HEAD, moodOf(pack, racer));
  if (leaderOf(pack.points) === seat) drawCrown(paint, { ...head, y: head.y - 26 }, 30, -lean);
  drawTail(paint, at, racer);
}

/** The exhausts burn while a shove is ready. */
function drawFlames(paint: Paint, clock: number): void {
  for (const side of SIDES) {
    const scaleY = 0.75 + 0.15 * Math.sin(clock * 1.7 + side);
    paint.sprite('speedway/flame', side * 17, 42, { anchorY: 0, scaleX: 0.8, scaleY });
  }
}

/** A heart while the car can take a crash, and under it the shove coming back. */
function drawTail(paint: Paint, { x, y }: Point, { dentedAt, rechargeTicks }: Racer): void {
  if (dentedAt === null) paint.icon('speedway/heart', x, y + 59, 22);
  if (rechargeTicks === 0) return;
  const share = 1 - progress(rechargeTicks, 0, SHOVE.rechargeTicks);
  paint.fill({ x: x - 21, y: y + 72, w: 42, h: 9 }, COLOR.ink);
  paint.fill({ x: x - 19, y: y + 74, w: 38 * share, h: 5 }, COLOR.gold);
}

export function drawGain({ paint, motion, alpha, t }: PackScene, seat: number, at: Point): void {
  const { points, age } = itemAt(motion.racers, seat).gain;
  if (age >= GAIN_TICKS) return;
  const pose = {
    scale: easeOutBack((age + alpha) / 10),
    alpha: Math.min(1, (GAIN_TICKS - age) / 10),
  };
  paint.at(at.x, at.y - 20 * easeOut(age / GAIN_TICKS), pose, () => {
    paint.text(t('+{points}', { points }), 0, 0, { size: 38, color: COLOR.gold });
  });
}

/** The empty car tumbles away down the road. */
export function drawWreck(scene: PackScene, { tick }: Pack, { seat, y, wreckedAt }: Racer): void {
  const { paint, motion, alpha, calm } = scene;
  const { wreckX } = itemAt(motion.racers, seat);
  const age = tick - (wreckedAt ?? 0) + alpha;
  if (wreckX === undefined || age > WRECK_TICKS) return;
  paint.sprite('speedway/racer', wreckX, age * age * 0.14 - y, {
    frame: seat,
    rotation: calm ? 0.5 : age * 0.25,
    scale: calm ? 1 : 1 + 0.4 * arc(age / 30),
    alpha: 1 - progress(age, WRECK_TICKS / 2, WRECK_TICKS),
  });
  if (age < 14) paint.icon('speedway/bang', wreckX, -y - 30, 150 * arc(0.3 + age / 20));
}

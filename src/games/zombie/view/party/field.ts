// The road: the horde, the runners before it, and what hangs over them.
import { arc } from '../../../../framework/ease.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { wholeOf } from '../../../../framework/viewport.ts';
import { itemAt } from '../../../../sim/list.ts';
import { lerp, progress } from '../../../../sim/math.ts';
import { placesOf } from '../../../../sim/places.ts';
import { leaderOf } from '../../../kit/party/standings.ts';
import { drawCrown } from '../../../kit/party/tags.ts';
import { seatLook, type Mood } from '../../../kit/seats.ts';
import type { Stage } from '../../../view.ts';
import { isLoaded, type Runner, type Stampede } from '../../rules/party/state.ts';
import { HORDE } from '../../rules/party/tuning.ts';
import { COSTUMES } from '../costumes.ts';
import { depthAtShare, project, type Spot } from '../lens.ts';
import { blend, POUNCE, RAGE, WALK } from '../poses.ts';
import { HAZE } from '../roadside.ts';
import { drawScene, type Figure } from '../scene.ts';
import { isInDanger } from './danger.ts';
import type { StampedeLayout } from './layout.ts';
import type { StampedeMotion } from './motion.ts';
import { drawRunner, RUNNER_HEIGHT } from './runner.ts';

/** One frame's worth of what everything in the party's view needs. */
export interface Frame {
  readonly stage: Stage;
  readonly state: Stampede;
  readonly layout: StampedeLayout;
  readonly motion: StampedeMotion;
  readonly alpha: number;
  readonly clock: number;
  /** Goes up with each tick that is drawn. */
  readonly shown: number;
}

/** A runner's height, in pursuer heights. */
export const STATURE = 0.4;
/** The size of a runner that the horde has reached, as a share of the nearest one's. */
const FARTHEST = 0.58;
const GATE_DEPTH = 3.4;
const GLOOM_DEPTH = 7;
/** The horde fills an upright screen's width, and hides what is farther until it sinks. */
const SIGHT_PAST_HORDE = 22;
export const DRAGGED_TICKS = 24;
const FALL_TICKS = 26;
/** As in a cartoon's background. By frames and not ticks, or a slow one would have more to pose. */
const FRAMES_A_POSE = 4;
const { shambler, tackler, digger, bride, skeleton, baron } = COSTUMES;
const CROWD = [
  [baron, 0, 14],
  [bride, -0.7, 13],
  [skeleton, 0.7, 13.2],
  [tackler, -1.3, 11.6],
  [digger, 1.3, 11.8],
  [shambler, -2, 12.6],
  [shambler, 2, 13],
] as const;

/** Equal leads are equal distances down the screen, so that places can be read at a glance. */
function shareOf(frame: Frame, seat: number): number {
  // The dead stand at exactly one depth, so that their heads can be cached.
  if (isUndead(frame.state, itemAt(frame.state.runners, seat))) return FARTHEST;
  const lead = itemAt(frame.motion.runners, seat).lead.at(frame.alpha);
  return lerp(FARTHEST, 1, progress(lead, 0, HORDE.maxLead));
}

/** Lanes run straight up the screen. If they met at the horizon, a leader would hide the rest. */
export function spotOf(frame: Frame, seat: number): Spot {
  const { lens, lanes } = frame.layout;
  const share = shareOf(frame, seat);
  return project(lens, itemAt(lanes, seat).across / share, depthAtShare(share));
}

/** Dawn cures them. */
function isUndead({ phase, tick }: Stampede, { caughtAt }: Runner): boolean {
  return caughtAt !== null && tick - caughtAt >= DRAGGED_TICKS && phase.kind !== 'over';
}

export function drawField(frame: Frame): void {
  const { stage, state, layout, motion, alpha, clock } = frame;
  const { phase, chase, runners } = state;
  const shut = progress(phase.age + alpha, 6, 18);
  const seats = runners.map((runner) => ({
    depth: depthAtShare(shareOf(frame, runner.seat)),
    draw: () => drawSeat(frame, runner),
  }));
  drawScene(stage.paint, wholeOf(stage.viewport), layout.lens, {
    travel: motion.horde.at(alpha) * 2 + chase * 47,
    clock,
    sight: stage.viewport.upright ? lerp(SIGHT_PAST_HORDE, HAZE.to, sunkOf(motion)) : HAZE.to,
    figures: crowd(frame),
    gate: phase.kind === 'gate' ? { depth: GATE_DEPTH, shut } : undefined,
    others:
      phase.kind === 'over'
        ? seats
        : [...seats, { depth: GLOOM_DEPTH, draw: () => drawGloom(frame) }],
  });
}

/** Sets the horde back, so that the runners stand out from it. */
function drawGloom({ stage: { paint, viewport }, layout: { lens } }: Frame): void {
  const top = lens.horizon - lens.reach * 0.4;
  const band = { x: -20, y: top, w: viewport.width + 40, h: lens.reach * 0.78 };
  paint.cached('zombie/gloom', band, (still) => {
    const gloom = still.ctx.createLinearGradient(0, top, 0, top + band.h);
    ['00', '68', '90', 'b0', '00'].forEach((alpha, stop) =>
      gloom.addColorStop(stop / 4, COLOR.night + alpha),
    );
    still.fill(band, gloom);
  });
}

function sunkOf({ overAge }: StampedeMotion): number {
  return progress(overAge, 10, 110);
}

/** It reaches out as a grab draws near, rages at the gate, and sinks at dawn. */
function crowd({ state: { phase, grabTicks }, motion, alpha, clock, shown }: Frame): Figure[] {
  const hunger = phase.kind === 'chase' ? progress(grabTicks, HORDE.warningTicks, 0) : 0;
  const isShutOut = phase.kind === 'gate' || phase.kind === 'over';
  return CROWD.map(([costume, across, depth], index) => ({
    costume,
    across,
    depth,
    take: `${phase.kind}/${Math.floor((shown + index) / FRAMES_A_POSE)}`,
    posture: isShutOut ? RAGE : blend(WALK, POUNCE, hunger),
    gait: motion.horde.at(alpha) * 3 + index * 1.3,
    clock: clock + index * 17,
    sunk: sunkOf(motion),
  }));
}

function moodOf({ state, motion }: Frame, runner: Runner): Mood {
  const isHurt = motion.since(runner.seat, 'stumble', 'trip') < FALL_TICKS || runner.mud > 0;
  if (state.phase.kind === 'over')
    return placesOf(state.points)[runner.seat] === 1 ? 'cheer' : 'plain';
  if (runner.caughtAt !== null) return 'ouch';
  if (state.phase.kind === 'gate') return 'cheer';
  if (isHurt || isInDanger(state, runner)) return 'ouch';
  return motion.since(runner.seat, 'bowl') < FALL_TICKS ? 'cheer' : 'plain';
}

function drawSeat(frame: Frame, runner: Runner): void {
  const { stage, state, motion, alpha, clock } = frame;
  const { paint, calm } = stage;
  const { seat } = runner;
  const isDead = isUndead(state, runner);
  const spot = spotOf(frame, seat);
  const mood = moodOf(frame, runner);
  const fall =
    isDead || calm ? 0 : arc((motion.since(seat, 'stumble', 'trip') + alpha) / FALL_TICKS);
  const hasWon = mood === 'cheer' && state.phase.kind !== 'chase';
  const hop = calm
    ? 0
    : hasWon
      ? Math.abs(Math.sin(clock / 7)) * 50
      : arc(motion.since(seat, 'trip') / FALL_TICKS) * 70;
  const raise = isDead ? Number(isLoaded(runner)) : Number(mood !== 'plain');
  const gait = itemAt(motion.runners, seat).gait.at(alpha) * (isDead ? 1.5 : Math.PI);
  paint.at(spot.x, spot.y, { scale: (spot.size * STATURE) / RUNNER_HEIGHT }, () => {
    drawFooting(frame, runner);
    paint.at(0, -hop, { rotation: fall * (seat % 2 ? 0.7 : -0.7), scaleY: 1 - fall * 0.2 }, () => {
      drawRunner(paint, { seat, mood, gait, raise, isDead });
      if (isDead && isLoaded(runner)) paint.icon('zombie/mud', 112, -300, 120);
      if (runner.mud > 0) paint.icon('zombie/mud', 0, -246, 90 + runner.mud * 26);
      if (leaderOf(state.points) === seat)
        drawCrown(paint, { x: -14, y: -RUNNER_HEIGHT - 8 }, 104, -0.15);
    });
  });
}

/** A person stands in a bright ring, and a bot on a plain shadow. */
function drawFooting({ stage: { paint }, state }: Frame, { seat }: Runner): void {
  if (!state.people.includes(seat)) {
    paint.oval(0, -4, 92, 22, '#1b153070');
    return;
  }
  paint.oval(0, -4, 126, 36, COLOR.cream, 6);
  paint.oval(0, -4, 104, 26, seatLook(seat).color);
}

// The road: the horde, the runners before it, and what hangs over them.
import { arc, easeOut, easeOutBack } from '../../../../framework/ease.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { wholeOf } from '../../../../framework/viewport.ts';
import { itemAt } from '../../../../sim/list.ts';
import { lerp, progress } from '../../../../sim/math.ts';
import { leaderOf } from '../../../kit/party/standings.ts';
import { drawCrown } from '../../../kit/party/tags.ts';
import { seatLook, type Mood } from '../../../kit/seats.ts';
import type { Stage } from '../../../view.ts';
import { isLoaded, type Runner, type Stampede } from '../../rules/party/state.ts';
import { HORDE } from '../../rules/party/tuning.ts';
import { COSTUMES } from '../costumes.ts';
import { depthAtShare, project, type Spot } from '../lens.ts';
import { blend, POUNCE, RAGE, WALK } from '../poses.ts';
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
}

/** A runner's height, in pursuer heights. */
export const STATURE = 0.4;
/** The size of a runner that the horde has reached, as a share of the nearest one's. */
const FARTHEST = 0.5;
const GATE_DEPTH = 4;
const DRAGGED_TICKS = 24;
const FALL_TICKS = 26;
const { shambler, tackler, digger, bride, skeleton, baron } = COSTUMES;
const CROWD = [
  [baron, 0, 14],
  [bride, -0.62, 12.4],
  [skeleton, 0.64, 12.6],
  [tackler, -1.08, 10.4],
  [digger, 1.08, 10.6],
  [shambler, 0.3, 18],
] as const;

/** Equal leads are equal distances down the screen, so that places can be read at a glance. */
function depthOf({ motion, alpha }: Frame, seat: number): number {
  const lead = itemAt(motion.runners, seat).lead.at(alpha);
  return depthAtShare(lerp(FARTHEST, 1, progress(lead, 0, HORDE.maxLead)));
}

export function spotOf(frame: Frame, seat: number): Spot {
  const { lens, lanes } = frame.layout;
  return project(lens, itemAt(lanes, seat).across, depthOf(frame, seat));
}

export function drawField(frame: Frame): void {
  const { stage, state, layout, motion, alpha, clock } = frame;
  const { phase, chase, runners } = state;
  const shut = phase.kind === 'over' ? 1 : progress(phase.age + alpha, 6, 18);
  drawScene(stage.paint, wholeOf(stage.viewport), layout.lens, {
    travel: motion.horde.at(alpha) * 2 + chase * 47,
    clock,
    figures: crowd(frame),
    gate: phase.kind === 'gate' || phase.kind === 'over' ? { depth: GATE_DEPTH, shut } : undefined,
    others: runners.map((runner) => ({
      depth: depthOf(frame, runner.seat),
      draw: () => drawSeat(frame, runner),
    })),
  });
}

/** It reaches out as a grab draws near, rages at the gate, and sinks at dawn. */
function crowd({ state: { phase, grabTicks }, motion, alpha, clock }: Frame): Figure[] {
  const hunger = phase.kind === 'chase' ? progress(grabTicks, HORDE.warningTicks, 0) : 0;
  const isShutOut = phase.kind === 'gate' || phase.kind === 'over';
  return CROWD.map(([costume, across, depth], index) => ({
    costume,
    across,
    depth,
    posture: isShutOut ? RAGE : blend(WALK, POUNCE, hunger),
    gait: motion.horde.at(alpha) * 3 + index * 1.3,
    clock: clock + index * 17,
    sunk: progress(motion.overAge, 10, 110),
  }));
}

function moodOf({ state, motion }: Frame, runner: Runner): Mood {
  const isHurt = motion.since(runner.seat, 'stumble', 'trip') < FALL_TICKS || runner.mud > 0;
  if (runner.caughtAt !== null) return 'ouch';
  if (state.phase.kind === 'gate' || state.phase.kind === 'over') return 'cheer';
  if (isHurt || isInDanger(state, runner)) return 'ouch';
  return motion.since(runner.seat, 'bowl') < FALL_TICKS ? 'cheer' : 'plain';
}

function drawSeat(frame: Frame, runner: Runner): void {
  const { stage, state, motion, alpha, clock } = frame;
  const { paint, calm } = stage;
  const { seat, caughtAt } = runner;
  const isDead = caughtAt !== null && state.tick - caughtAt >= DRAGGED_TICKS;
  const { lens, lanes } = frame.layout;
  // The dead stand at exactly one depth, so that their heads can be cached.
  const spot = isDead
    ? project(lens, itemAt(lanes, seat).across, depthAtShare(FARTHEST))
    : spotOf(frame, seat);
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

/** The horde's hand comes down over the hindmost, and drags off whoever is caught. */
export function drawHands(frame: Frame): void {
  const { stage, state, alpha, clock } = frame;
  for (const runner of state.runners) {
    const sinceCaught = state.tick - (runner.caughtAt ?? -Infinity) + alpha;
    const isDragged = sinceCaught < DRAGGED_TICKS;
    if (!isDragged && !isInDanger(state, runner)) continue;
    const { x, y, size } = spotOf(frame, runner.seat);
    const down = isDragged ? 1 : 0.5 * easeOut(1 - state.grabTicks / HORDE.warningTicks);
    const grope = stage.calm || isDragged ? 0 : Math.sin(clock / 4);
    const pose = {
      scale:
        (size / 270) * easeOutBack(isDragged ? 1 : (HORDE.warningTicks - state.grabTicks) / 12),
      rotation: grope * 0.14,
    };
    stage.paint.at(x, y - size * STATURE * lerp(1.62, 1, down), pose, () => {
      stage.paint.oval(0, 0, 50, 50, COLOR.red, 4);
      stage.paint.sprite('zombie/hand-green', 0, 2, { scaleY: 1 + grope * 0.08 });
    });
  }
}

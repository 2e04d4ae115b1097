// The two kinds of cat, and the signs that tell what each is about to do. Places are in tiles.
import { arc, easeOut, easeOutBack } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import type { Point } from '../../../sim/vector.ts';
import { corridor, STEP, type Maze } from '../../maze/rules/grid.ts';
import { TILE, toWorld } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import { isAttacking } from '../rules/chase/guard.ts';
import { isYawning } from '../rules/chase/hunter.ts';
import { isThrough, type Guard } from '../rules/chase/state.ts';
import { GUARD, YAWN_TICKS } from '../rules/chase/tuning.ts';
import { hunterTuningOf, isGauntlet, type State } from '../rules/state.ts';
import { floorOf } from './floors.ts';
import { isDown, type Moment } from './moment.ts';
import { CAT, drawPuppet, FOOTING, GUARD_CAT, type Posture } from './puppets.ts';
import { drawArc, drawStars } from './signs.ts';

const PAWPRINTS = 14;
/** The gauntlet's floors are crowded, so its cats leave more of them in view. */
const GAUNTLET_SCALE = 0.95;
/** From a cat's feet up to the sign over its head, in world units. */
const SIGN_HEIGHT = 78;

function scaleOf(state: State): number {
  return isGauntlet(state) ? GAUNTLET_SCALE : floorOf(state.level).catScale;
}

/** A cat's fur is the walls' grey, so it has a pale rim, and this pool of shade sets the rim off. */
export function drawHalo(paint: Paint, { x, y }: Point, scale: number): void {
  paint.sprite('key-master/halo', x, y - 12 * scale, { scale: 2.7 * scale });
}

function gloat({ clock, phaseAge }: Moment): Partial<Posture> {
  return { hop: 22 * easeOut(phaseAge / 8) + Math.abs(Math.sin(clock * 0.2)) * 4, running: false };
}

export function drawHunter(paint: Paint, tile: Point, moment: Moment): void {
  const { state, clock, isHalted } = moment;
  const { hunter, phase } = state;
  const [at, scale] = [toWorld(tile), scaleOf(state)];
  const running = hunter.moving && phase.kind === 'chase' && !isHalted;
  drawHalo(paint, at, scale);
  drawPuppet(paint, CAT, at, { heading: hunter.heading, running, clock, scale, ...lookOf(moment) });
  if (phase.kind !== 'ready' && phase.kind !== 'chase') return;
  drawHunterSign(paint, { x: at.x, y: at.y + FOOTING - SIGN_HEIGHT * scale }, moment);
}

function lookOf(moment: Moment): Partial<Posture> {
  const { state, clock, since } = moment;
  const { hunter, phase } = state;
  const wasOutdone = isDown(state) && isGauntlet(state) && state.lostTo !== 'hunter';
  if (isThrough(state) || wasOutdone) return { face: 'key-master/cat-sulk' };
  if (isDown(state)) return { face: 'key-master/cat-smug', ...gloat(moment) };
  if (phase.kind === 'ready' || hunter.mind.kind === 'napping') {
    return { face: 'key-master/cat-nap', squash: 0.2 + Math.sin(clock * 0.15) * 0.03 };
  }
  const isClose = isGauntlet(state)
    ? hunter.tactic.kind === 'follow' && hunter.plan.length <= 3
    : state.inPeril;
  return {
    face: isYawning(hunter) ? 'key-master/cat-yawn' : undefined,
    squash: -0.22 * arc(Math.min(since('wake'), since('go')) / 12),
    excited: isClose && clock % 24 < 15,
  };
}

/** A dial that fills as it yawns and empties as it naps, or its bright idea. */
function drawHunterSign(paint: Paint, at: Point, { state, clock, since }: Moment): void {
  const { hunter, phase } = state;
  const { kind, ticksLeft } = hunter.mind;
  if (phase.kind === 'ready') {
    paint.sprite('key-master/snore', at.x + 14, at.y + 14 + Math.sin(clock * 0.1) * 3);
  } else if (kind === 'napping') {
    drawDial(paint, at, ticksLeft / hunterTuningOf(state).napTicks, true);
  } else if (isYawning(hunter)) {
    drawDial(paint, at, 1 - ticksLeft / YAWN_TICKS, false);
  } else if (hunter.tactic.kind === 'cut-off') {
    paint.sprite('key-master/idea', at.x, at.y - 2, { scale: easeOutBack(since('cut-off') / 10) });
  }
}

function drawDial(paint: Paint, at: Point, share: number, isAsleep: boolean): void {
  paint.oval(at.x, at.y, 16, 16, COLOR.ink);
  drawArc(paint, at, 12, share, isAsleep ? COLOR.sky : COLOR.mist, 4);
  paint.sprite('key-master/snore', at.x, at.y, { scale: isAsleep ? 0.95 : 0.6 });
}

/** The way that the hunter means to take to its ambush, stamped out ahead of it. */
export function drawPawprints(paint: Paint, { state, since }: Moment): void {
  const { hunter, phase } = state;
  if (hunter.tactic.kind !== 'cut-off' || phase.kind !== 'chase') return;
  let from: Point = hunter;
  for (const [index, tile] of hunter.plan.slice(0, PAWPRINTS).entries()) {
    const { x, y } = toWorld(tile);
    paint.sprite('key-master/pawprint', x, y + 2, {
      rotation: Math.atan2(tile.y - from.y, tile.x - from.x),
      scale: 1.25 * easeOutBack((since('cut-off') - index * 1.5) / 8),
    });
    from = tile;
  }
}

export function drawGuard(paint: Paint, guard: Guard, tile: Point, moment: Moment): void {
  const { state, clock } = moment;
  const { mind, heading, moving } = guard;
  const [at, scale] = [toWorld(tile), scaleOf(state)];
  const sign = { x: at.x, y: at.y + FOOTING - SIGN_HEIGHT * scale };
  const pose = (look: Partial<Posture>): void => {
    drawPuppet(paint, GUARD_CAT, at, { heading, running: moving, clock, scale, ...look });
  };
  drawHalo(paint, at, scale);
  if (state.phase.kind !== 'chase') {
    const isCaptor = isDown(state) && isGauntlet(state) && state.lostTo === 'guard';
    pose({ face: 'key-master/guard-down', running: false, ...(isCaptor && gloat(moment)) });
  } else if (mind.kind === 'dazed') {
    pose({ face: 'key-master/guard-dazed', squash: 0.2 });
    drawStars(paint, { x: at.x, y: at.y - 26 }, clock);
    drawDial(paint, sign, mind.ticksLeft / GUARD.dazedTicks, true);
  } else if (mind.kind === 'crouching') {
    const age = GUARD.crouchTicks - mind.ticksLeft;
    pose({ excited: true, running: true, clock: clock * 3, squash: 0.22 * easeOut(age / 10) });
    paint.sprite('key-master/alarm', sign.x, sign.y, { scale: 1.2 * easeOutBack(age / 8) });
  } else {
    pose(mind.kind === 'charging' ? { excited: true, clock: clock * 3 } : {});
  }
}

/** The corridor that a guard is about to charge down, in chevrons from it to the wall. */
export function drawLane(paint: Paint, guard: Guard, maze: Maze, { state }: Moment): void {
  if (!isAttacking(guard) || state.phase.kind !== 'chase') return;
  const age = guard.mind.kind === 'crouching' ? GUARD.crouchTicks - guard.mind.ticksLeft : Infinity;
  const rotation = Math.atan2(STEP[guard.heading].y, STEP[guard.heading].x);
  for (const [index, tile] of corridor(maze, guard, guard.heading).entries()) {
    const { x, y } = toWorld(tile);
    paint.at(x, y, { rotation, alpha: easeOut((age - index * 0.5) / 5) }, () => {
      paint.fill({ x: -TILE / 2, y: -18, w: TILE, h: 36 }, `${COLOR.orange}66`);
      paint.ctx.beginPath();
      paint.ctx.moveTo(-7, -12);
      paint.ctx.lineTo(7, 0);
      paint.ctx.lineTo(-7, 12);
      paint.strokePath(COLOR.sand, 6);
    });
  }
}

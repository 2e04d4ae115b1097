// The four waiters and their guest, and what the view remembers in order to move them smoothly.
import { arc, easeOut, easeOutBack } from '../../../../framework/ease.ts';
import { itemAt } from '../../../../sim/list.ts';
import { lerp } from '../../../../sim/math.ts';
import { TAU } from '../../../../sim/trig.ts';
import { distance, type Point } from '../../../../sim/vector.ts';
import { Trail } from '../../../kit/trail.ts';
import { CENTRE, CORNERS } from '../../../maze/rules/arena.ts';
import { STEP } from '../../../maze/rules/grid.ts';
import { isUp } from '../../../maze/rules/rivals.ts';
import { toWorld } from '../../../maze/view/camera.ts';
import { drawPersonMarks, drawSeatRing, drawStars } from '../../../maze/view/rival-marks.ts';
import type { Paint } from '../../../view.ts';
import type { RushState, RushWaiter } from '../../rules/party/state.ts';
import { CATCH, SPILL } from '../../rules/party/tuning.ts';
import { drawInHalo, drawSign, FOOTING } from '../characters.ts';
import { drawWaiter, type WaiterPose } from '../figures.ts';
import { drawAltar } from '../props.ts';

const SCALE = 0.66;
/** World units from the feet up to a person's mark. */
const MARK_HEIGHT = 92;
/** A caught waiter is tossed home through the air in the last of his daze. */
const TOSS_TICKS = 50;

interface Gait {
  trail: Trail;
  side: number;
  sway: number;
  stride: number;
}

export class Characters {
  readonly minotaur: Trail;
  private readonly gaits: Gait[];
  private stride = 0;
  private mind: string;
  private mindTicks = 60;

  constructor({ waiters, minotaur }: RushState) {
    this.minotaur = new Trail(minotaur);
    this.mind = minotaur.mind.kind;
    this.gaits = waiters.map(gaitOf);
  }

  /** So that he does not slide home across the maze. */
  putBack(waiter: RushWaiter): void {
    this.gaits[waiter.seat] = gaitOf(waiter);
  }

  tick({ waiters, minotaur }: RushState): void {
    this.minotaur.follow(minotaur);
    this.stride += this.minotaur.speed * 3;
    this.mindTicks = minotaur.mind.kind === this.mind ? this.mindTicks + 1 : 0;
    this.mind = minotaur.mind.kind;
    for (const waiter of waiters) {
      const gait = itemAt(this.gaits, waiter.seat);
      const across = STEP[waiter.heading].x;
      gait.trail.follow(waiter);
      gait.stride += gait.trail.speed * 4.4;
      gait.sway = lerp(gait.sway, waiter.moving ? (Math.sin(gait.stride) - across) * 0.2 : 0, 0.2);
      gait.side = across || gait.side;
    }
  }

  /** With the altar, behind which he steps up as he comes to it. */
  drawMinotaur(paint: Paint, { minotaur }: RushState, alpha: number, clock: number): void {
    const tile = this.minotaur.at(alpha);
    const at = toWorld({ x: tile.x, y: tile.y - 0.5 * Math.max(0, 1 - distance(tile, CENTRE)) });
    const isBehind = at.y < toWorld(CENTRE).y;
    const altar = toWorld({ x: CENTRE.x, y: CENTRE.y + 0.2 });
    if (!isBehind) drawAltar(paint, altar, clock);
    const { kind: mind } = minotaur.mind;
    const gait = minotaur.moving ? this.stride : undefined;
    drawInHalo(paint, at, { mind, heading: minotaur.heading, gait, clock }, this.mindTicks);
    if (isBehind) drawAltar(paint, altar, clock);
    drawSign(paint, at, mind, this.mindTicks + alpha);
  }

  /** From the back of the maze to its front, with people's marks over them all. */
  drawWaiters(paint: Paint, state: RushState, alpha: number, clock: number): void {
    const { people } = state;
    const figures = state.waiters
      .map((waiter) => ({ waiter, foot: this.footOf(waiter, alpha) }))
      .sort((a, b) => a.foot.y - b.foot.y);
    for (const { waiter, foot } of figures) {
      drawSeatRing(paint, waiter.seat, people.includes(waiter.seat), foot);
    }
    for (const { waiter, foot } of figures) this.drawOne(paint, state, waiter, foot, clock);
    const marks = figures
      .filter(({ waiter }) => people.includes(waiter.seat))
      .map(({ waiter, foot: { x, y } }) => ({
        seat: waiter.seat,
        x,
        y: y - MARK_HEIGHT - tossOf(waiter),
      }));
    drawPersonMarks(paint, marks);
  }

  private footOf(waiter: RushWaiter, alpha: number): Point {
    const here = itemAt(this.gaits, waiter.seat).trail.at(alpha);
    const [home, flown] = [itemAt(CORNERS, waiter.seat), flightOf(waiter)];
    const { x, y } = toWorld({ x: lerp(here.x, home.x, flown), y: lerp(here.y, home.y, flown) });
    return { x, y: y + FOOTING - 4 };
  }

  private drawOne(
    paint: Paint,
    state: RushState,
    waiter: RushWaiter,
    foot: Point,
    clock: number,
  ): void {
    const { seat, tray, moving, dazedTicks, isOut, safeTicks } = waiter;
    const { side, sway, stride } = itemAt(this.gaits, seat);
    const face = faceOf(state, waiter);
    const since = (isOut ? CATCH.outTicks : SPILL.dazeTicks) - dazedTicks;
    const reel = isOut
      ? 1.35 * easeOut(since / 10) * (1 - flightOf(waiter)) + TAU * flightOf(waiter)
      : Math.sin(since / 3) * 0.35 * (dazedTicks / SPILL.dazeTicks);
    const hop = face === 'glad' ? Math.abs(Math.sin(clock / 6)) * 10 : 0;
    const knock = isUp(waiter) ? 0 : arc(since / 16) * 22;
    const pose = {
      scale: SCALE,
      scaleY: safeTicks > 0 ? lerp(0.6, 1, easeOutBack((CATCH.safeTicks - safeTicks) / 12)) : 1,
      rotation: -side * reel,
    };
    const middle = foot.y - 32 - hop - knock - tossOf(waiter);
    paint.at(foot.x, middle + (isOut ? 14 : 0), pose, () => {
      paint.at(0, 50, {}, () =>
        drawWaiter(paint, { seat, face, side, gait: moving ? stride : undefined, tray, sway }),
      );
    });
    if (!isUp(waiter)) drawStars(paint, { x: foot.x, y: middle - 34 }, clock);
    if (safeTicks === 0 || state.phase !== 'serving') return;
    paint.at(foot.x, middle - 2, { alpha: Math.min(1, safeTicks / 30) }, () => {
      paint.oval(0, 0, 42, 48, '#bfeaff38');
      paint.strokePath('#bfeaff', 3);
    });
  }
}

function gaitOf(waiter: RushWaiter): Gait {
  return { trail: new Trail(waiter), side: STEP[waiter.heading].x || 1, sway: 0, stride: 0 };
}

/** The share of his way home that a caught waiter has flown. */
function flightOf({ isOut, dazedTicks }: RushWaiter): number {
  return isOut ? Math.max(0, 1 - dazedTicks / TOSS_TICKS) : 0;
}

function tossOf(waiter: RushWaiter): number {
  return arc(flightOf(waiter)) * 50;
}

function faceOf({ phase, points, minotaur }: RushState, waiter: RushWaiter): WaiterPose['face'] {
  if (phase === 'over' && points[waiter.seat] === Math.max(...points)) return 'glad';
  return minotaur.quarry === waiter.seat || !isUp(waiter) ? 'scared' : 'calm';
}

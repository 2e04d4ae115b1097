// Turns the state of the two characters into poses, and remembers what makes them move smoothly.
import { arc, easeOut, easeOutBack } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { lerp } from '../../../sim/math.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { Trail } from '../../kit/trail.ts';
import { STEP } from '../../maze/rules/grid.ts';
import type { Paint } from '../../view.ts';
import { isHungry } from '../rules/mind.ts';
import { isLit } from '../rules/senses.ts';
import type { Mind, State } from '../rules/state.ts';
import type { Place } from './camera.ts';
import { drawFallenWaiter, drawMinotaur, drawWaiter } from './figures.ts';
import type { MinotaurPose, WaiterPose } from './figures.ts';

export const WAITER_SCALE = 0.7;
const MINOTAUR_SCALE = 0.62;
/** World units from a tile's centre down to the feet that stand on it. */
export const FOOTING = 24;
/** He is as dark as the floor, so he stands against a disc that is lighter than the walls. */
const HALO = '#ffa3b4d8';
const SIGN_HEIGHT = 80;
/** Tiles within which the waiter looks worried. */
const TOO_CLOSE = 2.5;
/** Ticks after which a change of mind or a fall has played out. */
const SETTLED = 60;

export class Characters {
  readonly waiter: Trail;
  readonly minotaur: Trail;
  /** Ticks since the player was caught. */
  fallenTicks: number;
  private side = 1;
  private sway = 0;
  private waiterGait = 0;
  private minotaurGait = 0;
  private mind: Mind['kind'];
  private mindTicks = SETTLED;

  constructor(state: State) {
    this.waiter = new Trail(state.player);
    this.minotaur = new Trail(state.minotaur);
    this.mind = state.minotaur.mind.kind;
    this.fallenTicks = state.phase.kind === 'caught' ? SETTLED : 0;
    this.side = this.sideOf(state);
  }

  tick(state: State): void {
    const { player, minotaur, phase } = state;
    this.waiter.follow(player);
    this.minotaur.follow(minotaur);
    this.waiterGait += this.waiter.speed * 4.4;
    this.minotaurGait += this.minotaur.speed * 3;
    this.mindTicks = minotaur.mind.kind === this.mind ? this.mindTicks + 1 : 0;
    this.mind = minotaur.mind.kind;
    const tilt = Math.sin(this.waiterGait) - STEP[player.heading].x;
    this.sway = lerp(this.sway, player.moving ? tilt * 0.2 : 0, 0.2);
    this.side = this.sideOf(state);
    if (phase.kind === 'caught') this.fallenTicks++;
  }

  /** The way that he last walked across the screen, or the way that he was knocked. */
  private sideOf({ player, minotaur, phase }: State): number {
    const across = phase.kind === 'caught' ? player.x - minotaur.x : STEP[player.heading].x;
    return Math.sign(across) || this.side;
  }

  drawWaiter(paint: Paint, state: State, place: Place, alpha: number, clock: number): void {
    const { player, phase, explored } = state;
    const { x, y } = place(this.waiter.at(alpha));
    if (this.fallenTicks > 0) {
      const flight = this.fallenTicks / 22;
      const across = x + this.side * 38 * easeOut(flight);
      paint.at(across, y + FOOTING + 4 - arc(flight) * 30, { scale: WAITER_SCALE }, () =>
        drawFallenWaiter(paint, this.side, clock),
      );
      return;
    }
    paint.oval(x, y + FOOTING - 3, 30, 13, COLOR.sky);
    paint.strokePath('#fff', 4);
    const hop = phase.kind === 'feast' ? Math.abs(Math.sin(clock / 6)) * 9 : 0;
    const breath = 1 + Math.sin(clock / 11) * 0.02;
    paint.at(x, y + FOOTING - hop, { scale: WAITER_SCALE, scaleY: breath }, () => {
      drawWaiter(paint, {
        face: faceOf(state),
        side: this.side,
        away: player.heading === 'up' && player.moving,
        gait: player.moving ? this.waiterGait : undefined,
        tray: player.tray,
        sway: this.sway,
        torch: explored ? clock / 7 : undefined,
      });
    });
  }

  /** With the sign over his head, by which a roar gives him away even in the dark. */
  drawMinotaur(paint: Paint, state: State, place: Place, alpha: number, clock: number): void {
    const { minotaur } = state;
    const { mind } = this;
    const at = place(this.minotaur.at(alpha));
    const lit = isLit(state, minotaur);
    const gait = minotaur.moving ? this.minotaurGait : undefined;
    const pose = { mind, heading: minotaur.heading, hungry: isHungry(minotaur), gait, clock };
    if (lit) drawInHalo(paint, at, pose, this.mindTicks);
    if (lit || mind === 'chasing') drawSign(paint, at, mind, this.mindTicks + alpha);
  }
}

/** The Minotaur on a tile's centre, `mindTicks` after he last changed his mind. */
export function drawInHalo(
  paint: Paint,
  { x, y }: Point,
  pose: MinotaurPose,
  mindTicks: number,
): void {
  const { mind, hungry } = pose;
  const start = mind === 'chasing' || mind === 'gloating' ? arc(mindTicks / 16) : 0;
  const size = { scale: MINOTAUR_SCALE * (hungry ? 1.1 : 1), scaleY: 1 + start * 0.22 };
  paint.oval(x, y - 14, 42, 46, hungry ? COLOR.orange : HALO);
  paint.strokePath(COLOR.red, 5);
  paint.at(x, y + FOOTING - (mind === 'eating' ? 12 : 0), size, () => drawMinotaur(paint, pose));
}

export function drawSign(paint: Paint, at: Point, mind: Mind['kind'], mindTicks: number): void {
  const { x, y } = signSpot(at);
  const isCalm = mind === 'waiting' || mind === 'wandering';
  paint.icon(`minotaur/sign-${mind}`, x, y, (isCalm ? 30 : 42) * easeOutBack(mindTicks / 9));
}

/** In the top row there is no room over his head, so the sign slides round beside it. */
function signSpot({ x, y }: Point): Point {
  const squeeze = Math.max(0, 30 - (y - SIGN_HEIGHT));
  return { x: x + squeeze * 1.2, y: y - SIGN_HEIGHT + squeeze };
}

function faceOf(state: State): WaiterPose['face'] {
  const { player, minotaur, phase } = state;
  if (phase.kind === 'feast') return 'glad';
  const isHunted = minotaur.mind.kind === 'chasing' || isHungry(minotaur);
  return isHunted || distance(player, minotaur) < TOO_CLOSE ? 'scared' : 'calm';
}

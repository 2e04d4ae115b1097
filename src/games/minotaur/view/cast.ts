// Turns the state of the two characters into poses, and remembers what makes them move smoothly.
import { arc, easeOut, easeOutBack } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { lerp } from '../../../sim/math.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import type { Juice } from '../../kit/juice.ts';
import { Trail } from '../../kit/trail.ts';
import { STEP } from '../../maze/rules/grid.ts';
import { toWorld } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import { isHungry } from '../rules/mind.ts';
import { isLit } from '../rules/senses.ts';
import type { Mind, State } from '../rules/state.ts';
import { DUST } from './effects.ts';
import { drawFallenWaiter, drawMinotaur, drawWaiter, type WaiterPose } from './figures.ts';

const WAITER_SCALE = 0.55;
const MINOTAUR_SCALE = 0.52;
/** World units from a tile's centre down to the feet that stand on it. */
const FOOTING = 17;
/** Tiles within which the waiter looks worried. */
const TOO_CLOSE = 2.5;

export class Cast {
  readonly waiter: Trail;
  readonly minotaur: Trail;
  /** Ticks since the player was caught. */
  fallenTicks = 0;
  private side = 1;
  private sway = 0;
  private waiterGait = 0;
  private minotaurGait = 0;
  private mind: Mind['kind'];
  private mindTicks = 60;

  constructor(state: State) {
    this.waiter = new Trail(state.player);
    this.minotaur = new Trail(state.minotaur);
    this.mind = state.minotaur.mind.kind;
  }

  tick({ player, minotaur, phase }: State, juice: Juice): void {
    this.waiter.follow(player);
    this.minotaur.follow(minotaur);
    this.waiterGait += this.waiter.speed * 4.4;
    this.minotaurGait += this.minotaur.speed * 3;
    this.mindTicks = minotaur.mind.kind === this.mind ? this.mindTicks + 1 : 0;
    this.mind = minotaur.mind.kind;
    const across = STEP[player.heading].x;
    this.sway = lerp(
      this.sway,
      player.moving ? Math.sin(this.waiterGait) * 0.2 - across * 0.2 : 0,
      0.2,
    );
    if (phase.kind === 'caught') {
      if (this.fallenTicks === 0) this.side = Math.sign(player.x - minotaur.x) || this.side;
      if (!juice.frozen) this.fallenTicks++;
      return;
    }
    this.side = across || this.side;
    const feet = toWorld({ x: player.x, y: player.y + 0.3 });
    if (this.waiter.speed > 0 && juice.clock % 7 === 0) juice.burst(feet, DUST);
    if (this.mind === 'chasing' && juice.clock % 12 === 0) {
      const sweat = { count: 1, size: 13, speed: 3, life: 20, gravity: 0.15 };
      juice.burst({ x: feet.x, y: feet.y - 38 }, { ...sweat, sprites: ['minotaur/drop'] });
    }
  }

  /** Whoever is lower on the screen is in front. */
  draw(paint: Paint, state: State, alpha: number, clock: number): void {
    const waiterInFront = state.player.y >= state.minotaur.y || state.phase.kind === 'caught';
    if (!waiterInFront) this.drawWaiter(paint, state, alpha, clock);
    if (isLit(state, state.minotaur)) this.drawMinotaur(paint, state, alpha, clock);
    if (waiterInFront) this.drawWaiter(paint, state, alpha, clock);
  }

  private drawWaiter(paint: Paint, state: State, alpha: number, clock: number): void {
    const { player, phase, explored } = state;
    const { x, y } = toWorld(this.waiter.at(alpha));
    if (this.fallenTicks > 0) {
      const flight = this.fallenTicks / 22;
      const landing = {
        x: x + this.side * 38 * easeOut(flight),
        y: y + FOOTING + 4 - arc(flight) * 30,
      };
      paint.at(landing.x, landing.y, { scale: WAITER_SCALE }, () =>
        drawFallenWaiter(paint, this.side, clock),
      );
      return;
    }
    paint.oval(x, y + FOOTING - 1, 20, 8, `${COLOR.sky}50`);
    paint.strokePath(COLOR.sky, 2.5);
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

  private drawMinotaur(paint: Paint, { minotaur }: State, alpha: number, clock: number): void {
    const { x, y } = toWorld(this.minotaur.at(alpha));
    const { mind } = this;
    const hungry = isHungry(minotaur);
    const start = mind === 'chasing' || mind === 'gloating' ? arc(this.mindTicks / 16) : 0;
    const stretch = 1 + start * 0.22;
    if (hungry) paint.oval(x, y + FOOTING, 32, 13, '#ef476f80');
    const footing = mind === 'eating' ? FOOTING - 8 : FOOTING;
    paint.at(
      x,
      y + footing,
      { scale: MINOTAUR_SCALE * (hungry ? 1.1 : 1), scaleY: stretch },
      () => {
        const gait = minotaur.moving ? this.minotaurGait : undefined;
        drawMinotaur(paint, { mind, heading: minotaur.heading, hungry, gait, clock });
      },
    );
  }

  /** The sign over his head. A roar gives him away even in the dark. */
  drawSign(paint: Paint, state: State, alpha: number): void {
    if (!isLit(state, state.minotaur) && this.mind !== 'chasing') return;
    const { x, y } = signSpot(toWorld(this.minotaur.at(alpha)));
    const isCalm = this.mind === 'waiting' || this.mind === 'wandering';
    const size = (isCalm ? 30 : 40) * easeOutBack((this.mindTicks + alpha) / 9);
    paint.icon(`minotaur/sign-${this.mind}`, x, y, size);
  }
}

/** In the top row there is no room over his head, so the sign slides round beside it. */
function signSpot({ x, y }: Point): Point {
  const squeeze = Math.max(0, 20 - (y - 74));
  return { x: x + squeeze * 1.7, y: y - 74 + squeeze };
}

function faceOf(state: State): WaiterPose['face'] {
  const { player, minotaur, phase } = state;
  if (phase.kind === 'feast') return 'glad';
  const isHunted = minotaur.mind.kind === 'chasing' || isHungry(minotaur);
  return isHunted || distance(player, minotaur) < TOO_CLOSE ? 'scared' : 'calm';
}

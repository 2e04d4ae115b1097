// Everything in the maze that moves, and what the view remembers in order to move it smoothly.
import { arc, easeInOut, easeOut, easeOutBack } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { lerp } from '../../../sim/math.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { Trail } from '../../kit/trail.ts';
import { TILE, toWorld } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import { isYawning } from '../rules/hunter.ts';
import { isThrough, type Event, type State } from '../rules/state.ts';
import { NAP_TICKS, YAWN_TICKS } from '../rules/tuning.ts';
import { floorOf } from './floors.ts';
import type { Ghost } from './ghost.ts';
import { CAT, drawPuppet, MOUSE, type Posture } from './puppets.ts';

/** Ticks since an event last happened in this maze; Infinity if it has not. */
export type Since = (event: Event) => number;

export interface Moment {
  readonly state: State;
  readonly alpha: number;
  /** In ticks. */
  readonly clock: number;
  readonly since: Since;
}

/** In tiles. */
const KEY_LEASH = 1.05;
const PAWPRINTS = 14;

/** A new cast is made for each maze, so nothing slides in from the last one. */
export class Cast {
  readonly hero: Trail;
  readonly cat: Trail;
  private readonly key: Trail;

  constructor(
    private readonly paint: Paint,
    readonly ghost: Ghost,
    state: State,
  ) {
    this.hero = new Trail(state.player);
    this.cat = new Trail(state.hunter);
    this.key = new Trail(state.key);
  }

  tick(state: State): void {
    const { player, hunter, hasKey } = state;
    this.hero.follow(player);
    this.cat.follow(hunter);
    const key = this.key.at(1);
    const pull = hasKey ? Math.max(0, 1 - KEY_LEASH / distance(key, player)) : 0;
    this.key.follow({ x: lerp(key.x, player.x, pull), y: lerp(key.y, player.y, pull) });
  }

  draw(moment: Moment): void {
    const { state, alpha, clock } = moment;
    this.drawPawprints(moment);
    this.drawDoor(moment);
    this.ghost.draw(this.paint, alpha, clock);
    if (!state.hasKey) this.drawKey(moment);
    const catIsBehind =
      state.phase.kind === 'caught' || this.cat.at(alpha).y <= this.hero.at(alpha).y;
    if (catIsBehind) this.drawCat(moment);
    this.drawHero(moment);
    // In front, or the hero's head would hide it whenever they run down the screen.
    if (state.hasKey) this.drawKey(moment);
    if (!catIsBehind) this.drawCat(moment);
  }

  /** The way that the cat means to take to its ambush, stamped out ahead of it. */
  private drawPawprints({ state, since }: Moment): void {
    const { hunter, phase } = state;
    if (hunter.tactic.kind !== 'cut-off' || phase.kind !== 'chase') return;
    let from: Point = hunter;
    for (const [index, tile] of hunter.plan.slice(0, PAWPRINTS).entries()) {
      const { x, y } = toWorld(tile);
      this.paint.sprite('key-master/pawprint', x, y + 2, {
        rotation: Math.atan2(tile.y - from.y, tile.x - from.x),
        scale: 1.25 * easeOutBack((since('cut-off') - index * 1.5) / 8),
      });
      from = tile;
    }
  }

  private drawDoor({ state, clock, since }: Moment): void {
    const { paint } = this;
    const { x, y } = toWorld(state.door);
    const sill = y - TILE / 2 + 5;
    const rattle = Math.sin(clock * 1.5) * (1 - easeInOut(since('rattle') / 26));
    const scale = 0.9 + (state.hasKey ? Math.sin(clock * 0.12) * 0.025 : 0);
    if (state.hasKey) paint.sprite('key-master/glow', x, y - 16, { scale: 1.5 });
    paint.panel(
      { x: x - 18, y: sill - 6, w: 36, h: 20 },
      state.hasKey ? COLOR.gold : '#8580a3',
      6,
      2.5,
    );
    const frame = isThrough(state) ? 1 : 0;
    paint.sprite('key-master/door', x + rattle * 3, sill, { anchorY: 0.94, scale, frame });
    if (isThrough(state)) return;
    paint.sprite('key-master/padlock', x + rattle * 3, sill - 32, {
      anchorY: 0.15,
      scale: 0.85,
      rotation: rattle * 0.7 + (state.hasKey ? Math.sin(clock * 0.2) * 0.25 : 0),
    });
  }

  private drawKey({ state, alpha, clock, since }: Moment): void {
    if (isThrough(state)) return;
    const { paint } = this;
    const { x, y } = toWorld(this.key.at(alpha));
    const scale = lerp(1, 0.5, state.hasKey ? easeOut(since('key') / 14) : 0);
    const float = Math.sin(clock * 0.09) * 3 - 5;
    paint.sprite('key-master/glow', x, y, { scale });
    paint.oval(x, y + 15, 14 * scale, 4 * scale, '#0d0a1c66');
    paint.sprite('key-master/key', x, y + float, {
      scale,
      rotation: Math.sin(clock * 0.06) * 0.18,
    });
  }

  private drawHero({ state, alpha, clock, since }: Moment): void {
    const { paint } = this;
    const at = toWorld(this.hero.at(alpha));
    const posture: Posture = { heading: state.player.heading, running: this.hero.speed > 0, clock };
    if (isThrough(state)) {
      // A jump for joy, then up the stairs.
      const age = Math.min(since('escaped'), since('won'));
      const gone = easeInOut((age - 34) / 22);
      const door = toWorld(state.door);
      const step = { x: lerp(at.x, door.x, easeOut(age / 12)), y: lerp(at.y, door.y - 40, gone) };
      const leaving: Posture = {
        heading: 'up',
        running: true,
        clock,
        scale: 1 - gone * 0.4,
        alpha: 2 - 2 * Math.max(0.5, gone),
      };
      const cheering: Posture = {
        ...posture,
        running: false,
        face: 'key-master/mouse-cheer',
        hop: arc(age / 26) * 22,
      };
      drawPuppet(paint, MOUSE, step, gone > 0 ? leaving : cheering);
    } else if (state.phase.kind === 'caught') {
      const squash = 0.28 * easeOutBack(since('caught') / 10);
      const flat = { x: at.x, y: at.y + 8 };
      drawPuppet(paint, MOUSE, flat, { ...posture, face: 'key-master/mouse-dizzy', squash });
      for (const star of [0, 2.1, 4.2]) {
        const angle = clock * 0.14 + star;
        paint.icon('ui/star', at.x + Math.cos(angle) * 24, at.y - 14 + Math.sin(angle) * 7, 13);
      }
    } else {
      const squash = -0.2 * arc(since('key') / 14) + 0.2 * arc(since('go') / 9);
      drawPuppet(paint, MOUSE, at, { ...posture, excited: state.inPeril, squash });
    }
  }

  private drawCat(moment: Moment): void {
    const { state, alpha, clock, since } = moment;
    const { hunter, phase, inPeril } = state;
    const at = toWorld(this.cat.at(alpha));
    const posture: Posture = { heading: hunter.heading, running: this.cat.speed > 0, clock };
    const pose = (extra: Partial<Posture>): void => {
      const scale = floorOf(state.level).catScale * (extra.scale ?? 1);
      drawPuppet(this.paint, CAT, at, { ...posture, ...extra, scale });
    };
    if (phase.kind === 'caught') {
      const hop = 8 * easeOut(since('caught') / 8) + Math.abs(Math.sin(clock * 0.2)) * 4;
      pose({ face: 'key-master/cat-smug', hop, scale: 1.15 });
    } else if (isThrough(state)) {
      pose({ face: 'key-master/cat-sulk' });
    } else if (phase.kind === 'ready' || hunter.mind.kind === 'napping') {
      pose({ face: 'key-master/cat-nap', squash: 0.2 + Math.sin(clock * 0.15) * 0.03 });
      this.drawSign(at, moment);
    } else {
      const squash = -0.22 * arc(Math.min(since('wake'), since('go')) / 12);
      const face = isYawning(hunter) ? 'key-master/cat-yawn' : undefined;
      pose({ face, squash, excited: inPeril && clock % 24 < 15 });
      this.drawSign(at, moment);
    }
  }

  /** Over its head: a dial that fills as it yawns and empties as it naps, or its bright idea. */
  private drawSign({ x, y }: Point, { state, clock, since }: Moment): void {
    const { paint } = this;
    const { hunter, phase } = state;
    const { kind, ticksLeft } = hunter.mind;
    const top = y + 15 - 78 * floorOf(state.level).catScale;
    if (phase.kind === 'ready') {
      paint.sprite('key-master/snore', x + 14, top + 14 + Math.sin(clock * 0.1) * 3);
    } else if (kind === 'napping' || isYawning(hunter)) {
      const share = kind === 'napping' ? ticksLeft / NAP_TICKS : 1 - ticksLeft / YAWN_TICKS;
      paint.oval(x, top, 16, 16, COLOR.ink);
      paint.ctx.beginPath();
      paint.ctx.arc(x, top, 12, -Math.PI / 2, Math.PI * (2 * share - 0.5));
      paint.strokePath(kind === 'napping' ? COLOR.sky : COLOR.mist, 4);
      paint.sprite('key-master/snore', x, top, { scale: kind === 'napping' ? 0.95 : 0.6 });
    } else if (hunter.tactic.kind === 'cut-off') {
      paint.sprite('key-master/idea', x, top - 2, { scale: easeOutBack(since('cut-off') / 10) });
    }
  }
}

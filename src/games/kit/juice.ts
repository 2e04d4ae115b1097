import { easeOut, easeOutBack } from '../../framework/ease.ts';
import { COLOR } from '../../framework/theme.ts';
import { between, createRandom, nextInt, pick } from '../../sim/random.ts';
import { TAU } from '../../sim/trig.ts';
import type { Point } from '../../sim/vector.ts';
import type { SpriteName, Stage } from '../view.ts';
import { drawScrap } from './scrap.ts';

/** Distances are in whatever unit the view calls `draw` in, and times in ticks. */
export interface Burst {
  readonly count: number;
  /** Each particle takes one of these sprites, or else is a puff in one of these colours. */
  readonly sprites?: readonly SpriteName[];
  readonly colors?: readonly string[];
  /** Scraps that flutter, in place of puffs. */
  readonly paper?: boolean;
  /** Its width; like speed and life, each particle's is a little less than this. */
  readonly size: number;
  readonly speed: number;
  readonly life: number;
  /** Radians. All around unless given. */
  readonly direction?: number;
  readonly spread?: number;
  readonly gravity?: number;
  /** The share of its speed that it keeps each tick. */
  readonly drag?: number;
}

interface Particle extends Point {
  dx: number;
  dy: number;
  age: number;
  readonly life: number;
  readonly size: number;
  readonly spin: number;
  readonly sprite: SpriteName | undefined;
  readonly color: string;
  readonly burst: Burst;
}

interface Floater extends Point {
  age: number;
  readonly text: string;
  readonly color: string;
  readonly size: number;
}

const MAX_PARTICLES = 240;
const FLOATER_TICKS = 54;
/** Words this old have faded before new ones catch up with them. */
const FLOATER_HEAD_START = 32;
/** Text is laid out at this size and scaled, since a view's unit may be as large as a tile. */
const FLOATER_FONT = 32;

/** A letter is about half as wide as it is tall. */
const halfWidthOf = ({ text, size }: Floater): number => (text.length * size) / 4;

/**
 * A view's particles, floating points, shake and hit-freeze. None of it touches the rules. A view
 * obeys the freeze in two lines:
 *
 *     tick(state) { if (juice.tick()) puppets.tick(state); }
 *     draw(state, between) { const { alpha, clock } = juice.moment(between); … }
 */
export class Juice {
  /** For the view's own cosmetic choices too. */
  readonly random = createRandom(0, 'cosmetic');
  /** Ticks of animation so far. It stands still during a freeze. */
  clock = 0;
  private particles: Particle[] = [];
  private floaters: Floater[] = [];
  private tremor = 0;
  private frozenTicks = 0;
  private stoodStill = false;

  constructor(readonly stage: Stage) {}

  burst({ x, y }: Point, burst: Burst): void {
    const { random } = this;
    const { sprites, colors = [COLOR.cream], direction = 0, spread = TAU } = burst;
    for (let made = 0; made < burst.count; made++) {
      const angle = direction + between(random, -spread, spread) / 2;
      const speed = burst.speed * between(random, 0.35, 1);
      this.particles.push({
        x,
        y,
        dx: Math.cos(angle) * speed,
        dy: Math.sin(angle) * speed,
        age: 0,
        life: burst.life * between(random, 0.65, 1),
        size: burst.size * between(random, 0.6, 1),
        spin: between(random, -0.25, 0.25),
        sprite: sprites?.[nextInt(random, sprites.length)],
        color: pick(random, colors),
        burst,
      });
    }
    this.particles.splice(0, this.particles.length - MAX_PARTICLES);
  }

  /** Earlier words that these would be printed over move up a line. */
  float({ x, y }: Point, text: string, size: number, color: string = COLOR.gold): void {
    let below: Floater = { x, y, text, size, color, age: 0 };
    const earlier = this.floaters.toReversed();
    this.floaters.push(below);
    for (const floater of earlier) {
      const line = (floater.size + below.size) / 2;
      const isInTheWay =
        floater.age < FLOATER_HEAD_START &&
        Math.abs(floater.x - below.x) < halfWidthOf(floater) + halfWidthOf(below) &&
        Math.abs(floater.y - below.y) < line;
      if (!isInTheWay) continue;
      floater.y = below.y - line;
      below = floater;
    }
  }

  /** For when what they cheered has just gone wrong. */
  clearFloaters(): void {
    this.floaters = [];
  }

  /** `strength` is in interface units: 4 is a bump and 14 a crash. */
  shake(strength: number): void {
    this.tremor = Math.max(this.tremor, strength);
  }

  freeze(ticks: number): void {
    this.frozenTicks = Math.max(this.frozenTicks, ticks);
  }

  get frozen(): boolean {
    return this.frozenTicks > 0;
  }

  /** How far the shake moves the world this frame. */
  get offset(): Point {
    const strength = this.stage.calm ? 0 : this.tremor;
    const phase = this.clock - this.frozenTicks;
    return { x: Math.sin(phase * 2.1) * strength, y: Math.cos(phase * 2.9) * strength };
  }

  /**
   * Where to draw things between their last two ticks, and the clock at that moment. Both stand
   * still until things have moved again, or a freeze's last tick would slide them backwards.
   */
  moment(between: number): { readonly alpha: number; readonly clock: number } {
    const alpha = this.frozen || this.stoodStill ? 1 : between;
    return { alpha, clock: this.clock + alpha };
  }

  /** False during a freeze, when the view should leave its own things where they are too. */
  tick(): boolean {
    this.stoodStill = this.frozen;
    if (this.frozen) {
      this.frozenTicks--;
      return false;
    }
    this.clock++;
    this.tremor = this.tremor < 0.3 ? 0 : this.tremor * 0.86;
    for (const particle of this.particles) {
      const { gravity = 0, drag = 0.94 } = particle.burst;
      particle.x += particle.dx;
      particle.y += particle.dy;
      particle.dx *= drag;
      particle.dy = particle.dy * drag + gravity;
    }
    this.particles = this.particles.filter((particle) => ++particle.age < particle.life);
    this.floaters = this.floaters.filter((floater) => ++floater.age < FLOATER_TICKS);
    return true;
  }

  drawParticles(alpha: number): void {
    const { paint } = this.stage;
    const ahead = this.moment(alpha).alpha;
    for (const { x, y, dx, dy, age, life, size, spin, sprite, color, burst } of this.particles) {
      // Shrinking reads as fading, and keeps the art flat.
      const width = size * easeOut(2 * (1 - (age + ahead) / life));
      const [atX, atY] = [x + dx * ahead, y + dy * ahead];
      const rotation = spin * (age + ahead + 20);
      if (sprite) paint.icon(sprite, atX, atY, width, { rotation });
      else if (burst.paper) drawScrap(paint, { x: atX, y: atY }, width, rotation, color);
      else paint.oval(atX, atY, width / 2, width / 2, color);
    }
  }

  drawFloaters(alpha: number): void {
    const { paint } = this.stage;
    for (const { x, y, text, size, color, age } of this.floaters) {
      const lived = (age + this.moment(alpha).alpha) / FLOATER_TICKS;
      const pose = {
        scale: (size / FLOATER_FONT) * easeOutBack(lived * 6),
        alpha: Math.min(1, 4 * (1 - lived)),
      };
      paint.at(x, y - size * 1.6 * easeOut(lived), pose, () => {
        paint.text(text, 0, 0, { size: FLOATER_FONT, color });
      });
    }
  }
}

import { arc } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { wrapAngle } from '../../../sim/trig.ts';
import type { Point } from '../../../sim/vector.ts';
import { PORTRAITS, seatLook, type Mood } from '../../kit/seats.ts';
import { stamp } from '../../kit/stamp.ts';
import { Trail } from '../../kit/trail.ts';
import type { Paint } from '../../view.ts';
import { isActive } from '../rules/chaos.ts';
import type { Chaos, Kart } from '../rules/state.ts';
import { KART, SHOVE } from '../rules/tuning.ts';
import { SHADOW, type Frame } from './furniture.ts';
import { CHAOS_LOOKS } from './looks.ts';
import { DISC_RADIUS, RING_RADIUS } from './sizes.ts';

const SQUASH_TICKS = 18;
const FLARE_TICKS = 26;
const SAW_TEETH = 10;
/** For it to turn by one tooth, after which its pictures repeat. */
const SAW_TICKS = 6;

/** How one kart and its driver look: between ticks, squashed by a blow, pleased or hurt. */
export class Puppet {
  private readonly trail: Trail;
  private angle: number;
  private turned = 0;
  private flareTicks = 0;
  private blow = { direction: 0, strength: 0, age: SQUASH_TICKS };
  private feeling: { mood: Mood; ticks: number } = { mood: 'plain', ticks: 0 };

  constructor(kart: Kart) {
    this.trail = new Trail(kart);
    this.angle = kart.angle;
  }

  follow(kart: Kart): void {
    this.trail.follow(kart);
    this.turned = wrapAngle(kart.angle - this.angle);
    this.angle = kart.angle;
    this.blow.age++;
    this.feeling.ticks--;
    this.flareTicks--;
  }

  at(lag: number): Point {
    return this.trail.at(1 - lag);
  }

  /** `strength` runs from 0 to 1. */
  squash(from: Point, strength: number): void {
    const { x, y } = this.at(0);
    this.blow = { direction: Math.atan2(from.y - y, from.x - x), strength, age: 0 };
  }

  flare(): void {
    this.flareTicks = FLARE_TICKS;
  }

  feel(mood: Mood, ticks: number): void {
    this.feeling = { mood, ticks };
  }

  moodOf(kart: Kart): Mood {
    if (kart.finishedAt !== null) return 'cheer';
    return this.feeling.ticks > 0 ? this.feeling.mood : 'plain';
  }

  headingAt(lag: number): number {
    return this.angle - this.turned * lag;
  }

  /** A white disc on the road under a lone person's kart, with a point the way that it faces. */
  drawDisc(frame: Frame): void {
    this.drawPointer(frame, DISC_RADIUS, () => frame.paint.fillPath('#ffffff', 5));
  }

  /** The disc's outline in a seat's colour, for a shared race, where discs would run together. */
  drawRing(frame: Frame, seat: number): void {
    this.drawPointer(frame, RING_RADIUS, () => {
      frame.paint.strokePath(COLOR.ink, 10);
      frame.paint.strokePath(seatLook(seat).color, 6);
    });
  }

  private drawPointer({ paint, lag, sizes }: Frame, radius: number, paintPath: () => void): void {
    const { x, y } = this.at(lag);
    const { ctx } = paint;
    paint.at(x, y, { scale: sizes.person, rotation: this.headingAt(lag) }, () => {
      ctx.beginPath();
      ctx.arc(0, 0, radius, 0.42, -0.42);
      ctx.lineTo(radius + 14, 0);
      ctx.closePath();
      paintPath();
    });
  }

  draw(frame: Frame, kart: Kart, chaos: Chaos, size: number): void {
    const { paint, time, lag, upright } = frame;
    const { x, y } = this.at(lag);
    const angle = this.headingAt(lag);
    const height = kart.hop > 0 ? arc((kart.hop + lag) / SHOVE.hopTicks) : 0;
    const { direction, strength, age } = this.blow;
    const squash = 0.3 * strength * Math.max(0, 1 - age / SQUASH_TICKS) * Math.cos(age * 0.55);

    paint.at(x + 4 + height * 14, y + 7 + height * 22, { rotation: angle, scale: size }, () => {
      paint.oval(0, 0, 36, 27, SHADOW);
    });
    if (isActive(chaos, 'assassination'))
      paint.at(x, y, { scale: size }, () => drawSaw(paint, time));
    paint.at(x, y, { scale: size + height * 0.45 }, () => {
      drawOutfit(frame, kart, chaos, angle, this.flareTicks / FLARE_TICKS);
      paint.at(0, 0, { rotation: direction, scaleX: 1 - squash, scaleY: 1 + squash }, () => {
        paint.sprite('bumper-kart/kart', 0, 0, { frame: kart.seat, rotation: angle - direction });
      });
      // The head stays upright, so the face can be read, and is thrown about by turns and blows.
      const jolt = squash * 40;
      const head = {
        x: jolt * Math.cos(direction) - 5 * Math.cos(angle),
        y: jolt * Math.sin(direction) - 5 * Math.sin(angle),
      };
      const isDizzy = isActive(chaos, 'eyes-crossed');
      const lean = isDizzy ? Math.sin(time * 0.2) * 0.5 : kart.wheel * 0.28;
      paint.at(head.x, head.y, { rotation: upright }, () => {
        // A turned sprite costs three times an upright one, and a slight lean cannot be seen.
        const rotation = Math.abs(lean) < 0.04 ? 0 : lean;
        paint.sprite(PORTRAITS[this.moodOf(kart)], 0, -3, {
          frame: kart.seat,
          scale: 0.64,
          rotation,
        });
        if (!isDizzy) return;
        for (const phase of [0, 2.1, 4.2].map((start) => start + time * 0.14)) {
          paint.icon('bumper-kart/spark', Math.cos(phase) * 24, Math.sin(phase) * 8 - 28, 16);
        }
      });
    });
  }
}

function drawSaw(paint: Paint, time: number): void {
  const step = Math.floor(time) % SAW_TICKS;
  stamp(paint, `bumper-kart/saw/${step}`, { x: 0, y: 0 }, KART.radius * 3.6 + 4, (still) => {
    still.ctx.beginPath();
    for (let corner = 0; corner < 2 * SAW_TEETH; corner++) {
      const angle = ((corner + (2 * step) / SAW_TICKS) * Math.PI) / SAW_TEETH;
      const reach = KART.radius * (corner % 2 ? 1.25 : 1.8);
      still.ctx.lineTo(Math.cos(angle) * reach, Math.sin(angle) * reach);
    }
    still.ctx.closePath();
    still.fillPath(CHAOS_LOOKS.assassination.color, 3);
  });
}

/** What coins and events bolt on to a kart, so that each can be seen on it. */
function drawOutfit(
  { paint, time }: Frame,
  kart: Kart,
  chaos: Chaos,
  angle: number,
  flare: number,
): void {
  const jet = isActive(chaos, 'jet-speed');
  paint.at(0, 0, { rotation: angle }, () => {
    const scale = Math.max(jet ? 1.3 : 0, kart.boosts.blue > 0 ? 0.9 : 0, flare * 1.7);
    if (kart.pedal > 0 && scale > 0) {
      const scaleX = 1 + 0.2 * Math.sin(time * 0.9);
      paint.sprite('bumper-kart/flame', -31, 0, { anchorX: 0.95, scale, scaleX });
    }
    if (kart.boosts.red === 0) return;
    for (const side of [-1, 1]) {
      paint.at(17, side * 28, { rotation: kart.wheel * 0.5 }, () => {
        paint.panel({ x: -11, y: -6, w: 22, h: 12 }, COLOR.red, 5, 3);
      });
    }
  });
}

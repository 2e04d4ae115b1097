// Gives each event its picture, its sound and its words.
import { arc, easeOut } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { formatPoints } from '../../kit/format.ts';
import { Juice, type Burst } from '../../kit/juice.ts';
import { TILE, toWorld } from '../../maze/view/camera.ts';
import type { Stage } from '../../view.ts';
import { isLit } from '../rules/senses.ts';
import type { Event, Food, State } from '../rules/state.ts';
import { OFFERING, trayWorth } from '../rules/tuning.ts';
import { causeOfEnd } from '../summary.ts';
import { describeOrder } from './hud.ts';
import { SOUNDS } from './sounds.ts';

export const DUST: Burst = { count: 1, colors: ['#cfc6e666'], size: 11, speed: 0.5, life: 22 };
const SPARKS: Burst = { count: 7, sprites: ['minotaur/star'], size: 15, speed: 3, life: 26 };
const HEARTS: Burst = {
  count: 4,
  sprites: ['minotaur/heart'],
  size: 20,
  speed: 2.6,
  life: 44,
  gravity: -0.05,
};
const SNORT: Burst = { count: 8, size: 14, speed: 3, life: 22 };
const RING_TICKS = 42;
const TOSS_TICKS = 22;
const TOSS_GAP_TICKS = 5;

/** An offering on its way from the tray to the altar, by air. */
interface Toss {
  readonly food: Food;
  readonly from: Point;
  readonly to: Point;
  age: number;
}

/** A noise, drawn as a spreading ring. */
interface Ring extends Point {
  readonly radius: number;
  readonly color: string;
  readonly isHoofbeat?: boolean;
  age: number;
}

export class Effects {
  readonly juice: Juice;
  private rings: Ring[] = [];
  private tosses: Toss[] = [];

  /** How many of the altar's dishes have yet to land on it. */
  get airborne(): number {
    return this.tosses.length;
  }

  constructor(private readonly stage: Stage) {
    this.juice = new Juice(stage);
  }

  show(event: Event, state: State): void {
    const { juice, stage } = this;
    const { sound } = stage;
    const { player, minotaur, altar } = state;
    const above = (at: Point, tiles: number): Point =>
      toWorld({ x: at.x, y: Math.max(0.6, at.y - tiles) });
    const pan = clamp((minotaur.x - player.x) / 7, -1, 1);
    switch (event.kind) {
      case 'level':
        this.rings = [];
        sound.play(SOUNDS.level, { pitch: 1 });
        stage.announce(`Level ${state.level}. ${describeOrder(state.level)}.`);
        break;
      case 'go':
        sound.play(SOUNDS.go, { pitch: 1 });
        this.ring(player, 1, COLOR.sky);
        break;
      case 'appeared':
        sound.play(SOUNDS.appeared);
        juice.burst(toWorld(event.offering), { ...SNORT, speed: 2 });
        break;
      case 'picked':
        sound.play(SOUNDS.picked, { pitch: 0.75 + player.tray.length / 4 });
        juice.burst(toWorld(event.offering), SPARKS);
        this.ring(event.offering, event.earshot, COLOR.cream);
        if (player.tray.length > 1)
          juice.float(
            above(player, 1.3),
            `Worth ${trayWorth(player.tray.length)}`,
            26,
            COLOR.cream,
          );
        break;
      case 'served':
        sound.play(SOUNDS.served, { pitch: 0.875 + event.count / 8 });
        juice.burst(toWorld(altar), { ...SPARKS, count: 5 * event.count, speed: 4.5 });
        this.ring(altar, 3, COLOR.gold);
        stage.vibrate(20);
        stage.announce('Served. He is coming to eat.');
        break;
      case 'biting':
        sound.play(SOUNDS.biting, { pan });
        break;
      case 'ate':
        sound.play(SOUNDS.ate, { pan, pitch: 0.875 + event.dish.points / OFFERING.points / 8 });
        juice.burst(above(altar, 0.7), HEARTS);
        juice.float(above(altar, 1.3), `+${event.dish.points}`, 28 + event.dish.points / 30);
        if (
          stage.best &&
          state.points > stage.best &&
          state.points - event.dish.points <= stage.best
        ) {
          juice.float(above(player, 1.3), 'New best!', 34, COLOR.lime);
        }
        stage.announce(`${formatPoints(state.points)} points. ${state.owed} still owed.`);
        break;
      case 'cleared':
        sound.play(SOUNDS.cleared, { pitch: 1 });
        juice.burst(toWorld(altar), { ...SPARKS, count: 28, size: 22, speed: 10, life: 60 });
        this.tosses = event.tossed.map((food, place) => ({
          food,
          from: above(player, 1),
          to: toWorld(altar),
          age: -place * TOSS_GAP_TICKS,
        }));
        break;
      case 'spotted':
        sound.play(SOUNDS.spotted, { pan });
        juice.burst(above(minotaur, 0.4), SNORT);
        juice.shake(5);
        this.ring(minotaur, 2, COLOR.red);
        stage.vibrate(60);
        stage.announce('He has seen you!');
        break;
      case 'overheard':
      case 'lostSight':
        sound.play(SOUNDS.puzzled, { pan });
        this.ring(minotaur, 1.2, COLOR.gold);
        break;
      case 'gaveUp':
        sound.play(SOUNDS.gaveUp, { pan });
        juice.burst(above(minotaur, 0.4), { ...SNORT, speed: 1.6 });
        break;
      case 'rumble':
        sound.play(SOUNDS.rumble, { pan });
        juice.float(above(minotaur, 1.6), 'Rumble...', 28, COLOR.orange);
        stage.announce('He is getting hungry.');
        break;
      case 'hungry':
        sound.play(SOUNDS.hungry, { pan });
        juice.float(above(minotaur, 1.6), 'FEED ME!', 38, COLOR.red);
        juice.shake(8);
        this.ring(minotaur, 5, COLOR.red);
        stage.vibrate(120);
        stage.announce('He is hungry, and hunting you.');
        break;
      case 'hoofbeat': {
        const volume = clamp(1.1 - distance(player, minotaur) / 11, 0.15, 1);
        sound.play(SOUNDS.hoofbeat, { pan, volume });
        if (isLit(state, minotaur))
          juice.burst(above(minotaur, -0.3), { ...DUST, count: 3, size: 15, speed: 1.2 });
        else
          this.rings.push({
            ...toWorld(event.heard),
            radius: TILE,
            color: COLOR.orange,
            isHoofbeat: true,
            age: 0,
          });
        break;
      }
      case 'caught': {
        const sprites = [...player.tray, 'tray' as const].map(
          (item) => `minotaur/${item}` as const,
        );
        sound.play(SOUNDS.caught, { pitch: 1 });
        for (const sprite of sprites) {
          const upward = { direction: -Math.PI / 2, spread: 2, gravity: 0.2, drag: 0.98 };
          juice.burst(above(player, 0.7), {
            count: 1,
            sprites: [sprite],
            size: 40,
            speed: 8,
            life: 70,
            ...upward,
          });
        }
        juice.burst(toWorld(player), { ...SPARKS, count: 12, size: 22, speed: 6 });
        juice.freeze(7);
        juice.shake(13);
        stage.vibrate(200);
        stage.announce(`Caught. ${causeOfEnd(state)}`);
      }
    }
  }

  private ring(at: Point, tiles: number, color: string): void {
    this.rings.push({ ...toWorld(at), radius: tiles * TILE, color, age: 0 });
  }

  tick(): void {
    this.juice.tick();
    this.rings = this.rings.filter((ring) => ++ring.age < RING_TICKS);
    this.tosses = this.tosses.filter((toss) => ++toss.age < TOSS_TICKS);
  }

  draw(alpha: number): void {
    const { paint, calm } = this.stage;
    for (const { x, y, radius, color, isHoofbeat, age } of this.rings) {
      const lived = (age + alpha) / RING_TICKS;
      paint.at(x, y, { alpha: Math.min(0.8, 1.4 * (1 - lived)) }, () => {
        paint.ctx.beginPath();
        paint.ctx.arc(0, 0, radius * (calm ? 1 : easeOut(lived * 1.5)), 0, Math.PI * 2);
        paint.strokePath(color, 3);
        if (isHoofbeat) paint.sprite('minotaur/hoof', 0, 0);
      });
    }
    for (const { food, from, to, age } of this.tosses) {
      const flown = clamp((age + alpha) / TOSS_TICKS, 0, 1);
      const y = lerp(from.y, to.y, flown) - arc(flown) * 2 * TILE;
      paint.icon(`minotaur/${food}`, lerp(from.x, to.x, flown), y, 38, { rotation: flown * 6 });
    }
    this.juice.drawParticles(alpha);
    this.juice.drawFloaters(alpha);
  }
}

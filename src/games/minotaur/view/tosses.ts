import { arc } from '../../../framework/ease.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import { TILE } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import type { Food, Level } from '../rules/state.ts';
import type { Place } from './camera.ts';

const FLIGHT_TICKS = 22;
const GAP_TICKS = 5;

/** What was left on the tray at a level's end, on its way to the altar by air. */
export class Tosses {
  private flying: { readonly food: Food; age: number }[] = [];

  /** How many of the altar's dishes have yet to land on it. */
  get airborne(): number {
    return this.flying.length;
  }

  throw(foods: readonly Food[]): void {
    this.flying = foods.map((food, index) => ({ food, age: -index * GAP_TICKS }));
  }

  tick(): void {
    this.flying = this.flying.filter((toss) => ++toss.age < FLIGHT_TICKS);
  }

  draw(paint: Paint, { player, altar }: Level, place: Place, alpha: number): void {
    const [from, to] = [place(player), place(altar)];
    for (const { food, age } of this.flying) {
      const flown = clamp((age + alpha) / FLIGHT_TICKS, 0, 1);
      const y = lerp(from.y - TILE / 2, to.y, flown) - arc(flown) * 2 * TILE;
      paint.icon(`minotaur/${food}`, lerp(from.x, to.x, flown), y, 38, { rotation: flown * 6 });
    }
  }
}

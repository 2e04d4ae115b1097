// The court, the plates that wait in it, and food on the floor or in the air. In world units.
import { arc, easeOutBack } from '../../../../framework/ease.ts';
import { around, inset } from '../../../../framework/rect.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { lerp } from '../../../../sim/math.ts';
import type { Point } from '../../../../sim/vector.ts';
import { seatLook } from '../../../kit/seats.ts';
import { CENTRE } from '../../../maze/rules/arena.ts';
import { TILE, toWorld } from '../../../maze/view/camera.ts';
import type { Paint } from '../../../view.ts';
import type { Morsel, Plate, RushState } from '../../rules/party/state.ts';
import { ALTAR_PLACES, SPILL } from '../../rules/party/tuning.ts';
import { drawOffering } from '../props.ts';

const POP_TICKS = 14;
const SLIDE = 0.22;
const RUG = around(toWorld(CENTRE), 3 * TILE + 8, 3 * TILE + 8);

/** Where the altar's places are: the oldest plate is on the left, and he eats his way round. */
function placeOf(index: number): Point {
  const { x, y } = toWorld(CENTRE);
  const angle = Math.PI * (1.1 - (1.2 * index) / (ALTAR_PLACES - 1));
  return { x: x + Math.cos(angle) * 57, y: y + 6 + Math.sin(angle) * 50 };
}

/** A rug that shows how near is near enough to serve, laid with empty places. */
export function paintCourt(paint: Paint): void {
  paint.panel(RUG, '#7a3350', 12, 3);
  paint.traceBox(inset(RUG, 6), 8);
  paint.strokePath(COLOR.gold, 3);
  for (let index = 0; index < ALTAR_PLACES; index++) {
    const { x, y } = placeOf(index);
    paint.oval(x, y + 4, 16, 12, '#1b153055');
  }
}

/** Lights run round the rug while a person has something to serve. */
export function drawWelcome(paint: Paint, clock: number): void {
  paint.at(0, 0, {}, () => {
    paint.ctx.setLineDash([14, 14]);
    paint.ctx.lineDashOffset = -clock * 0.7;
    paint.traceBox(inset(RUG, 6), 8);
    paint.strokePath(COLOR.cream, 7);
  });
}

export class Table {
  /** Where each plate is drawn, on its way to its place. */
  private spots = new Map<Plate, Point>();
  private ages = new Map<Morsel, number>();

  constructor({ plates, offerings }: RushState) {
    for (const [index, plate] of plates.entries()) this.spots.set(plate, placeOf(index));
    for (const offering of offerings) this.ages.set(offering, POP_TICKS);
  }

  tick({ plates, offerings, waiters }: RushState): void {
    this.spots = new Map(
      plates.map((plate, index) => {
        const from = this.spots.get(plate) ?? toWorld(waiters[plate.seat] ?? CENTRE);
        const to = placeOf(index);
        return [plate, { x: lerp(from.x, to.x, SLIDE), y: lerp(from.y, to.y, SLIDE) }];
      }),
    );
    this.ages = new Map(offerings.map((one) => [one, (this.ages.get(one) ?? 0) + 1]));
  }

  drawPlates(paint: Paint): void {
    for (const [{ seat, food }, { x, y }] of this.spots) {
      paint.oval(x, y + 4, 20, 16, seatLook(seat).color, 3);
      paint.icon(`minotaur/${food}`, x, y - 3, 27);
    }
  }

  drawLanded(paint: Paint, clock: number): void {
    for (const [offering, age] of this.ages) {
      const { x, y } = toWorld(offering);
      const look = { food: offering.food, scale: 0.86 * easeOutBack(age / POP_TICKS) };
      if (offering.flightTicks === 0) drawOffering(paint, { x, y }, look, clock);
      else paint.oval(x, y + 12, 17, 8, '#fff4dc55');
    }
  }

  drawFlying(paint: Paint, alpha: number): void {
    for (const offering of this.ages.keys()) {
      if (offering.flightTicks === 0) continue;
      const flown = 1 - (offering.flightTicks - alpha) / SPILL.flightTicks;
      const [from, to] = [toWorld(offering.from), toWorld(offering)];
      const y = lerp(from.y - TILE / 2, to.y, flown) - arc(flown) * 1.5 * TILE;
      const pose = { rotation: flown * 2 * Math.PI };
      paint.icon(`minotaur/${offering.food}`, lerp(from.x, to.x, flown), y, 42, pose);
    }
  }
}

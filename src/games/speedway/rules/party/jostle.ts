// Car against car. Every contact is measured before any is answered, so seat order never matters.
import { itemAt } from '../../../../sim/list.ts';
import { clamp } from '../../../../sim/math.ts';
import type { Point } from '../../../../sim/vector.ts';
import { ROAD } from '../tuning.ts';
import type { PackEvent, Racer } from './state.ts';
import { JOSTLE, SHOVE } from './tuning.ts';

/** One car's side of a touch, with the other car as it was at that moment. */
interface Contact {
  readonly car: Racer;
  readonly other: Pick<Racer, 'seat' | 'slot' | 'x' | 'y' | 'slide' | 'lungeTicks' | 'shoved'>;
  /** The way out for `car`: -1 is left. */
  readonly side: number;
  readonly push: Readonly<Point>;
  /** Units a tick. */
  readonly closing: number;
}

/** `moves` is how far each car tried to go to the right this tick. */
export function jostle(
  cars: readonly Racer[],
  moves: readonly number[],
  tick: number,
  events: PackEvent[],
): void {
  const contacts: Contact[] = [];
  cars.forEach((car, index) => {
    cars.forEach((other, at) => {
      const contact = other !== car && touch(car, other, itemAt(moves, index) - itemAt(moves, at));
      if (contact) contacts.push(contact);
    });
  });
  contacts.sort((a, b) => a.other.slot - b.other.slot);
  for (const { car, push } of contacts) {
    car.x += push.x;
    car.y += push.y;
  }
  for (const car of cars) {
    car.x = clamp(car.x, -ROAD.reach, ROAD.reach);
    car.y = clamp(car.y, -JOSTLE.reach, JOSTLE.reach);
    const own = contacts.filter((contact) => contact.car === car);
    if (own.length > 0) answer(car, own, tick, events);
  }
}

function touch(car: Racer, other: Racer, gaining: number): Contact | undefined {
  const across = (car.x - other.x) / JOSTLE.across;
  const along = (car.y - other.y) / JOSTLE.along;
  const apart = Math.sqrt(across * across + along * along);
  if (apart >= 1) return undefined;
  const side = Math.sign(across) || Math.sign(car.slot - other.slot);
  const share = apart === 0 ? 0 : (1 - apart) / apart / 2;
  const push = { x: across * share * JOSTLE.across, y: along * share * JOSTLE.along };
  const { seat, slot, x, y, slide, lungeTicks, shoved } = other;
  const then = { seat, slot, x, y, slide, lungeTicks, shoved };
  return { car, other: then, side, push, closing: -side * gaining };
}

/** Whether a car is lunging, or has been sent sliding hard, toward `side`. */
function strikes({ slide, lungeTicks }: Contact['other'], side: number): boolean {
  return slide * side > (lungeTicks > 0 ? 0 : SHOVE.passesOnAbove);
}

function answer(car: Racer, contacts: readonly Contact[], tick: number, events: PackEvent[]): void {
  const blows = contacts.filter(({ other, side }) => strikes(other, side));
  const [blow] = blows;
  const knock = contacts.find(({ closing }) => closing > JOSTLE.knockAbove);
  const between = ({ other }: Contact): Point => ({
    x: (car.x + other.x) / 2,
    y: (car.y + other.y) / 2,
  });
  if (blow) {
    const { other } = blow;
    // Blows from both sides cancel, and one that is passed on is still the first shover's.
    const side = Math.sign(blows.reduce((sum, one) => sum + one.side, 0));
    const by = other.lungeTicks > 0 ? other.seat : (other.shoved?.by ?? other.seat);
    car.slide = side * (other.lungeTicks > 0 ? SHOVE.blow : Math.abs(other.slide));
    car.lungeTicks = 0;
    car.dazedTicks = SHOVE.dazedTicks;
    car.shoved = { by, at: tick };
    events.push({ kind: 'blow', seat: car.seat, ...between(blow) });
  } else if (contacts.some(({ side }) => strikes(car, -side))) {
    car.slide = 0;
    car.lungeTicks = 0;
  } else if (knock && car.knockTicks === 0) {
    car.slide += knock.side * JOSTLE.knock;
    car.knockTicks = JOSTLE.knockEveryTicks;
    if (knock.side > 0) events.push({ kind: 'knock', ...between(knock) });
  }
}

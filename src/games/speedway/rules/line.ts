// How a driver picks a line by eye. Rivals and bots share it.
import { cheapest } from '../../../sim/list.ts';
import { approach, clamp } from '../../../sim/math.ts';
import { COLUMNS } from './escape.ts';
import { NEAR_MISS } from './tuning.ts';

/** Something to keep clear of, as seen from the driver's seat. */
export interface Hazard {
  readonly x: number;
  readonly y: number;
  /** Units a tick by which `y` falls. */
  readonly closing: number;
  /** The distances between centres at which they touch. */
  readonly across: number;
  readonly along: number;
}

interface Driving {
  readonly x: number;
  readonly steeringSpeed: number;
  /** The room that the driver likes to leave. */
  readonly margin: number;
  /** Whether the driver goes out of their way for a near miss. */
  readonly daring?: boolean;
  /** Where the driver would be on an empty road, and how much that matters; 1 is a mild taste. */
  readonly wish: { readonly x: number; readonly weight: number };
}

const HORIZON_TICKS = 80;
/** A danger this many ticks away counts a quarter as much as one that is here. */
const URGENCY_TICKS = 14;
const COST = { contact: 400, squeeze: 60, nearMiss: -7, move: 0.012, wish: 0.008 } as const;

/** The ticks from now between which a hazard is alongside, unless that is not soon. */
function alongside({ y, closing, along }: Hazard): readonly [from: number, to: number] | undefined {
  if (closing === 0) return Math.abs(y) < along ? [0, HORIZON_TICKS] : undefined;
  const times = [(y - along) / closing, (y + along) / closing];
  const from = Math.max(0, Math.min(...times));
  const to = Math.min(HORIZON_TICKS, Math.max(...times));
  return from < to ? [from, to] : undefined;
}

/** The x to steer straight for. */
export function chooseLine(driving: Driving, hazards: readonly Hazard[]): number {
  const { x, steeringSpeed, margin, daring, wish } = driving;
  const threats = hazards.flatMap((hazard) => {
    const span = alongside(hazard);
    return span ? [{ hazard, from: span[0], to: span[1] }] : [];
  });

  function costOf(target: number): number {
    let cost =
      Math.abs(target - x) * COST.move + Math.abs(target - wish.x) * wish.weight * COST.wish;
    for (const { hazard, from, to } of threats) {
      const first = approach(x, target, steeringSpeed * from);
      const last = approach(x, target, steeringSpeed * to);
      const nearest = clamp(hazard.x, Math.min(first, last), Math.max(first, last));
      const room = Math.abs(nearest - hazard.x) - hazard.across;
      const squeeze = Math.max(0, 1 - room / margin);
      const urgency = URGENCY_TICKS / (URGENCY_TICKS + from);
      const thrill = daring && room <= NEAR_MISS.gap ? COST.nearMiss : 0;
      const worry = (room < 0 ? COST.contact : thrill) + COST.squeeze * squeeze * squeeze;
      cost += worry * urgency * urgency;
    }
    return cost;
  }

  return cheapest([x, ...COLUMNS], costOf) ?? x;
}

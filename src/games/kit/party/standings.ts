// Who is ahead in a party round.
import { itemAt } from '../../../sim/list.ts';
import { placesOf } from '../../../sim/places.ts';

/** What every party mode's state has. */
export interface Standings {
  readonly tick: number;
  /** The seats that people take. */
  readonly people: readonly number[];
  /** Each seat's, in whole numbers. */
  readonly points: readonly number[];
}

/** How the lead has gone, which tells whether a round stayed open to its end. */
export interface Lead {
  /** The last seat to have led alone. */
  seat: number | null;
  changes: number;
  firsts: number[];
  /** The tick at which the seats in first place last changed. */
  since: number;
}

/** The seats in first place. */
export function winnersOf(places: readonly number[]): number[] {
  return places.flatMap((place, seat) => (place === 1 ? [seat] : []));
}

/** The seat that leads alone, if one does. */
export function leaderOf(points: readonly number[]): number | undefined {
  const firsts = winnersOf(placesOf(points));
  return firsts.length === 1 ? firsts[0] : undefined;
}

export function createLead({ points }: Standings): Lead {
  return { seat: null, changes: 0, firsts: winnersOf(placesOf(points)), since: 0 };
}

export function followLead(lead: Lead, places: readonly number[], tick: number): void {
  const firsts = winnersOf(places);
  if (firsts.join() === lead.firsts.join()) return;
  lead.firsts = firsts;
  lead.since = tick;
  if (firsts.length > 1) return;
  const seat = itemAt(firsts, 0);
  if (lead.seat !== null && lead.seat !== seat) lead.changes++;
  lead.seat = seat;
}

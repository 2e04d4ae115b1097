import { itemAt } from './list.ts';

/** The seats of a setup that people take. */
export function peopleIn({ seats }: { readonly seats: readonly string[] }): number[] {
  return seats.flatMap((kind, seat) => (kind === 'player' ? [seat] : []));
}

/** Adds to one seat's figure, in a list that has one for each seat. */
export function credit(figures: number[], seat: number, gain = 1): void {
  figures[seat] = itemAt(figures, seat) + gain;
}

// When a bot thinks of dashing. The same dash is its way out of a corner, so sprinting is a risk.
import { distance, type Point } from '../../../../sim/vector.ts';
import { corridor, HEADINGS, sameTile, type Heading } from '../../../maze/rules/grid.ts';
import { strideAt } from '../chase/tuning.ts';
import type { Sighting } from './bot-way.ts';
import type { GauntletState } from './state.ts';

/** In tiles: about how far a dash carries. */
const DASH_LENGTH = 3;

/** Over a cat that is close, with room to land, when its way leads nowhere or through the cat. */
export function findLeap(
  { player, dash, ways }: GauntletState,
  seen: readonly Sighting[],
  way: readonly Point[],
): Heading | undefined {
  if (dash.coolTicks > 0) return undefined;
  const hasCat = (tile: Point): boolean => seen.some((cat) => sameTile(cat, tile));
  const isCornered = way.length < 2 || way.slice(0, DASH_LENGTH).some(hasCat);
  if (!isCornered) return undefined;
  return HEADINGS.find((heading) =>
    corridor(ways.mouse, player, heading).slice(0, -1).slice(0, DASH_LENGTH).some(hasCat),
  );
}

/** Down a straight that it means to take anyway, to save a chain that is about to run out. */
export function wouldSprint(
  { player, dash, chain, ways }: GauntletState,
  seen: readonly Sighting[],
  way: readonly Point[],
): boolean {
  const end = corridor(ways.mouse, player, player.heading)[DASH_LENGTH - 1];
  const wanted = way[DASH_LENGTH - 1];
  if (dash.coolTicks > 0 || !end || !wanted || !sameTile(end, wanted)) return false;
  if (seen.some((cat) => distance(cat, end) <= DASH_LENGTH)) return false;
  return chain.links > 0 && way.length + 1 > chain.ticksLeft * strideAt(1);
}

// Cheese, the chain and the cats' nearness. Only what can run out pays: a stunt merely adds a link.
import { distance, type Point } from '../../../../sim/vector.ts';
import { distanceField } from '../../../maze/rules/paths.ts';
import { REACH } from '../chase/tuning.ts';
import { catsOf, type GauntletEvent, type GauntletState } from './state.ts';
import { CHAIN, DARING_STEPS, POINTS } from './tuning.ts';

/** The cheese that pays double just now. */
export function daringCheese(state: GauntletState): Point[] {
  const fromCats = distanceField(state.ways.cat, catsOf(state), (_, steps) => steps > DARING_STEPS);
  return state.cheese.filter((piece) => fromCats(piece) <= DARING_STEPS);
}

export function floorBonus(level: number): number {
  return level * POINTS.perFloor;
}

export function addLink({ chain, tally }: GauntletState): void {
  chain.links = Math.min(CHAIN.longest, chain.links + 1);
  chain.ticksLeft = CHAIN.ticks;
  tally.bestChain = Math.max(tally.bestChain, chain.links);
}

/** The key and the door keep a chain alive, so a well-planned one can climb the stairs. */
export function award(state: GauntletState, points: number): void {
  state.score += points;
  if (state.chain.links > 0) state.chain.ticksLeft = CHAIN.ticks;
}

export function stepChain({ chain }: GauntletState, events: GauntletEvent[]): void {
  if (chain.links === 0 || --chain.ticksLeft > 0) return;
  if (chain.links > 1) events.push({ kind: 'chain-lost' });
  chain.links = 0;
}

export function eatCheese(state: GauntletState, events: GauntletEvent[]): void {
  const piece = state.cheese.find((one) => distance(state.player, one) < REACH);
  if (!piece) return;
  const daring = daringCheese(state).includes(piece);
  addLink(state);
  const points = POINTS.cheese * state.level * state.chain.links * (daring ? 2 : 1);
  award(state, points);
  state.cheese = state.cheese.filter((one) => one !== piece);
  state.tally.cheese++;
  if (daring) state.tally.daring++;
  events.push({ kind: 'cheese', at: piece, points, daring });
  if (state.cheese.length > 0) return;
  award(state, floorBonus(state.level));
  events.push({ kind: 'all-cheese' });
}

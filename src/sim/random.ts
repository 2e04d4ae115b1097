import { hashText } from './hash.ts';
import { itemAt } from './list.ts';

/** One stream of random numbers. It is plain data, so it can live in a game's state. */
export interface Random {
  counter: number;
}

export const MAX_SEED = 0xffffffff;

/**
 * Each purpose (this level's maze, the traffic) gets a stream of its own, so that what the player
 * does to one never reshuffles another.
 */
export function createRandom(seed: number, purpose: string, index = 0): Random {
  return { counter: scramble(hashText(`${seed}/${purpose}/${index}`)) };
}

/** MurmurHash3's finaliser: neighbouring inputs give unrelated outputs. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** From 0 up to, but not including, 1. */
export function nextFloat(random: Random): number {
  random.counter = (random.counter + 0x9e3779b9) >>> 0;
  return scramble(random.counter) / (MAX_SEED + 1);
}

/** A whole number from 0 to `count - 1`. */
export function nextInt(random: Random, count: number): number {
  return Math.floor(nextFloat(random) * count);
}

export function between(random: Random, low: number, high: number): number {
  return low + nextFloat(random) * (high - low);
}

export function chance(random: Random, probability: number): boolean {
  return nextFloat(random) < probability;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return itemAt(items, nextInt(random, items.length));
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = nextInt(random, last + 1);
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}

// The state is plain JSON data: no classes, maps or functions.
import type { Setup } from '../../../../../src/games/game.ts';
import { between, createRandom, type Random } from '../../../../../src/sim/random.ts';
import type { Point } from '../../../../../src/sim/vector.ts';
import { HERO, LAWN } from './tuning.ts';

export interface Hero extends Point {
  readonly seat: number;
  readonly isPerson: boolean;
  /** One unit long. */
  facing: Point;
  hearts: number;
  points: number;
  canRoll: boolean;
  rollTicks: number;
  safeTicks: number;
  /** Slimes popped in this roll. */
  chain: number;
}

export interface Slime extends Point {
  dx: number;
  dy: number;
  age: number;
}

export interface State {
  tick: number;
  /** One for each seat. */
  readonly heroes: Hero[];
  slimes: Slime[];
  apple: Point;
  /** A stream for each purpose, so that everyone on a seed gets the same apples. */
  readonly appleLuck: Random;
  readonly slimeLuck: Random;
}

/** What happened in a tick, for the view to make a noise about. */
export interface Event {
  readonly kind: 'ate' | 'rolled' | 'popped' | 'hurt';
  readonly at: Point;
  readonly points?: number;
}

export function somewhere(luck: Random): Point {
  return { x: between(luck, 40, LAWN - 40), y: between(luck, 40, LAWN - 40) };
}

export function create({ seed, seats }: Setup): State {
  const appleLuck = createRandom(seed, 'apples');
  const heroes = seats.map((who, seat) => ({
    seat,
    isPerson: who === 'player',
    x: (LAWN * (seat + 1)) / (seats.length + 1),
    y: LAWN / 2,
    facing: { x: 1, y: 0 },
    hearts: HERO.hearts,
    points: 0,
    canRoll: true,
    rollTicks: 0,
    safeTicks: 0,
    chain: 0,
  }));
  const slimeLuck = createRandom(seed, 'slimes');
  return { tick: 0, heroes, slimes: [], apple: somewhere(appleLuck), appleLuck, slimeLuck };
}

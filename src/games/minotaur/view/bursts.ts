import type { Burst } from '../../kit/juice.ts';
import type { Food } from '../rules/state.ts';

export const DUST: Burst = { count: 1, colors: ['#cfc6e666'], size: 11, speed: 0.5, life: 22 };
export const HOOF_DUST: Burst = { ...DUST, count: 3, size: 15, speed: 1.2 };
export const SPARKS: Burst = { count: 7, sprites: ['minotaur/star'], size: 15, speed: 3, life: 26 };
export const SNORT: Burst = { count: 8, size: 14, speed: 3, life: 22 };
export const SWEAT: Burst = {
  count: 1,
  sprites: ['minotaur/drop'],
  size: 15,
  speed: 3,
  life: 20,
  gravity: 0.15,
};
export const HEARTS: Burst = {
  count: 4,
  sprites: ['minotaur/heart'],
  size: 20,
  speed: 2.6,
  life: 44,
  gravity: -0.05,
};

/** The tray and all that was on it, thrown in the air. */
export function spill(tray: readonly Food[]): Burst[] {
  const upward = { direction: -Math.PI / 2, spread: 2, gravity: 0.2, drag: 0.98 };
  return [...tray, 'tray' as const].map((item) => ({
    ...upward,
    count: 1,
    sprites: [`minotaur/${item}`],
    size: 40,
    speed: 8,
    life: 70,
  }));
}

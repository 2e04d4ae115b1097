// Sizes and speeds are in world units.
import { COLOR } from '../../../framework/theme.ts';
import type { Burst } from '../../kit/juice.ts';

export const SPARKLES: Burst = {
  count: 16,
  sprites: ['key-master/sparkle'],
  size: 22,
  speed: 5,
  life: 36,
};
export const GLINT: Burst = { ...SPARKLES, count: 1, size: 14, speed: 0.5 };
export const DUST: Burst = {
  count: 1,
  colors: ['#cfc6e699'],
  size: 11,
  speed: 0.6,
  life: 20,
  gravity: -0.03,
};
export const PAW_DUST: Burst = { ...DUST, count: 2, size: 16, speed: 1 };
export const SCUFFLE: Burst = {
  count: 18,
  colors: [COLOR.cream, COLOR.mist],
  size: 24,
  speed: 6,
  life: 28,
  drag: 0.88,
};
export const PUFF: Burst = { ...DUST, count: 7, size: 15, speed: 2.6 };
export const STARS: Burst = { count: 7, sprites: ['ui/star'], size: 16, speed: 5, life: 28 };
export const CRUMBS: Burst = {
  count: 7,
  colors: [COLOR.gold, COLOR.cream],
  size: 8,
  speed: 3.5,
  life: 22,
  gravity: 0.15,
};
export const SLIPSTREAM: Burst = {
  count: 2,
  colors: [COLOR.sky, COLOR.cream],
  size: 12,
  speed: 0.8,
  life: 18,
};

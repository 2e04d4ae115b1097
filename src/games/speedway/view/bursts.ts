import { COLOR } from '../../../framework/theme.ts';
import { TAU } from '../../../sim/trig.ts';
import type { Burst } from '../../kit/juice.ts';

const DOWN = TAU / 4;
export const SPARKS: Burst = {
  count: 9,
  colors: [COLOR.gold, COLOR.cream],
  size: 9,
  speed: 9,
  life: 20,
};
export const SMOKE: Burst = {
  count: 1,
  sprites: ['speedway/smoke'],
  size: 46,
  speed: 2,
  life: 40,
  gravity: -0.06,
};
export const DUST: Burst = {
  count: 1,
  colors: ['#fff4dc55'],
  size: 15,
  speed: 9,
  life: 16,
  direction: DOWN,
  spread: 0.3,
  drag: 1,
};
export const SCRAPE: Burst = { ...SPARKS, direction: DOWN, spread: 1, speed: 14 };
export const SPLASH: Burst = { ...SPARKS, count: 14, colors: [COLOR.lime, COLOR.cream], size: 13 };
export const CRASH: readonly Burst[] = [
  { ...SMOKE, count: 8, size: 64, speed: 6 },
  { ...SPARKS, count: 26, speed: 17, life: 34, size: 11 },
  { count: 12, sprites: ['speedway/shard'], size: 26, speed: 13, life: 70 },
];
export const LOST_WHEELS: Burst = {
  count: 2,
  sprites: ['speedway/wheel'],
  size: 42,
  speed: 9,
  life: 120,
  drag: 0.975,
  direction: -DOWN,
  spread: 3,
};

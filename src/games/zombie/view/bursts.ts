import { COLOR } from '../../../framework/theme.ts';
import type { Burst } from '../../kit/juice.ts';

const UP = -Math.PI / 2;
export const DUST: Burst = {
  count: 4,
  colors: ['#9d97c0aa', '#cfc6e688'],
  size: 34,
  speed: 3.5,
  life: 22,
  direction: UP,
  spread: 2.6,
};
export const EARTH: Burst = {
  count: 3,
  colors: ['#7d5a48', '#573c3c', COLOR.brown],
  size: 15,
  speed: 7,
  life: 34,
  direction: UP,
  spread: 1.9,
  gravity: 0.35,
  drag: 0.98,
};
export const SPARKS: Burst = { count: 14, sprites: ['ui/star'], size: 26, speed: 9, life: 34 };
export const CLODS: Burst = {
  ...EARTH,
  count: 9,
  sprites: ['zombie/mud'],
  size: 26,
  speed: 12,
  spread: 5,
};
export const BONES: Burst = {
  ...EARTH,
  count: 12,
  sprites: ['zombie/bone'],
  size: 44,
  speed: 13,
  life: 60,
};

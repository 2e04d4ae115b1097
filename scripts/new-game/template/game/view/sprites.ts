// The pictures in sprites/template-id/. Each is drawn at a size of the view's choosing.
import type { SpriteName } from '../../../../../src/games/view.ts';

export const HERO = 'template-id/hero' as SpriteName;
export const ROLLING = 'template-id/rolling' as SpriteName;
export const SLIME = 'template-id/slime' as SpriteName;
export const APPLE = 'template-id/apple' as SpriteName;
export const BUSH = 'template-id/bush' as SpriteName;
export const HEART = 'template-id/heart' as SpriteName;

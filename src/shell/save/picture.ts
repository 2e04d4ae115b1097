// How sharp the player wants the picture. It is stored as a choice, since released pages keep a
// choice that they do not know, where they would take an unknown setting for damage.
import { msg } from '../../sim/message.ts';
import type { Save } from './format.ts';

export const PICTURE_KEY = 'cabinet/picture';

/** `sharpness` runs from 0, the fewest pixels that keep text readable, to 1, the display's own. */
export const PICTURES = [
  { value: 'auto', label: msg('Automatic'), sharpness: undefined },
  { value: 'sharp', label: msg('Sharpest'), sharpness: 1 },
  { value: 'balanced', label: msg('Balanced'), sharpness: 0.5 },
  { value: 'fast', label: msg('Fastest'), sharpness: 0 },
] as const;

export function pictureOf({ choices }: Readonly<Save>): (typeof PICTURES)[number] {
  return PICTURES.find(({ value }) => value === choices[PICTURE_KEY]) ?? PICTURES[0];
}

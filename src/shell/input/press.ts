import type { PadPress } from '../../framework/input/gamepads.ts';
import type { KeyPress } from '../../framework/input/keyboard.ts';
import { PAD } from '../../framework/input/pad-buttons.ts';
import type { Direction } from '../../games/controls.ts';
import type { Point } from '../../sim/vector.ts';

export type Press = KeyPress | PadPress;

/** What a press means in the menus. */
export type Intent = Direction | 'confirm' | 'back' | 'pause' | 'help' | 'mute';

export const WAYS: Readonly<Record<Direction, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

const INTENTS = new Map<string | number, Intent>([
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['Enter', 'confirm'],
  ['NumpadEnter', 'confirm'],
  ['Space', 'confirm'],
  ['Escape', 'back'],
  ['p', 'pause'],
  ['h', 'help'],
  ['m', 'mute'],
  [PAD.left, 'left'],
  [PAD.right, 'right'],
  [PAD.up, 'up'],
  [PAD.down, 'down'],
  [PAD.south, 'confirm'],
  [PAD.east, 'back'],
  [PAD.start, 'pause'],
]);

export function intentOf(press: Press): Intent | undefined {
  if (press.device === 'pad') return INTENTS.get(press.button);
  return INTENTS.get(press.code) ?? INTENTS.get(press.letter);
}

/** On titles and results, any key that has no other job starts a run, and so does Start. */
export function isAnyKey(press: Press): boolean {
  if (press.device === 'pad') return press.button === PAD.start;
  return !intentOf(press) && !/^(Shift|CapsLock|NumLock|Fn|Page|Home|End)/.test(press.code);
}

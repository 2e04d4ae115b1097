// The editor's shortcuts. Each stands for a button, or for a move of the cursor or the tool.
import { PAD } from '../../framework/input/pad-buttons.ts';
import type { Press } from './press.ts';

const SHORTCUTS = new Map<string | number, string>([
  ['z', 'undo'],
  ['y', 'redo'],
  ['t', 'test-drive'],
  ['n', 'next-thing'],
  ['q', 'tool-before'],
  ['e', 'tool-after'],
  ['c', 'change'],
  ['x', 'remove'],
  ['Delete', 'remove'],
  ['Backspace', 'remove'],
  ['Minus', 'less'],
  ['NumpadSubtract', 'less'],
  ['Equal', 'more'],
  ['NumpadAdd', 'more'],
  [PAD.select, 'undo'],
  [PAD.start, 'test-drive'],
  [PAD.north, 'next-thing'],
  [PAD.leftBumper, 'tool-before'],
  [PAD.rightBumper, 'tool-after'],
  [PAD.west, 'remove'],
  [PAD.leftTrigger, 'less'],
  [PAD.rightTrigger, 'more'],
]);

export function shortcutOf(press: Press): string | undefined {
  if (press.device === 'pad') return SHORTCUTS.get(press.button);
  return SHORTCUTS.get(press.letter) ?? SHORTCUTS.get(press.code);
}

/** The keyboard leaves chords to the browser, but every editor answers to these. */
export function watchUndoChords(
  window: Window,
  signal: AbortSignal,
  onChord: (id: string) => void,
): void {
  const listen = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    onChord(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  };
  window.addEventListener('keydown', listen, { signal });
}

import { msg, msgAs } from '../../sim/message.ts';
import type { Translate } from '../language.ts';

/** The keys that keyboards letter with a word. */
const WORDS: Readonly<Record<string, string>> = {
  Space: msgAs('Space', 'key cap'),
  Enter: msgAs('Enter', 'key cap'),
  'Num Enter': msgAs('Num Enter', 'key cap'),
  'L Shift': msgAs('L Shift', 'key cap'),
  'R Shift': msgAs('R Shift', 'key cap'),
  Backspace: msgAs('Backspace', 'key cap'),
  Delete: msgAs('Delete', 'key cap'),
  Insert: msgAs('Insert', 'key cap'),
  Home: msgAs('Home', 'key cap'),
  End: msgAs('End', 'key cap'),
  PgUp: msgAs('PgUp', 'key cap'),
  PgDown: msgAs('PgDown', 'key cap'),
};

const SIGNS: Readonly<Record<string, string>> = {
  Up: msg('Up'),
  Down: msg('Down'),
  Left: msg('Left'),
  Right: msg('Right'),
  '.': msg('Full stop'),
  ',': msg('Comma'),
  '/': msg('Slash'),
};

/** A key's label as the language's keyboards have it. Arrows keep theirs, by which they are drawn. */
export function keyCapIn(t: Translate, label: string): string {
  const word = WORDS[label];
  return word ? t(word) : label;
}

/** A key's or pad button's label within a sentence, where an arrow or a mark needs a word. */
export function labelInWords(t: Translate, label: string): string {
  const word = SIGNS[label];
  return word ? t(word) : keyCapIn(t, label);
}

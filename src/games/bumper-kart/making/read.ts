import { msg } from '../../../sim/message.ts';
import { findCode, readCode } from '../rules/design-code.ts';
import { LIMITS, Unreadable, type Design } from '../rules/design.ts';
import { readFile } from '../rules/design-file.ts';

export const TOO_LONG = {
  text: msg('That is too long for a track: the limit is {most} characters.'),
  values: { most: LIMITS.input },
};

/** A file's text, or a message with a code in it. Undefined if it is neither; else may throw. */
export function readTrack(text: string): Design | undefined {
  const isFile = /^\s*\{\s*["'}]/.test(text) || /["']?road["']?\s*:\s*\[/.test(text);
  const code = isFile ? undefined : findCode(text);
  if (!isFile && code === undefined) return undefined;
  if (text.length > LIMITS.input) throw new Unreadable(TOO_LONG);
  return code === undefined ? readFile(text) : readCode(code).design;
}

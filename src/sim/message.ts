/** Marks static text for extraction. It stays English until it is shown through `t`. */
export function msg(text: string): string {
  return text;
}

/** Parts a meaning from its text in a message's key, as gettext does. */
export const MEANING_MARK = '\x04';

/** `msg` for an English text that has another meaning elsewhere. Only `t` makes it fit to show. */
export function msgAs(text: string, meaning: string): string {
  return meaning + MEANING_MARK + text;
}

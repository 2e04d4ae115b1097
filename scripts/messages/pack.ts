import { deflateRawSync } from 'node:zlib';
import { FORM_MARK, renamed, SAME_NAME, type PackedLanguage } from '../../src/shell/catalogues.ts';
import { OWN_NAME } from '../../src/shell/language.ts';
import { cheapest } from '../../src/sim/list.ts';
import { isFuzzy, tagOf, type PoFile } from './catalogue.ts';
import { pluralForms } from './plurals.ts';

/** Empty where the English must do: gettext does not use a fuzzy or half-made translation either. */
export function lineFor(language: PoFile, key: string): string {
  const entry = language.entries.get(key);
  const forms = entry?.msgstr?.map((form) => form.replace(/[\t\r\n]+/g, ' ')) ?? [];
  if (!entry || isFuzzy(entry) || forms.includes('')) return '';
  // The mark tells a plural from a plain message, even in a language with one form.
  if (entry.msgid_plural) return forms.join(FORM_MARK) + (forms.length > 1 ? '' : FORM_MARK);
  return forms[0] === entry.msgid ? '' : (forms[0] ?? '');
}

/** A language is offered once it has its name. */
export function isOffered(language: PoFile): boolean {
  return lineFor(language, OWN_NAME) !== '';
}

/** The page holds one to a line, so a message with a line break stays in English. */
export function keysOf(languages: readonly PoFile[]): string[] {
  const keys = new Set(languages.flatMap(({ entries }) => [...entries.keys()]));
  return [...keys].filter((key) => !key.includes('\n'));
}

function shortLine(language: PoFile, key: string): string {
  const shorten = (form: string): string =>
    renamed(form, key, (given, usual) => (given === usual ? SAME_NAME : given));
  return lineFor(language, key).split(FORM_MARK).map(shorten).join(FORM_MARK);
}

export function pack(language: PoFile, keys: readonly string[]): PackedLanguage {
  return {
    tag: tagOf(language),
    name: lineFor(language, OWN_NAME),
    plurals: Object.fromEntries(pluralForms(language)),
    lines: keys.map((key) => shortLine(language, key)).join('\n'),
  };
}

/** Each after the one that it most resembles, as Portuguese does Spanish, since gzip looks back. */
export function byKinship(languages: readonly PackedLanguage[], last = ''): PackedLanguage[] {
  const sizeOf = (text: string): number => deflateRawSync(text).length;
  const next = cheapest(languages, ({ lines }) => sizeOf(last + lines) - sizeOf(lines));
  const others = languages.filter((language) => language !== next);
  return next ? [next, ...byKinship(others, next.lines)] : [];
}

import { FORM_MARK, type PackedLanguage } from '../../src/shell/catalogues.ts';
import { OWN_NAME } from '../../src/shell/language.ts';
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

export function keysOf(languages: readonly PoFile[]): string[] {
  return [...new Set(languages.flatMap(({ entries }) => [...entries.keys()]))];
}

export function pack(language: PoFile, keys: readonly string[]): PackedLanguage {
  return {
    tag: tagOf(language),
    name: lineFor(language, OWN_NAME),
    plurals: Object.fromEntries(pluralForms(language)),
    lines: keys.map((key) => lineFor(language, key)).join('\n'),
  };
}

import type { Font } from 'fontkit';
import type { Entry } from 'gettext-parser';
import { drawable } from '../../src/framework/text.ts';
import { isFuzzy, keyOf, tagOf, type Message, type PoFile } from './catalogue.ts';
import { pluralForms } from './plurals.ts';

type Face = Pick<Font, 'hasGlyphForCodePoint'>;

const UPDATE = 'Run `npm run messages`.';

function placeholdersIn(text: string): string[] {
  return [...new Set(text.match(/\{\w+\}|[{}]/g))];
}

function lackingLetters(face: Face, text: string): string[] {
  return [...new Set(drawable(text))].flatMap((letter) => {
    const point = letter.codePointAt(0) ?? 0;
    const code = point.toString(16).toUpperCase().padStart(4, '0');
    return face.hasGlyphForCodePoint(point) ? [] : [`the type face lacks "${letter}" (U+${code})`];
  });
}

function placeholderFaults({ text, plural }: Message, form: string, isOnlyOne: boolean): string[] {
  const wanted = placeholdersIn(`${text} ${plural ?? ''}`);
  const given = placeholdersIn(form);
  // "One lap" may spell out its count, unless the same form also serves 0 or 21.
  const needed = wanted.filter((name) => !(plural && isOnlyOne && name === '{count}'));
  return [
    ...needed.filter((name) => !given.includes(name)).map((name) => `lacks ${name}`),
    ...given.filter((name) => !wanted.includes(name)).map((name) => `has a stray ${name}`),
  ];
}

function entryFaults(message: Message, entry: Entry, face: Face, formOfOne?: number): string[] {
  const forms = entry.msgstr ?? [];
  if (forms.some((form) => form.trim() === '')) return ['is not translated'];
  if (isFuzzy(entry)) return ['is marked fuzzy'];
  return forms.flatMap((form, index) => [
    ...placeholderFaults(message, form, index === formOfOne),
    ...lackingLetters(face, form).map((fault) => `cannot be drawn: ${fault}`),
  ]);
}

/** Where a file's messages are not those of the code. */
export function staleFaults({ file, entries }: PoFile, messages: readonly Message[]): string[] {
  const keys = new Set(messages.map(keyOf));
  const absent = messages.filter((message) => {
    const entry = entries.get(keyOf(message));
    return !entry || entry.msgid_plural !== message.plural;
  });
  const unused = [...entries].filter(([key]) => !keys.has(key));
  return [
    ...absent.map(({ text }) => `${file}: "${text}" is missing. ${UPDATE}`),
    ...unused.map(([, { msgid }]) => `${file}: "${msgid}" is no longer in the code. ${UPDATE}`),
  ];
}

export function languageFaults(
  language: PoFile,
  messages: readonly Message[],
  face: Face,
): string[] {
  const rules = new Intl.PluralRules(tagOf(language));
  const forms = pluralForms(language);
  const formOf = (count: number): number | undefined => forms.get(rules.select(count));
  const formOfOne = [0, 2, 21].some((count) => formOf(count) === formOf(1)) ? undefined : formOf(1);
  const faults = messages.flatMap((message) => {
    const entry = language.entries.get(keyOf(message));
    const found = entry ? entryFaults(message, entry, face, formOfOne) : [];
    return [...new Set(found)].map((fault) => `${language.file}: "${message.text}" ${fault}.`);
  });
  return [...staleFaults(language, messages), ...faults];
}

export function englishFaults(messages: readonly Message[], face: Face): string[] {
  return messages.flatMap(({ text, plural = '', files }) =>
    lackingLetters(face, text + plural).map((fault) => `${files[0]}: in "${text}", ${fault}.`),
  );
}

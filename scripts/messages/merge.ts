import { po, type Entry, type Table } from 'gettext-parser';
import { keyOf, tagOf, type Message, type PoFile } from './catalogue.ts';
import { ENGLISH_PLURALS, formCount } from './plurals.ts';

/** No dates, which would make every two changes conflict. */
const HEADERS = {
  'Project-Id-Version': 'jam-cabinet',
  'MIME-Version': '1.0',
  'Content-Type': 'text/plain; charset=utf-8',
  'Content-Transfer-Encoding': '8bit',
};

function entryOf(message: Message, forms: number, old?: Entry): Entry {
  const { text, plural, meaning, files, notes } = message;
  const length = plural ? forms : 1;
  const isReworded = old && old.msgid_plural !== plural;
  return {
    msgctxt: meaning,
    msgid: text,
    msgid_plural: plural,
    msgstr: Array.from({ length }, (_, form) => old?.msgstr?.[form] ?? ''),
    comments: {
      ...old?.comments,
      ...(isReworded && { flag: 'fuzzy' }),
      reference: files.join('\n'),
      extracted: notes.join('\n'),
    },
  };
}

/** Sorted by text, with one line to a string, so that git merges changes to different messages. */
function compile(headers: Table['headers'], credit: string | undefined, entries: Entry[]): string {
  const translations: Table['translations'] = {
    '': { '': { msgid: '', comments: { translator: credit } } },
  };
  for (const entry of entries) (translations[entry.msgctxt ?? ''] ??= {})[entry.msgid] = entry;
  const place = ({ msgid, msgctxt = '' }: Entry): string => `${msgid}\0${msgctxt}`;
  const sort = (a: Entry, b: Entry): number => (place(a) < place(b) ? -1 : 1);
  return po.compile({ headers, translations }, { foldLength: 0, sort }).toString();
}

export function templateOf(messages: readonly Message[]): string {
  const credit = 'Written by `npm run messages`. docs/languages.md tells how to translate it.';
  return compile(
    { ...HEADERS, 'Plural-Forms': ENGLISH_PLURALS },
    credit,
    messages.map((message) => entryOf(message, 2)),
  );
}

/** A language's file with exactly these messages, and every translation that it had for them. */
export function merged(language: PoFile, messages: readonly Message[]): string {
  const headers = {
    ...language.headers,
    ...HEADERS,
    Language: tagOf(language).replaceAll('-', '_'),
    'Plural-Forms': language.headers['Plural-Forms'] ?? ENGLISH_PLURALS,
  };
  const entries = messages.map((message) => {
    const key = keyOf(message);
    const old = language.entries.get(key) ?? language.obsolete.get(key);
    return entryOf(message, formCount(language), old);
  });
  return compile(headers, language.credit, entries);
}

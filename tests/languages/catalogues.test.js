// What `npm run messages -- --check` holds a catalogue to, and what translators' tools may do to one.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parsePo, readLanguages } from '../../scripts/messages/catalogue.ts';
import { englishFaults, languageFaults } from '../../scripts/messages/check.ts';
import { extract, messagesIn } from '../../scripts/messages/extract.ts';
import { openFace } from '../../scripts/messages/face.ts';
import { hoist } from '../../scripts/messages/hoist.ts';
import { merged } from '../../scripts/messages/merge.ts';
import { keysOf } from '../../scripts/messages/pack.ts';
import { createTranslate } from '../../src/framework/language.ts';
import { Language } from '../../src/shell/language.ts';
import { TONGUES, tonguesFrom } from './tongues.js';
import { fakeWindow } from './visitor.js';

const FACE = openFace('.');
const MESSAGES = messagesIn(
  'src/words.ts',
  `msgAs('English', 'the name of this language');
  t('{name} beats {other}', names);
  t.plural('{count} lap', '{count} laps', laps);`,
);
const DUTCH = `msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=2; plural=(n != 1);\\n"

msgctxt "the name of this language"
msgid "English"
msgstr "Nederlands"

msgid "{name} beats {other}"
msgstr "{other} verliest van {name}"

msgid "{count} lap"
msgid_plural "{count} laps"
msgstr[0] "één ronde"
msgstr[1] "{count} rondes"
`;

const read = (text, file = 'locales/nl.po') => parsePo(file, Buffer.from(text));
const faultsOf = (text) => languageFaults(read(text), MESSAGES, FACE);

function sayingsOf(file) {
  const { t } = new Language(fakeWindow({ languages: ['nl-BE'] }), tonguesFrom([file]));
  const laps = [1, 1200].map((count) => t.plural('{count} lap', '{count} laps', count));
  return [t('{name} beats {other}', { name: 'A', other: 'B' }), ...laps];
}

test.each([
  ['is missing', /msgid "\{name.*\n.*\n/, ''],
  ['is no longer in the code', /$/, '\nmsgid "Old"\nmsgstr "Oud"\n'],
  ['is not translated', '{count} rondes', ''],
  ['is marked fuzzy', 'msgid "{name}', '#, fuzzy\nmsgid "{name}'],
  ['lacks {name}', 'van {name}', 'van hem'],
  ['lacks {count}', '{count} rondes', 'rondes'],
  ['has a stray {naam}', 'van {name}', 'van {name} {naam}'],
  ['has a stray }', 'van {name}', 'van {name}}'],
  ['the type face lacks "ř" (U+0159)', 'verliest', 'veřliest'],
])('a message that %s fails the check', (fault, from, to) => {
  expect(faultsOf(DUTCH.replace(from, to))).toEqual([expect.stringContaining(fault)]);
});

test('so does English that the face lacks, or that is glued together', () => {
  expect(englishFaults(messagesIn('a.ts', "t('Go →')"), FACE)).toHaveLength(1);
  expect(() => messagesIn('a.ts', '\nt(`Level ${level}`)')).toThrow('a.ts:2: t() takes plain');
});

test('a badly named file or a wrong plural rule names its cause', () => {
  const check = (file) => () => languageFaults(file, MESSAGES, FACE);
  expect(check(read(DUTCH, 'locales/dutch.po'))).toThrow('name the file after its language');
  expect(check(read(DUTCH.replace('n != 1', 'n > 1')))).toThrow('its Plural-Forms gives');
});

describe('a seventh language is one file', () => {
  test.each([
    ['as it is', DUTCH],
    ['after `npm run messages`', merged(read(DUTCH), MESSAGES)],
    ['from Windows', `\ufeff${DUTCH.replaceAll('\n', '\r\n')}`],
    ['with lines that end in CR', `# By Anna\n${DUTCH}`.replaceAll('\n', '\r')],
    ['folded, as by msgmerge', DUTCH.replace('"{other} verliest', '""\n"{other} "\n"verliest')],
    [
      'with what msgmerge set aside',
      `${DUTCH}\n#~| msgid "Odd"\n#~ msgid "Old"\n#~ msgstr "Oud"\n`,
    ],
    ['with a former text', DUTCH.replace('msgid "{name}', '#| msgid "Beats"\nmsgid "{name}')],
  ])('%s', (_, text) => {
    expect(faultsOf(text)).toEqual([]);
    expect(sayingsOf(read(text))).toEqual(['B verliest van A', 'één ronde', '1.200 rondes']);
  });

  test('whose unfinished messages stay in English', () => {
    const [line] = sayingsOf(read(DUTCH.replace('msgid "{name}', '#, fuzzy\nmsgid "{name}')));
    expect(line).toBe('A beats B');
  });
});

test('every translation comes out of the page as it went in', () => {
  readLanguages('.').forEach(({ entries }, index) => {
    const t = createTranslate(TONGUES[index].tag, TONGUES[index].unpack());
    const unfilled = { count: '{count}' };
    const pairs = [...entries].map(([key, { msgid_plural: plural, msgstr }]) =>
      plural ? [t.plural(key, plural, 2, unfilled), msgstr[1]] : [t(key), msgstr[0]],
    );
    expect(pairs.filter(([shown, written]) => shown !== written)).toEqual([]);
  });
});

test('a message with a line break does not push the others out of their places', () => {
  const language = read(`${DUTCH}\nmsgid "Two\\nlines"\nmsgstr "Twee regels"\n`);
  expect(keysOf([language])).toEqual(keysOf([read(DUTCH)]));
});

test('a build ships only the messages that its script holds', () => {
  const { code, keys } = hoist('f("Go", { "Stop": `Go` })', ['Stop', 'Go', 'Wait'], 'K');
  expect([code, keys]).toEqual(['f( K[0], { "Stop":  K[0] })', ['Go']]);
});

test("a maker's game is left alone until locales/games.json names it", () => {
  const root = mkdtempSync(path.join(tmpdir(), 'messages-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  function write(file, text) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), text);
  }
  const textsWith = (games) => [write('locales/games.json', games), extract(root)][1];
  write('index.html', '');
  write('src/games/pong/index.ts', "draw('Plain'); t('Serve')");
  expect(textsWith('[]')).toEqual([]);
  expect(textsWith('["pong"]')).toMatchObject([{ text: 'Serve' }]);
});

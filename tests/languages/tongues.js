// The languages of locales/, through the same packing as in the page.
import FOLDERS from '../../locales/games.json';
import { readLanguages, readPo, TEMPLATE } from '../../scripts/messages/catalogue.ts';
import { keysOf, pack } from '../../scripts/messages/pack.ts';
import { createTranslate, ENGLISH } from '../../src/framework/language.ts';
import { GAMES } from '../../src/games/list.ts';
import { tonguesOf } from '../../src/shell/catalogues.ts';

export function tonguesFrom(files) {
  const keys = keysOf(files);
  return tonguesOf(
    keys,
    files.map((file) => pack(file, keys)),
  );
}

export const TRANSLATED = GAMES.filter(({ id }) => FOLDERS.includes(id));
export const TONGUES = tonguesFrom(readLanguages('.'));
export const TRANSLATORS = [
  ENGLISH,
  ...TONGUES.map(({ tag, unpack }) => createTranslate(tag, unpack())),
];

export const MESSAGES = [...readPo('.', TEMPLATE).entries];

/** Those of some source files whose English matches, with long but likely values. */
export function messagesOf(t, files, pattern = /./) {
  const [name, game] = [t('Raccoon'), t('Minotaur Maze')];
  const known = { name, other: name, names: name, next: name, game, floor: t('The Library') };
  const isWanted = ([, { msgid, comments }]) =>
    pattern.test(msgid) && files.test(comments.reference);
  return MESSAGES.filter(isWanted).map(([key, { msgid_plural: plural }]) => {
    const names = key.match(/(?<=\{)\w+/g) ?? [];
    const values = Object.fromEntries(names.map((one) => [one, known[one] ?? 12]));
    return plural ? t.plural(key, plural, 12, values) : t(key, values);
  });
}

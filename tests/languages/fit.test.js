// No word is clipped, covered, squeezed or too small on the smallest phone, in any language.
import { describe, expect, test } from 'vitest';
import { createTranslate } from '../../src/framework/language.ts';
import { COLOR } from '../../src/framework/theme.ts';
import { letteringFaults, MeasuringPainter, PHONES } from './lettering.js';
import { watchPlay } from './play.js';
import { MESSAGES, TONGUES, TRANSLATED, TRANSLATORS } from './tongues.js';
import { tour } from './tour.js';
import { visit } from './visitor.js';

const watched = new Map();

function watch(game, mode) {
  const key = `${game.id}/${mode}`;
  if (!watched.has(key)) watched.set(key, watchPlay(game, mode, TRANSLATORS));
  return watched.get(key);
}

const endingOf = (game, mode) => watch(game, mode).run.state;

describe('it finds', () => {
  const plain = { size: 20, plain: true };
  const plate = (paint) => paint.panel({ x: 100, y: 80, w: 40, h: 40 }, COLOR.night);
  const word = (paint, style) => paint.text('Weiter', 140, 100, { ...plain, ...style });

  test.each([
    ['is only 11.0 px', (paint) => word(paint, { size: 11 })],
    ['is squeezed to', (paint) => word(paint, { maxWidth: 30 })],
    ['runs off the screen', (paint) => paint.text('Weiter', 350, 100, plain)],
    ['runs off its plate', (paint) => [plate(paint), word(paint)]],
    ['begins more lines', (paint) => paint.paragraph('a b', { x: 9, y: 50, w: 12, h: 20 }, plain)],
    ['lies under a plate', (paint) => [word(paint), plate(paint)]],
    ['lies under "Los"', (paint) => [word(paint), paint.text('Los', 150, 105, plain)]],
  ])('a word that %s', (fault, draw) => {
    const paint = new MeasuringPainter(PHONES[0]);
    draw(paint);
    expect(letteringFaults(paint.ctx)).toMatchObject([{ fault: expect.stringContaining(fault) }]);
  });

  const long = 'Donaudampfschifffahrtsgesellschaft';
  const wordy = new Map(['Options', 'Wrong keys'].map((text) => [text, long]));
  const squeezed = expect.arrayContaining([expect.stringContaining(`"${long}" is squeezed`)]);

  test('a translation that is too long for its button', async () => {
    const tongues = [{ tag: 'de', name: 'Deutsch', unpack: () => wordy }];
    const visitor = await visit({ games: TRANSLATED.slice(0, 1), tongues, query: 'lang=de' });
    visitor.look();
    expect([...visitor.faults]).toEqual(squeezed);
  });

  test('one that is too long for its read-out', () => {
    const { faults } = watchPlay(TRANSLATED[0], 'classic', [createTranslate('de', wordy)]);
    expect(faults).toEqual(squeezed);
  });
});

describe.each(TRANSLATED)('$id', (game) => {
  test.each(game.modes)('$id fits', ({ id }) => expect(watch(game, id).faults).toEqual([]));
});

// German has the longest words, so it also stands for the others under larger text.
test.each(['en', ...TONGUES.map(({ tag }) => tag)])('every screen fits in %s', async (tag) => {
  const { faults } = await tour(endingOf, { query: `lang=${tag}`, isLarge: tag === 'de' });
  expect(faults).toEqual([]);
});

describe('in a language without Latin letters', () => {
  const hide = (text) => text.replace(/\{\w+\}|[a-z]/gi, (part) => (part[1] ? part : 'ж'));
  const hidden = ({ msgid, msgid_plural: plural }) =>
    plural ? { other: hide(plural) } : hide(msgid);
  const unpack = () => new Map(MESSAGES.map(([key, entry]) => [key, hidden(entry)]));
  const tongues = [{ tag: 'ru', name: 'жж', unpack }];
  /** Names, key caps and codes. */
  const KEPT =
    /Jam Cabinet|JAM CABINET|\b[A-Z]\b|\b[A-Z\d]{5}(-[A-Z\d]{5}){3}\b|\b(LB|RB|LT|RT)\b/g;
  const latinIn = (words) => [...words].filter((text) => /[a-z]/i.test(text.replace(KEPT, '')));

  test('no screen shows or speaks any', async () => {
    expect(latinIn((await tour(endingOf, { query: 'lang=ru', tongues })).words)).toEqual([]);
  });

  test.each([
    ['the menu', 'options', 'back'],
    ['a title', 'game-zombie options', 'back help'],
    ['a pause', 'game-zombie play pause options', 'back resume pause help'],
  ])('none is left when it is chosen over %s', async (_, before, after) => {
    const visitor = await visit({ games: TRANSLATED.slice(0, 1), tongues });
    visitor.press(...before.split(' '), 'setting-language', 'setting-language');
    visitor.words.clear();
    visitor.look();
    visitor.press(...after.split(' '));
    expect(latinIn(visitor.words)).toEqual([]);
  });
});

import { expect, test } from 'vitest';
import { createTranslate, ENGLISH } from '../../src/framework/language.ts';
import { formatScore } from '../../src/games/kit/format.ts';

const french = createTranslate(
  'fr',
  new Map([
    ['{name} wins!', 'Victoire de {name} !'],
    ['{count} lap', { one: '{count} tour', other: '{count} tours' }],
  ]),
);

test('placeholders are filled once, so a name that looks like one stays text', () => {
  expect(ENGLISH('{name} has {points}', { name: '{points} $&', points: 12340 })).toBe(
    '{points} $& has 12,340',
  );
});

test('a message is translated, or else stays in English', () => {
  expect(french('{name} wins!', { name: 'Fox' })).toBe('Victoire de Fox !');
  expect(french('Paused')).toBe('Paused');
});

test("plurals follow the language's own rules", () => {
  const laps = (t) => [0, 1, 2].map((count) => t.plural('{count} lap', '{count} laps', count));
  expect(laps(ENGLISH)).toEqual(['0 laps', '1 lap', '2 laps']);
  expect(laps(french)).toEqual(['0 tour', '1 tour', '2 tours']);
});

test('numbers, times, dates and lists are written as the language writes them', () => {
  expect([formatScore(212, 'time', french), french.list(['a', 'b'])]).toEqual(['3,53 s', 'a et b']);
  expect(ENGLISH.date(Date.UTC(2026, 11, 25), { dateStyle: 'medium', timeZone: 'UTC' })).toBe(
    '25 Dec 2026',
  );
});

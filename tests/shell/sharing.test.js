import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/list.ts';
import { createSetup } from '../../src/games/setup.ts';
import { emptySave } from '../../src/shell/save/format.ts';
import { SETTING_VALUES } from '../../src/shell/save/settings.ts';
import { ALPHABET, readCode, writeCode } from '../../src/shell/sharing/challenge-code.ts';
import { dailySeed, savedDaily, streakOf, utcDate } from '../../src/shell/sharing/daily.ts';
import { challengeLine, dailyLine } from '../../src/shell/sharing/lines.ts';
import { senderAt } from './support.js';

const SEEDED = { seed: 1, numRuns: 150 };
const boards = GAMES.flatMap((game) =>
  game.modes.flatMap((mode) =>
    (mode.tracks ?? [{ id: null }]).map(({ id }) => ({ game, mode: mode.id, track: id })),
  ),
);
const challenges = fc
  .record({
    board: fc.nat(boards.length - 1),
    seed: fc.integer({ min: 0, max: 0xffffffff }),
    rulesVersion: fc.nat(63),
    score: fc.nat(2 ** 24 - 1),
    ranked: fc.boolean(),
    speed: fc.constantFrom(...SETTING_VALUES.speed),
  })
  .map(({ board, ...rest }) => ({ ...boards[board], ...rest }));
const EXAMPLE = {
  game: GAMES[0],
  mode: 'classic',
  track: null,
  seed: 123456789,
  rulesVersion: 1,
  score: 212,
  ranked: true,
  speed: 100,
};
const RELEASED_CODE = 'K5PB9-B3X9F-61BZP-TGDYZ';

function lineFor(challenge, address) {
  const tape = { ...challenge, setup: createSetup(challenge.game, challenge) };
  return challengeLine(senderAt(address), { ...challenge, tape });
}

describe('challenge codes', () => {
  test('a code from the first release keeps its meaning', () => {
    expect(writeCode(GAMES, EXAMPLE)).toBe(RELEASED_CODE);
    expect(readCode(GAMES, RELEASED_CODE)).toEqual(EXAMPLE);
  });

  test('any challenge comes back from its code, however it is typed or pasted', () => {
    const property = fc.property(challenges, (challenge) => {
      const code = writeCode(GAMES, challenge);
      expect(code).toMatch(/^(\w{5}-){3}\w{5}$/);
      const forms = [
        code,
        code.toLowerCase().replaceAll('-', ''),
        ` ${[...code].join(' ')}\n`,
        code.replaceAll('0', 'O').replaceAll('1', 'I').replaceAll('-', '–'),
        code
          .replaceAll('1', 'l')
          .replace(/[A-Z]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
        `https://example.org/jam/?code=${code.replaceAll('-', '%20')}&from=chat`,
      ];
      for (const form of forms) expect(readCode(GAMES, form)).toEqual(challenge);
      const own = { ...challenge, rulesVersion: challenge.game.rulesVersion };
      for (const line of [
        lineFor(own, ''),
        `> ${lineFor(own, 'https://example.org/jam/')} (sent from my phone)`,
      ])
        expect(readCode(GAMES, line)).toEqual(own);
    });
    fc.assert(property, SEEDED);
  });

  test('every wrong character, and every swap of neighbours, is caught', () => {
    const code = RELEASED_CODE.replaceAll('-', '');
    const slips = [...code].flatMap((_, at) => [
      ...[...ALPHABET].map((other) => code.slice(0, at) + other + code.slice(at + 1)),
      code.slice(0, at) + code.charAt(at + 1) + code[at] + code.slice(at + 2),
    ]);
    for (const slip of slips.filter((text) => text !== code)) {
      expect(() => readCode(GAMES, slip)).toThrow('That code has a mistake in it.');
    }
  });

  test.each([
    ['  ', 'Type or paste a code first.'],
    [RELEASED_CODE.slice(1), 'A code has 20 letters and digits, and that one has 19.'],
    ['<img src=x onerror=alert(1)> have a go at this', 'There is no whole code in that text.'],
    [RELEASED_CODE.padEnd(2001), 'the limit is 2,000 characters'],
  ])('bad input %# names its cause', (text, message) => {
    expect(() => readCode(GAMES, text)).toThrow(message);
  });

  test('a code at the end of the longest input is found', () => {
    expect(readCode(GAMES, RELEASED_CODE.padStart(2000, 'chat '))).toEqual(EXAMPLE);
  });

  test('a code for a game that is not here says so', () => {
    expect(() => readCode([], RELEASED_CODE)).toThrow('that this version does not have');
  });

  test('a share line marks a slowed run, and carries only the public address', () => {
    const slowed = { ...EXAMPLE, speed: 50 };
    const code = writeCode(GAMES, slowed);
    expect(lineFor(slowed, '')).toBe(
      `Zombie Escape (Classic): 3.53 s at 50% speed. Beat me in Jam Cabinet with code ${code}`,
    );
    expect(lineFor(slowed, 'https://example.org/?a=1').split(' ').at(-1)).toBe(
      `https://example.org/?a=1&code=${code}`,
    );
  });
});

describe('the Daily Five', () => {
  function saveWith(dates, games = GAMES) {
    const keys = dates.flatMap((date) => games.map(({ id }) => `${date}/${id}`));
    return {
      ...emptySave(),
      daily: Object.fromEntries(keys.map((key) => [key, { score: 0, speed: 80 }])),
    };
  }

  test('the day turns at midnight UTC, and each day and game has its own seed', () => {
    expect(['2026-12-25T23:59:59Z', '2026-12-26T00:00:00Z'].map(Date.parse).map(utcDate)).toEqual([
      '2026-12-25',
      '2026-12-26',
    ]);
    const seeds = ['2026-12-25', '2026-12-26'].flatMap((date) =>
      GAMES.map((game) => dailySeed(date, game)),
    );
    expect(new Set(seeds).size).toBe(seeds.length);
  });

  test('a streak counts whole days in a row, and survives until a day is missed', () => {
    const save = saveWith(['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01']);
    const days = ['2027-01-01', '2027-01-02', '2027-01-03'];
    expect(days.map((date) => streakOf(GAMES, save, date))).toEqual([3, 3, 0]);
    expect(streakOf(GAMES, saveWith(['2027-01-01'], GAMES.slice(0, 4)), '2027-01-01')).toBe(0);
  });

  test('its line has a mark for each game, and says when it was slowed', () => {
    const daily = savedDaily(GAMES, saveWith(['2026-12-25']), '2026-12-25');
    expect(dailyLine(senderAt(''), daily, 4)).toBe(
      'Jam Cabinet Daily Five 2026-12-25 🧟➖🐂➖🔑➖🏁➖🎪➖ 0 points at 80% speed, 4-day streak',
    );
  });
});

// What players and authors already hold. The files were written by the released version.
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/list.ts';
import { createDailySetup, createSetup } from '../../src/games/setup.ts';
import { readCode, writeCode } from '../../src/shell/sharing/challenge-code.ts';
import { dailySeed } from '../../src/shell/sharing/daily.ts';
import CODES from './codes.json';
import DAILY_ROUNDS from './daily.json';
import * as surface from './public-surface.ts';
import TUNING from './tuning.json';

const gameWith = (id) => GAMES.find((game) => game.id === id);

test.each(CODES)('$code is the same challenge in $game $mode', (pinned) => {
  const { code, game: id, seats, options, ...fields } = pinned;
  const game = gameWith(id);
  const { game: gameRead, ...fieldsRead } = readCode(GAMES, code);
  expect(gameRead.id).toBe(id);
  expect(fieldsRead).toMatchObject(fields);
  expect(writeCode(GAMES, { ...fields, game })).toBe(code);
  // A code holds no options, so it relies on the defaults.
  const { seed, mode, track } = fields;
  const setup = createSetup(game, { seed, mode, track });
  expect(setup).toMatchObject({ seed, mode, track, seats, options });
});

test.each([...new Set(DAILY_ROUNDS.map(({ date }) => date))])('the Daily Five of %s', (date) => {
  const rounds = GAMES.slice(0, 5).map((game) => ({
    date,
    game: game.id,
    limitTicks: game.daily.limitTicks,
    setup: createDailySetup(game, dailySeed(date, game)),
  }));
  expect(rounds).toMatchObject(DAILY_ROUNDS.filter((round) => round.date === date));
});

// Key Master keeps what its modes share apart from Classic's own numbers.
const SPLIT_TUNING = { 'key-master': ['chase/tuning.ts', 'classic/tuning.ts'] };
const TUNING_MODULES = import.meta.glob('../../src/games/*/rules/**/tuning.ts', { eager: true });

// Some numbers are thresholds that one run in hundreds would notice, so they are pinned as well.
// A constant that is renamed or moved takes its value with it.
test.each(Object.keys(TUNING))('%s keeps its released tuning', (id) => {
  const files = SPLIT_TUNING[id] ?? ['tuning.ts'];
  const modules = files.map((file) => TUNING_MODULES[`../../src/games/${id}/rules/${file}`]);
  expect(Object.assign({}, ...modules)).toMatchObject(TUNING[id]);
});

test('every released value is still exported at its path', () => {
  const names = Object.keys(surface);
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name) => surface[name] === undefined)).toEqual([]);
});

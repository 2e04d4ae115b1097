import { expect, test } from 'vitest';
import { median } from '../../../scripts/play-out.ts';
import { knownMaze, look } from '../../../src/games/minotaur/rules/bot-sight.ts';
import { createWaiterBot, STYLES } from '../../../src/games/minotaur/rules/bot.ts';
import { RULES } from '../../../src/games/minotaur/rules/rules.ts';
import { seconds } from '../../../src/sim/time.ts';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

function play(style, seed, isDone, mode = 'classic') {
  const state = RULES.create({ seed, mode });
  const bot = createWaiterBot(style, seed);
  for (let tick = 0; !RULES.outcome(state) && !isDone(state, tick); tick++)
    RULES.step(state, [bot(state)]);
  return state;
}

test('the novice passes level 1 in 85% of runs', () => {
  const passed = seeds(40).filter(
    (seed) => play(STYLES.novice, seed, ({ level }) => level > 1).level > 1,
  );
  expect(passed.length).toBeGreaterThanOrEqual(34);
});

test('the expert reaches level 5, and its greed pays', () => {
  const toLevelFive = (style) =>
    seeds(5).map((seed) => play(style, seed, ({ level }) => level === 5));
  const [greedy, modest] = [
    toLevelFive(STYLES.expert),
    toLevelFive({ ...STYLES.expert, greed: 1 }),
  ];
  expect(median(greedy.map(({ level }) => level))).toBe(5);
  expect(median(greedy.map(({ points }) => points))).toBeGreaterThan(
    1.5 * median(modest.map(({ points }) => points)),
  );
});

test('in the dark a bot knows neither the unlit maze nor the unheard Minotaur, and still serves', () => {
  const state = RULES.create({ seed: 3, mode: 'torchlight' });
  Object.assign(state.minotaur, { x: state.player.x > 7 ? 1 : 13, y: 1 });
  expect(look(state).threat).toBeUndefined();
  expect(knownMaze(state).rows).not.toEqual(state.maze.rows);
  expect(
    play(STYLES.regular, 3, (_, tick) => tick > seconds(40), 'torchlight').eaten,
  ).toBeGreaterThan(0);
});

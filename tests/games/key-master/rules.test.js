import { describe, expect, test } from 'vitest';
import { createLayout } from '../../../src/games/key-master/rules/classic/layout.ts';
import { dailyPoints } from '../../../src/games/key-master/rules/classic/score.ts';
import * as tuning from '../../../src/games/key-master/rules/classic/tuning.ts';
import {
  CAUGHT_TICKS,
  ESCAPED_TICKS,
  YAWN_TICKS,
} from '../../../src/games/key-master/rules/chase/tuning.ts';
import { isFloor } from '../../../src/games/maze/rules/grid.ts';
import { distanceField } from '../../../src/games/maze/rules/paths.ts';
import { hold, newGame, rules, scene } from './support.js';

/** The cat is walled in, and leaves the player in peace. */
const QUIET = ['#########', '#P.D..K.#', '#########', '#C#######', '#########'];
const OPEN = ['#########', '#P.K...C#', '#.#####.#', '#......D#', '#########'];
/** `KEY_MASTER_SEEDS=5000` makes it the full sweep. */
const SEEDS = Number(process.env.KEY_MASTER_SEEDS ?? 60);

describe('layouts', () => {
  test('the mazes shrink from 30 tiles to 10', () => {
    const sizes = [1, 2, 3, 4, 5].map((level) => createLayout(1, level, 0).maze.rows.length);
    expect(sizes).toEqual([30, 25, 20, 15, 10]);
  });

  test.each([1, 2, 3, 4, 5])(
    'level %i is spread out, and as long on every seed',
    (level) => {
      const routes = [];
      for (let seed = 0; seed < SEEDS; seed++) {
        const { maze, start, key, door, lair } = createLayout(seed, level, seed % 3);
        const [fromStart, fromKey] = [start, key].map((tile) => distanceField(maze, [tile]));
        const gaps = [fromStart(key), fromStart(door), fromStart(lair), fromKey(door)];
        expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0.7 * maze.size);
        expect(Math.max(...gaps)).toBeLessThan(Infinity);
        expect(new Set([start, key, door, lair].map(({ x, y }) => `${x},${y}`)).size).toBe(4);
        expect(isFloor(maze, door.x, door.y - 1)).toBe(false);
        routes.push(fromStart(key) + fromKey(door));
      }
      expect(Math.max(...routes) / Math.min(...routes)).toBeLessThanOrEqual(1.15);
    },
    600_000,
  );
});

describe('a level', () => {
  test('opens with a card, during which the hero turns but nobody moves and no time counts', () => {
    const state = newGame();
    const { start, lair } = createLayout(1, 1, 0);
    expect(hold(state, 'left', tuning.READY_TICKS)).toEqual(['go']);
    expect(state).toMatchObject({ player: start, hunter: lair, time: 0 });
  });

  test('the door rattles once a visit without the key, and opens with it', () => {
    const state = scene(QUIET);
    expect(hold(state, 'right', 'key')).toEqual(['rattle', 'key']);
    expect(hold(state, 'left', 'escaped')).toEqual(['escaped']);
    const { time } = state;
    expect(hold(state, undefined, ESCAPED_TICKS)).toEqual(['ready']);
    expect(state).toMatchObject({
      level: 2,
      hasKey: false,
      time,
      maze: createLayout(1, 2, 0).maze,
    });
  });

  test('being caught costs the key and time, and deals the same level in a new maze', () => {
    const state = scene(OPEN, 3);
    expect(hold(state, 'right', 'caught')).toEqual(['key', 'caught']);
    const time = state.time + CAUGHT_TICKS;
    hold(state, undefined, 'ready');
    expect(state).toMatchObject({
      level: 3,
      hasKey: false,
      time,
      maze: createLayout(1, 3, 1).maze,
    });
    expect(state.maze).not.toEqual(createLayout(1, 3, 0).maze);
    expect(state.tallies[2]).toEqual({ deaths: 1, closeCalls: 0 });
    expect(rules.outcome(state)).toBeUndefined();
  });

  test('the fifth door ends the run, with the time as its score', () => {
    const state = scene(QUIET, 5);
    state.tallies[1].deaths = 2;
    hold(state, 'right', 'key');
    hold(state, 'left', 'won');
    const figures = { won: true, score: state.ticks, deaths: 2, firstTry1: true, firstTry2: false };
    expect(rules.outcome(state)).toMatchObject(figures);
  });

  test('the daily round pays for keys, doors and time to spare', () => {
    const state = scene(QUIET, 5);
    expect(dailyPoints(state)).toBe(4000);
    hold(state, 'right', 'key');
    expect(dailyPoints(state)).toBe(4400);
    hold(state, 'left', 'won');
    expect(dailyPoints({ ...state, ticks: tuning.DAILY_TICKS - 120 })).toBe(5200);
  });
});

describe('the cat', () => {
  test.each([1, 2, 3, 4, 5])('finds a player who stands still on level %i', (level) => {
    for (let seed = 1; seed <= 4; seed++) {
      const state = {
        ...newGame(seed),
        level: level - 1,
        phase: { kind: 'escaped', ticksLeft: 1 },
      };
      expect(hold(state, undefined, 'caught')).toContain('caught');
    }
  });

  test('yawns before each nap, and lies still during it', () => {
    const state = newGame();
    hold(state, undefined, 'yawn');
    expect(hold(state, undefined, YAWN_TICKS)).toEqual(['nap']);
    const { x, y } = state.hunter;
    hold(state, undefined, tuning.tuningOf(1).napTicks - 1);
    expect(state.hunter).toMatchObject({ x, y });
    expect(hold(state, undefined, 1)).toEqual(['wake']);
  });

  test('cannot be run through, even asleep', () => {
    const state = scene(OPEN);
    state.hunter.mind = { kind: 'napping', ticksLeft: 600 };
    expect(hold(state, 'right', 120)).toContain('caught');
  });

  test('heads for the way ahead of the player, rather than for the player', () => {
    const rows = ['###########', '#P.......K#', '#.#######.#', '#D...C....#', '###########'];
    const state = scene(rows, 3);
    expect(hold(state, 'right', 1)).toEqual(['cut-off']);
    expect(state.hunter.heading).toBe('right');
    expect(state.hunter.plan.at(-1)).toEqual(state.key);
  });

  test('getting clear after a near thing is a close call', () => {
    const state = scene(['############', '#C.P.....KD#', '############']);
    state.hunter.mind = { kind: 'napping', ticksLeft: 600 };
    expect(hold(state, 'right', 'key')).toEqual(['close-call', 'key']);
    expect(state.tallies[0].closeCalls).toBe(1);
  });
});

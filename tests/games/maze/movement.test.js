import { describe, expect, test } from 'vitest';
import {
  exits,
  floorTiles,
  HEADINGS,
  isFloor,
  tileOf,
} from '../../../src/games/maze/rules/grid.ts';
import { firstStep } from '../../../src/games/maze/rules/paths.ts';
import {
  createPursuer,
  gapBetween,
  pursue,
  touched,
} from '../../../src/games/maze/rules/pursuer.ts';
import { createHand } from '../../../src/games/maze/rules/steering.ts';
import { createWalker, TURN_MEMORY_TICKS, walk } from '../../../src/games/maze/rules/walker.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { chance, createRandom, pick } from '../../../src/sim/random.ts';
import { distance } from '../../../src/sim/vector.ts';
import { CROSS, keys, mazeOf } from './support.js';

const STRIDE = 5 / 60;

describe.each(['runs-on', 'halts'])('a walker that %s', (gait) => {
  /** Each move is a command and its ticks. Only its first tick carries the press. */
  function play(start, ...moves) {
    const walker = createWalker(start);
    for (const [command, ticks] of moves) {
      for (let tick = 0; tick < ticks; tick++) {
        walk(CROSS, walker, tick === 0 ? command : { ...command, press: -1 }, STRIDE, gait);
      }
    }
    return walker;
  }
  const hold = (heading, ticks) => [keys([heading], heading), ticks];
  const WEST = { x: 1, y: 5 };

  test('stands until it is asked, and answers on the first tick', () => {
    expect(play(WEST, [IDLE, 30])).toMatchObject({ ...WEST, moving: false });
    expect(play(WEST, hold('right', 1)).x).toBeCloseTo(1 + STRIDE);
  });

  test('reverses at once, even just outside a corner', () => {
    expect(play(WEST, hold('right', 20), hold('left', 1)).x).toBeCloseTo(1 + 19 * STRIDE);
    expect(play(WEST, hold('right', 3), hold('left', 1)).x).toBeCloseTo(1 + 2 * STRIDE);
  });

  test('remembers a turn that was tapped early', () => {
    const walker = play(WEST, hold('right', 15), [keys([], 'down'), 50]);
    expect(walker).toMatchObject({ x: 5, heading: 'down' });
    expect(walker.y).toBeGreaterThanOrEqual(6);
  });

  test('keeps a tapped turn although the old key is still held', () => {
    expect(play(WEST, hold('right', 20), [keys(['right'], 'down'), 45])).toMatchObject({
      x: 5,
      heading: 'down',
    });
  });

  test('forgets a turn that finds no opening in time', () => {
    // Held against a wall for a while, the walker is then set down beside the opening it wanted.
    const turnsAfter = (ticks) => {
      const walker = play({ x: 9, y: 1 }, [keys([], 'up'), ticks]);
      walk(CROSS, Object.assign(walker, { x: 5, y: 5 }), IDLE, STRIDE, gait);
      return walker.y < 5;
    };
    expect([turnsAfter(TURN_MEMORY_TICKS - 1), turnsAfter(TURN_MEMORY_TICKS)]).toEqual([
      true,
      false,
    ]);
  });

  test('cuts a corner, and takes one that it has just passed', () => {
    const cut = play(WEST, hold('right', 30), hold('down', 30));
    expect(cut.x).toBe(5);
    expect(4 + cut.y - 5).toBeGreaterThan(60 * STRIDE + 0.3);
    expect(play(WEST, hold('right', 52), hold('down', 12))).toMatchObject({
      x: 5,
      heading: 'down',
    });
  });

  test('steps across to an opening one tile away', () => {
    const walker = createWalker({ x: 4, y: 5 }, 'left');
    for (let tick = 0; tick < 30; tick++) walk(CROSS, walker, keys(['down']), STRIDE, gait);
    expect(walker).toMatchObject({ x: 5, heading: 'down' });
  });

  test('obeys the later of two opposite keys, and rests against the wall', () => {
    const walker = play(WEST, hold('right', 20), [keys(['right', 'left'], 'left'), 60]);
    expect(walker).toMatchObject({ ...WEST, moving: false });
  });

  test('follows a leaning stick past openings, and round the corner at the wall', () => {
    const lean = { ...keys(['right', 'down'], 'down'), x: 110, y: 60 };
    expect(play(WEST, hold('right', 1), [lean, 70]).y).toBe(5);
    expect(play(WEST, hold('right', 1), [lean, 200])).toMatchObject({ x: 9, y: 9 });
  });

  test('with nothing held, does as its gait says', () => {
    expect(play(WEST, hold('right', 15), [IDLE, 200]).x).toBe(gait === 'halts' ? 3 : 9);
  });

  test('never enters a wall, jumps or snags, whatever is pressed', () => {
    for (let seed = 0; seed < 40; seed++) {
      const maze = mazeOf(seed, 10 + (seed % 6));
      const random = createRandom(seed, 'keys');
      const walker = createWalker({ x: 1, y: 1 });
      let held = [];
      let faults = 0;
      for (let tick = 0; tick < 600; tick++) {
        const changes = chance(random, 0.15);
        if (changes) held = HEADINGS.filter(() => chance(random, 0.3));
        const before = { ...walker };
        walk(maze, walker, keys(held, changes ? pick(random, HEADINGS) : undefined), STRIDE, gait);
        const { x, y } = tileOf(walker);
        const offCentre = Math.abs(walker.x - x) + Math.abs(walker.y - y);
        if (
          !isFloor(maze, x, y) ||
          offCentre > 0.5 + STRIDE ||
          distance(before, walker) > 1.5 * STRIDE
        )
          faults++;
      }
      expect(faults, `seed ${seed}`).toBe(0);

      const goal = pick(random, floorTiles(maze));
      const hand = createHand();
      for (let tick = 0; tick < 900 && distance(tileOf(walker), goal) > 0; tick++) {
        walk(maze, walker, hand(firstStep(maze, walker, goal)), STRIDE, gait);
      }
      expect(tileOf(walker), `seed ${seed}`).toEqual(goal);
    }
  });
});

describe('a pursuer', () => {
  test('loses no distance at corners, and stops exactly on its goal', () => {
    const pursuer = createPursuer({ x: 1, y: 1 });
    const goal = { x: 9, y: 9 };
    let ticks = 0;
    do pursue(CROSS, pursuer, 0.07, (tile) => firstStep(CROSS, tile, goal));
    while (pursuer.moving && ++ticks < 999);
    expect(ticks).toBe(Math.ceil(16 / 0.07));
    expect(pursuer).toMatchObject(goal);
  });

  test('will not be sent into a wall', () => {
    const pursuer = createPursuer({ x: 1, y: 1 });
    pursue(CROSS, pursuer, 0.1, () => 'up');
    expect(pursuer).toMatchObject({ x: 1, y: 1, moving: false });
  });

  test('is never passed through, at any speed or by any way out of a junction', () => {
    const middle = { x: 5, y: 5 };
    for (const way of exits(CROSS, middle).filter((heading) => heading !== 'left')) {
      for (let stride = 0.05; stride < 2; stride += 0.05) {
        const walker = createWalker({ x: 3, y: 5 }, 'right');
        const pursuer = createPursuer(
          { up: { x: 5, y: 4 }, down: { x: 5, y: 7 }, right: { x: 7, y: 5 } }[way],
        );
        let met = false;
        for (let tick = 0; tick < 90 && !met; tick++) {
          const gap = gapBetween(walker, pursuer);
          walk(CROSS, walker, keys([tick === 0 ? 'right' : way]), STRIDE);
          pursue(CROSS, pursuer, stride, (tile) => firstStep(CROSS, tile, { x: 1, y: 5 }));
          met = touched(gap, gapBetween(walker, pursuer));
        }
        expect(met, `${way} at ${stride}`).toBe(true);
      }
    }
  });

  test('touches nobody a tile away', () => {
    expect(touched({ x: 1, y: 0 }, { x: 1, y: 0 })).toBe(false);
    expect(touched({ x: -3, y: 2 }, { x: 3, y: 2 })).toBe(false);
  });
});

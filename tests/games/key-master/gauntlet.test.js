import { describe, expect, test } from 'vitest';
import { GUARD } from '../../../src/games/key-master/rules/chase/tuning.ts';
import { createLayout, isEscapable } from '../../../src/games/key-master/rules/gauntlet/layout.ts';
import * as tuning from '../../../src/games/key-master/rules/gauntlet/tuning.ts';
import { exits, floorTiles, isFloor } from '../../../src/games/maze/rules/grid.ts';
import { distanceField } from '../../../src/games/maze/rules/paths.ts';
import { createHand } from '../../../src/games/maze/rules/steering.ts';
import { dash, drawnLayout, floorScene, hold, newGauntlet, rules } from './support.js';

/** `KEY_MASTER_SEEDS=500` makes it a full sweep. */
const SEEDS = Number(process.env.KEY_MASTER_SEEDS ?? 10);
/** A corridor, with the cat walled in below it. */
const corridor = (row) => floorScene([`#${row}#`, '##', '#C#']);
const sleeping = (state) => {
  state.hunter.mind = { kind: 'napping', ticksLeft: 6000 };
  return state;
};

describe('floors', () => {
  test.each([1, 2, 3, 4, 7, 11])(
    'floor %i is fairly dealt, even with its gates shut',
    (level) => {
      for (let seed = 0; seed < SEEDS; seed++) {
        const { maze, start, key, door, lair, beats, cheese, holes, gates } = createLayout(
          seed,
          level,
        );
        const counts = { holes: holes.length, gates: gates.length, guards: beats.length };
        expect(counts).toEqual(tuning.furnishingOn(level));
        expect(new Set(cheese.map(({ x, y }) => `${x},${y}`)).size).toBe(12);

        const [fromStart, fromKey, fromDoor] = [start, key, door].map((at) =>
          distanceField(maze, [at]),
        );
        for (const piece of cheese) {
          expect(fromStart(piece) + fromKey(piece)).toBeGreaterThan(fromKey(start));
          expect(fromKey(piece) + fromDoor(piece)).toBeGreaterThan(fromKey(door));
        }
        const cats = [lair, ...beats.map(([post]) => post)];
        expect(Math.min(...cats.map(fromStart))).toBeGreaterThanOrEqual(tuning.HEAD_START);
        expect(holes.filter(({ x, y }) => isFloor(maze, x, y))).toEqual([]);

        const isIn = (places) => (tile) => places.some(({ x, y }) => x === tile.x && y === tile.y);
        const pastCats = distanceField(maze, [start], isIn([...gates, ...cats]));
        expect(pastCats(key) + pastCats(door)).toBeLessThan(Infinity);
        const rows = maze.rows.map((row, y) =>
          [...row].map((mark, x) => (isIn(gates)({ x, y }) ? '#' : mark)),
        );
        const shut = { ...maze, rows };
        expect(floorTiles(shut).filter((tile) => exits(shut, tile).length < 2)).toEqual([]);
      }
    },
    600_000,
  );

  test.each([
    [true, '#P.K.D.C#'],
    [false, '#P.K.C.D#'],
    [false, '#P.K=D.C#'],
    [false, '#C.P.KoD#'],
  ])('the check for a way out says %s of %s', (verdict, row) => {
    expect(isEscapable(drawnLayout([row]))).toBe(verdict);
  });

  test('something new comes at least every second floor, up to the eleventh', () => {
    const firsts = Object.values(tuning.FIRST_FLOOR);
    expect(firsts).toEqual([1, 2, 3, 4, 5, 7, 9, 11]);
  });
});

describe('points', () => {
  test('each bite of a chain pays more, and the last one clears the plate', () => {
    const state = corridor('P***..........KD');
    expect(hold(state, 'right', 'all-cheese')).toEqual([
      'cheese',
      'cheese',
      'cheese',
      'all-cheese',
    ]);
    expect(state.score).toBe(10 + 20 + 30 + tuning.POINTS.perFloor);
  });

  test('a chain runs out, unless the key renews it', () => {
    const [bare, keyed] = [corridor('P**...............*.KD'), corridor('P**.......K.......*..D')];
    expect(hold(bare, 'right', 'all-cheese')).toContain('chain-lost');
    hold(keyed, 'right', 'all-cheese');
    expect([bare.chain.links, keyed.chain.links]).toEqual([1, 3]);
  });

  test('a chain is carried up the stairs, and does not run down during the cards', () => {
    const state = corridor('P**KD');
    hold(state, 'right', 'go');
    expect(state).toMatchObject({
      level: 2,
      hasKey: false,
      chain: { links: 2, ticksLeft: tuning.CHAIN.ticks },
    });
  });

  test('cheese pays double near a cat by path, but not through a wall', () => {
    const [near, walled] = [
      sleeping(floorScene(['#P*...C*KD#'])),
      floorScene(['#P*...*KD#', '##', '##C#']),
    ];
    for (const state of [near, walled]) hold(state, 'right', 'cheese');
    expect([near.score, walled.score]).toEqual([20, 10]);
  });
});

describe('the dash', () => {
  test('carries over three tiles, and cannot be had again until it has cooled', () => {
    const state = corridor('P..........KD');
    expect(dash(state)).toEqual([]);
    state.player.heading = 'right';
    expect(dash(state)).toEqual(['dash']);
    hold(state, undefined, tuning.DASH.ticks - 1);
    expect(state.player.x).toBeCloseTo(4.47, 1);
    expect(dash(state)).toEqual([]);
    expect(hold(state, 'left', tuning.DASH.coolTicks)).toContain('dash-ready');
    hold(state, 'right', 1);
    expect(dash(state)).toEqual(['dash']);
  });

  test.each([
    ['leaps a cat that is close', '#P..C.........KD#', 'leap'],
    ['lands in front of one that is not', '#P.......C.KD#', 'caught'],
    ['comes down on one that stands at a wall', '#DKP..C#', 'caught'],
  ])('%s', (_, row, last) => {
    const state = sleeping(floorScene([row]));
    hold(state, 'right', 1);
    dash(state);
    expect(hold(state, 'right', 90).at(-1)).toBe(last);
  });
});

describe('mouseholes and gates', () => {
  test('a mousehole lets the mouse through, and not the cat', () => {
    const state = floorScene(['#C...P.o...#', '##', '#KD#']);
    expect(hold(state, 'right', 600)).toContain('squeeze');
    expect(state).toMatchObject({ lives: 3, player: { x: 10 } });
    expect(state.hunter.x).toBeLessThanOrEqual(6);
  });

  test('hiding in a mousehole is safe only until the candle goes out', () => {
    const state = floorScene(['#C..Po..#', '##', '#KD#']);
    const hand = createHand();
    const events = [];
    while (state.lives === 3)
      events.push(...rules.step(state, [hand(state.player.x < 5 ? 'right' : 'left')]));
    expect(state).toMatchObject({ lostTo: 'candle', candleTicks: 0, hunter: { x: 4 } });
    expect(events.filter(({ kind }) => kind.startsWith('candle'))).toEqual([
      { kind: 'candle-low' },
      { kind: 'candle-out' },
    ]);
  });

  test('a gate shuts behind the mouse, bars the way back, and opens again', () => {
    const state = corridor('KDP=..');
    hold(state, 'right', 'gate-shut');
    hold(state, 'left', tuning.GATE.shutTicks - 1);
    expect(state.player.x).toBeGreaterThan(4.5);
    expect(hold(state, 'left', 1)).toEqual(['gate-open']);
    expect(hold(state, 'left', 60)).toContain('key');
  });

  test('it knocks out a cat that is close behind, for a link', () => {
    const state = floorScene(['#C.P=.......KD#']);
    expect(hold(state, 'right', 'slam')).toEqual(['gate-shut', 'slam']);
    expect(state).toMatchObject({ hunter: { mind: { kind: 'napping' } }, chain: { links: 1 } });
  });
});

describe('a guard', () => {
  const guarded = () => floorScene(['#G.....P..#', '#######.#', '#######.#', '##', '#C#KD#']);

  test('crouches in warning, and charges whoever stays in its corridor', () => {
    const state = guarded();
    expect(hold(state, undefined, 1)).toContain('crouch');
    expect(hold(state, undefined, GUARD.crouchTicks)).toContain('charge');
    expect(state.guards[0].x).toBe(1);
    hold(state, undefined, 'caught');
    expect(state.lostTo).toBe('guard');
  });

  test('runs past whoever turns a corner, and is dazed by the wall', () => {
    const state = guarded();
    hold(state, 'down', 'crash');
    expect(state).toMatchObject({ lives: 3, guards: [{ x: 9, mind: { kind: 'dazed' } }] });
    hold(state, undefined, GUARD.dazedTicks);
    expect(state.guards[0].mind.kind).toBe('patrolling');
  });
});

describe('lives', () => {
  test('a lost life ends the chain, and keeps the floor, the key and what was eaten', () => {
    const state = sleeping(floorScene(['#P**K.....C*D#']));
    const { maze } = state;
    hold(state, 'right', 'ready');
    expect(state).toMatchObject({
      lives: 2,
      maze,
      hasKey: true,
      player: { x: 1 },
      chain: { links: 0 },
    });
    expect(state.cheese).toHaveLength(1);
  });

  test('the third ends the run', () => {
    const state = newGauntlet();
    for (const lives of [2, 1, 0]) {
      expect(rules.outcome(state)).toBeUndefined();
      hold(state, undefined, 'caught');
      expect(state.lives).toBe(lives);
    }
    expect(rules.outcome(state)).toMatchObject({ won: false, score: 0, floor: 1 });
  });
});

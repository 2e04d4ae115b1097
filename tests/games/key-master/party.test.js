import { describe, expect, test } from 'vitest';
import { KEY_MASTER as GAME } from '../../../src/games/key-master/index.ts';
import { huntingSpeed } from '../../../src/games/key-master/rules/party/cat.ts';
import { ONE_KEY_RULES as RULES } from '../../../src/games/key-master/rules/party/rules.ts';
import {
  BELL_TICK,
  CAT,
  DOOR,
  KEY,
  LAST_TICK,
} from '../../../src/games/key-master/rules/party/tuning.ts';
import { CENTRE } from '../../../src/games/maze/rules/arena.ts';
import { distanceField } from '../../../src/games/maze/rules/paths.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { kindsOf, outcomeOf, pass, roundOf, seeds, started } from '../maze/party.js';

const step = (state, ticks) => pass(RULES, state, ticks);
const stepsBetween = ({ maze }, from, to) => distanceField(maze, [from])(to);
const put = (state, seat, x) => Object.assign(state.mice[seat], { x, y: 1 });

/** A carrier in the middle of an open top row, far from the door, with the cat kept out of it. */
function carrying(seat, seed = 1) {
  const state = started(RULES, seed);
  state.maze.rows[1] = '#...........#';
  state.key.carrier = put(state, seat, 5).seat;
  state.door = { x: 6, y: 11 };
  state.cat.ticksLeft = Infinity;
  return state;
}

describe('the key', () => {
  test.each([
    [0, 3],
    [3, 0],
  ])(
    'seat %i loses it to a touch from seat %i, and cannot snatch it straight back',
    (from, seat) => {
      const state = carrying(from);
      put(state, seat, 5);
      expect(step(state)).toEqual([{ kind: 'stole', seat, from }]);
      expect(step(state, KEY.boltTicks)).toEqual([]);
      expect(kindsOf(step(state, KEY.robbedTicks))).toEqual(['stole']);
    },
  );

  test('a dead heat for it favours no seat, whether it is loose or carried', () => {
    const wins = { took: [0, 0, 0, 0], stole: [0, 0, 0, 0] };
    for (const seed of seeds(40)) {
      const [loose, carried] = [started(RULES, seed), carrying(1, seed)];
      for (const seat of [0, 3]) {
        Object.assign(loose.mice[seat], CENTRE);
        put(carried, seat, 5);
      }
      for (const [{ kind, seat }] of [step(loose), step(carried)]) wins[kind][seat]++;
    }
    for (const [first, , , last] of Object.values(wins)) {
      expect(first + last).toBe(40);
      expect(Math.min(first, last)).toBeGreaterThan(12);
    }
  });

  test('stolen beside the door, it sends the door away', () => {
    const state = carrying(0);
    state.door = { x: 7, y: 1 };
    const thief = put(state, 2, 5);
    expect(kindsOf(step(state))).toEqual(['stole', 'door-moved']);
    expect(stepsBetween(state, thief, state.door)).toBeGreaterThanOrEqual(DOOR.steps[0]);
  });

  test('the door wins a dead heat with a thief, and the next key lands near the hindmost', () => {
    const state = carrying(0);
    state.door = { x: 5, y: 1 };
    put(state, 1, 5);
    Object.assign(state.points, [2, 1, 1, 0]);
    expect(kindsOf(step(state))).toEqual(['opened']);
    expect(state.points).toEqual([3, 1, 1, 0]);
    expect(stepsBetween(state, state.mice[3], state.key)).toBeLessThanOrEqual(KEY.dealtSteps[1]);
    expect(kindsOf(step(state, KEY.dealtTicks))).toEqual(['landed']);
  });
});

describe('the cat', () => {
  test('naps until the key is taken', () => {
    const state = started(RULES);
    expect(step(state, seconds(2))).toEqual([]);
    expect(state.cat).toMatchObject({ ...CENTRE, mind: 'napping' });
  });

  test('bowls over a mouse in its way, bats the key from the carrier, and goes home', () => {
    const state = carrying(0);
    put(state, 2, 7);
    state.mice[1].dazedTicks = Infinity;
    Object.assign(state.cat, { x: 9, y: 1, ticksLeft: 0 });
    expect(step(state, seconds(2.5))).toEqual([
      { kind: 'woke' },
      { kind: 'bowled', seat: 2 },
      { kind: 'caught', seat: 0 },
      { kind: 'landed' },
    ]);
    expect(state.key.carrier).toBeNull();
    for (const mouse of state.mice) mouse.dazedTicks = Infinity;
    step(state, seconds(8));
    expect(state.cat).toMatchObject({ ...CENTRE, mind: 'napping' });
  });

  test('is quicker after a leader, up to a limit', () => {
    expect(huntingSpeed([1, 3, 1, 1], 0)).toBe(CAT.speed);
    expect(huntingSpeed([1, 2, 1, 1], 1)).toBe(CAT.speed + CAT.spite);
    expect(huntingSpeed([0, 0, 9, 0], 2)).toBe(CAT.topSpeed);
  });
});

describe('the end', () => {
  function tiedAtTheBell() {
    const state = carrying(1);
    state.tick = BELL_TICK - 1;
    Object.assign(state.points, [2, 2, 1, 0]);
    expect(kindsOf(step(state))).toEqual(['tie-break']);
    expect(RULES.places(state)).toBeUndefined();
    return state;
  }

  test('a tie is played on until a door breaks it', () => {
    const state = tiedAtTheBell();
    state.door = { x: 5, y: 1 };
    step(state);
    expect(RULES.places(state)).toEqual([2, 1, 3, 4]);
  });

  test('a tie that nobody breaks stands', () => {
    const state = tiedAtTheBell();
    step(state, LAST_TICK - BELL_TICK);
    expect(RULES.places(state)).toEqual([1, 1, 3, 4]);
  });
});

describe('whole rounds', () => {
  test('an expert outscores a novice, and standing still earns nothing', () => {
    const total = (player) =>
      seeds(3).reduce((sum, seed) => sum + outcomeOf(roundOf(GAME, seed, player, seed)).score, 0);
    expect(total('expert')).toBeGreaterThan(total('novice'));
    expect(outcomeOf(roundOf(GAME, 1, () => IDLE))).toMatchObject({ won: false, score: 0 });
  }, 60_000);

  test('every event is heard, a view can join at any time, and the winner is named', () => {
    const run = roundOf(GAME, 2, 'regular');
    const [shown, marks] = [fakeStage(), []];
    const view = GAME.createView(shown, run.setup, run.state);
    while (!run.outcome) {
      for (const event of run.step()) {
        const before = shown.effects.length;
        view.onEvent(event, run.state);
        expect(shown.effects).toHaveLength(before + 1);
        marks.push(GAME.markOf(event));
      }
      view.tick(run.state);
      if (run.tick % 500 === 0) GAME.createView(shown, run.setup, run.state).draw(run.state, 0);
    }
    view.draw(run.state, 1);
    const { headline, detail } = GAME.summarise(run.state);
    expect(shown.texts).toContain(headline);
    expect(detail).toBe(`The key was stolen ${run.outcome.steals} times.`);
    expect(marks.filter((mark) => mark === 'key-master/door')).toHaveLength(run.outcome.doors);
  }, 60_000);
});

import { describe, expect, test } from 'vitest';
import { CENTRE, CORNERS, isInCourt } from '../../../src/games/maze/rules/arena.ts';
import { MINOTAUR_MAZE as GAME } from '../../../src/games/minotaur/index.ts';
import { DINNER_RUSH } from '../../../src/games/minotaur/party.ts';
import { RUSH_RULES as RULES } from '../../../src/games/minotaur/rules/party/rules.ts';
import { BELL_TICK, CATCH, LAST_ORDERS } from '../../../src/games/minotaur/rules/party/tuning.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { kindsOf, outcomeOf, pass, roundOf, seeds, started } from '../maze/party.js';

const OPEN_ROW = '#...........#';
const COURT_EDGE = { x: CENTRE.x - 1, y: CENTRE.y - 1 };
const tray = (count) => Array.from({ length: count }, () => 'fish');
const step = (state, ticks) => pass(RULES, state, ticks);

/** No food, an open top row, and a Minotaur who stays put until told otherwise. */
function stage(seed = 1) {
  const state = started(RULES, seed);
  state.maze.rows[1] = OPEN_ROW;
  state.offerings = [];
  state.cookTicks = -Infinity;
  state.minotaur.mind.ticksLeft = Infinity;
  return state;
}

function put(state, seat, at, load = 0) {
  return Object.assign(state.waiters[seat], { y: 1, ...at, tray: tray(load) });
}

function release(state, changes) {
  Object.assign(state.minotaur, { mind: { kind: 'waiting', ticksLeft: 0 }, ...changes });
}

describe('serving', () => {
  test('a tray scores for its waiter only as he eats it', () => {
    const state = stage();
    put(state, 2, COURT_EDGE, 3);
    expect(step(state)).toEqual([{ kind: 'served', seat: 2, count: 3, worth: 900 }]);
    expect(state.points).toEqual([0, 0, 0, 0]);
    release(state, { huntTicks: 0 });
    step(state, seconds(1.2));
    expect(state.points).toEqual([0, 0, 900, 0]);
  });

  test('a seventh dish pushes the oldest off, outside the court, for anyone to take', () => {
    const state = stage();
    for (const [seat, load] of [
      [0, 3],
      [1, 3],
      [2, 1],
    ]) {
      put(state, seat, COURT_EDGE, load);
      step(state);
    }
    expect(state.plates.map(({ seat }) => seat)).toEqual([0, 0, 1, 1, 1, 2]);
    expect(state.offerings.map(isInCourt)).toEqual([false]);
  });

  test('last orders pay double, and he finishes the altar harmlessly after the bell', () => {
    const state = stage();
    state.tick = BELL_TICK - LAST_ORDERS.ticks - 1;
    expect(kindsOf(step(state))).toEqual(['lastOrders']);
    state.tick = BELL_TICK - 1;
    put(state, 1, COURT_EDGE, 2);
    put(state, 0, { x: 9 }, 3);
    Object.assign(state.minotaur, { x: 11, y: 3 });
    expect(kindsOf(step(state, seconds(5)))).not.toContain('caught');
    expect(state.points).toEqual([0, 800, 0, 0]);
    expect(RULES.places(state)).toEqual([2, 1, 2, 2]);
  });
});

describe('bumps', () => {
  test.each([
    [0, 0, []],
    [0, 1, [1]],
    [3, 2, [0]],
    [2, 2, [0, 1]],
  ])('trays of %i and %i: the fuller spills, from either seat', (one, other, spilt) => {
    for (const seats of [
      [0, 1],
      [1, 0],
    ]) {
      const state = stage();
      put(state, seats[0], { x: 4.9 }, one);
      put(state, seats[1], { x: 5.1 }, other);
      const victims = step(state).map(({ seat }) => seats.indexOf(seat));
      expect(victims.sort()).toEqual(spilt);
      expect(state.offerings).toHaveLength(spilt.reduce((sum, who) => sum + [one, other][who], 0));
    }
  });

  test('a dead heat for a dish favours neither seat, and its winner is not bumped for it', () => {
    const winners = seeds(40).map((seed) => {
      const state = stage(seed);
      state.offerings = [{ x: 5, y: 1, food: 'cake', flightTicks: 0 }];
      put(state, 0, { x: 4.8, heading: 'right' });
      put(state, 3, { x: 5.2, heading: 'left' });
      const events = step(state, 10);
      expect(kindsOf(events)).toEqual(['picked']);
      return events[0].seat;
    });
    expect(Math.abs(winners.filter((seat) => seat === 0).length - 20)).toBeLessThan(8);
  });
});

describe('the Minotaur', () => {
  test('turns to a nearer waiter, who drops everything and is soon back, safe', () => {
    const state = stage();
    put(state, 0, { x: 9 });
    release(state, { x: 3, y: 1, heading: 'right', huntTicks: Infinity });
    expect(step(state)).toEqual([{ kind: 'spotted', seat: 0 }]);
    const victim = put(state, 1, { x: 5 }, 2);
    expect(step(state, seconds(1))).toEqual([{ kind: 'caught', seat: 1, by: 0 }]);
    expect(state.offerings).toHaveLength(2);
    step(state, victim.dazedTicks);
    expect(victim).toMatchObject({ ...CORNERS[1], tray: [], safeTicks: CATCH.safeTicks });
  });

  test.each([0, 1, 2, 3])('sniffs out the leader in seat %i', (seat) => {
    const state = stage();
    state.points[seat] = 100;
    release(state);
    step(state);
    expect(state.minotaur.target).toEqual(CORNERS[seat]);
  });
});

describe('whole rounds', () => {
  test('an expert outscores a novice, and standing still earns nothing', () => {
    const total = (player) =>
      seeds(3).reduce((sum, seed) => sum + outcomeOf(roundOf(GAME, seed, player, seed)).score, 0);
    expect(total('expert')).toBeGreaterThan(total('novice'));
    const idle = outcomeOf(roundOf(GAME, 1, () => IDLE));
    expect(idle).toMatchObject({ won: false, score: 0 });
    expect(idle.seconds).toBeGreaterThan(65);
    expect(idle.seconds).toBeLessThan(80);
  }, 60_000);

  test('every event is heard, a view can join at any time, and the winner is named', () => {
    const run = roundOf(GAME, 2, 'regular');
    const [shown, marks] = [fakeStage(), new Set()];
    const view = GAME.createView(shown, run.setup, run.state);
    while (!run.outcome) {
      for (const event of run.step()) {
        const before = shown.effects.length;
        view.onEvent(event, run.state);
        expect(shown.effects).toHaveLength(before + 1);
        marks.add(GAME.markOf(event));
      }
      view.tick(run.state);
      if (run.tick % 500 === 0) GAME.createView(shown, run.setup, run.state).draw(run.state, 0);
    }
    view.draw(run.state, 1);
    expect(shown.texts).toContain(GAME.summarise(run.state).headline);
    expect(marks).toContain('minotaur/roast');
    expect(DINNER_RUSH.describe(run.state, shown.t)).toContain(`${run.outcome.eaten} dishes`);
  }, 60_000);
});

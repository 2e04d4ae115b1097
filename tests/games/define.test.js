import { describe, expect, test } from 'vitest';
import { HOVER } from '../../examples/smallest.ts';
import { readTune } from '../../src/framework/audio/tune.ts';
import { overlaps } from '../../src/framework/rect.ts';
import { hasBot, hasDaily, hasMedals } from '../../src/games/absent.ts';
import { completeControls } from '../../src/games/define-controls.ts';
import { defineGame } from '../../src/games/define.ts';
import { thumbButtons } from '../../src/games/kit/thumb-buttons.ts';
import { GAMES } from '../../src/games/list.ts';
import { createSetup, partyModeOf } from '../../src/games/setup.ts';
import { hostCorner, shellCorner } from '../../src/games/view.ts';
import { IDLE } from '../../src/sim/command.ts';
import { fakeStage } from '../support/fake-stage.js';
import { seatFaults } from './contract/seats.js';
import { advance, PHONES, startRun } from './contract/support.js';

const { id, title, rules, createView } = HOVER;
const define = (more) => defineGame({ id, title, rules, createView, controls: ['left'], ...more });
const buttons = (...ids) => ids.map((one) => ({ id: one, label: one }));
const EVERYTHING = ['up', 'down', 'left', 'right', ...buttons('a', 'b', 'c')];

test('a game says which parts it does without', () => {
  const parts = (game) => [hasBot(game), hasDaily(game), game.modes.some(hasMedals)];
  expect(parts(HOVER)).toEqual([false, false, false]);
  expect(parts(GAMES[0])).toEqual([true, true, true]);
  expect(parts(define({ createBot: () => () => 0, medals: [1, 2, 3] }))).toEqual([
    true,
    false,
    true,
  ]);
  expect(readTune(HOVER.tune).steps.flat()).toEqual([]);
});

test("a mode or track takes the game's details unless it has its own", () => {
  const tracks = [{ id: 'flat' }, { id: 'steep', medals: [4, 5, 6] }];
  const modes = [{ id: 'one' }, { id: 'two', seats: 2, goal: 'Win.' }, { id: 'race', tracks }];
  const game = define({ goal: 'Last.', medals: [1, 2, 3], modes });
  expect(game.modes).toMatchObject([
    { goal: 'Last.', seats: 1, medals: [1, 2, 3] },
    { goal: 'Win.', seats: 2 },
    { tracks: [{ medals: [1, 2, 3] }, { medals: [4, 5, 6] }] },
  ]);
  expect(game.controls.seatKeys).toEqual([['KeyA'], ['ArrowLeft']]);
});

test('a game is in the party cup only with a bot to fill its seats', () => {
  const modes = [{ id: 'party', seats: 4 }];
  expect(partyModeOf(define({ modes }))).toBeUndefined();
  expect(partyModeOf(define({ modes, createBot: () => () => 0 })).id).toBe('party');
});

test.each([
  [{ won: true }, 'You win!', []],
  [{ won: false }, 'Game over', []],
  [{ won: false, seatPlaces: [2, 1] }, 'Raccoon wins!', ['2nd', 'Fox', '1st', 'Raccoon']],
  [
    { seatPlaces: [2, 1], seatPoints: [3, 8] },
    'Raccoon wins!',
    ['1st Raccoon', '8', '2nd Fox', '3'],
  ],
])('%j is summed up truthfully', (outcome, headline, figures) => {
  const summary = define({ rules: { ...rules, outcome: () => outcome } }).summarise({});
  expect([summary.headline, summary.figures.flat()]).toEqual([headline, figures]);
});

test("a result's picture is the view of that run, under that run's setup", () => {
  const seen = [];
  const game = define({
    createView: (stage, setup) => ({ draw: (state) => seen.push(stage.role, setup.seed, state) }),
  });
  game.drawPicture(fakeStage().paint, 'lost', 'the end', { seed: 9, seats: ['player'] });
  expect(seen).toEqual(['attract', 9, 'the end']);
});

test('a still is laid out for the part of the picture that is seen', () => {
  let shape;
  const game = define({ createView: ({ viewport }) => ({ draw: () => (shape = viewport) }) });
  const seen = { x: 80, y: 0, w: 160, h: 320 };
  game.drawPicture(fakeStage().paint, 'poster', undefined, undefined, seen);
  expect(shape.height / shape.width).toBeCloseTo(2);
});

describe('a game of points', () => {
  const pushing = {
    create: ({ seats }) => ({ tick: 0, points: seats.map(() => 0) }),
    step(state, commands) {
      commands.forEach(({ x }, seat) => (state.points[seat] += x));
      state.tick++;
      return [];
    },
    points: ({ points }) => points,
    isOver: ({ tick }) => tick === 5,
  };
  const duel = { seats: 2, createBot: () => () => ({ ...IDLE, x: 2 }) };
  const game = define({ ...duel, goal: 'Push.', rules: pushing, daily: { limitTicks: 3 } });
  const play = (seat, x, limit) => {
    const setup = createSetup(game, { seed: 1, players: [seat] });
    return advance(
      startRun(game, setup, () => ({ ...IDLE, x }), limit),
      9,
    ).outcome;
  };

  test('scores the person, in whichever seat', () => {
    expect(play(1, 1)).toEqual({ won: false, score: 5, seatPlaces: [1, 2], seatPoints: [10, 5] });
    expect(play(1, 3)).toMatchObject({ won: true, score: 15 });
    expect(seatFaults(game, game.modes[0])).toEqual([]);
  });

  test('has a daily round for the asking', () => {
    expect(game.daily).toMatchObject({ mode: 'classic', goal: 'Push.' });
    expect(play(0, 1, 3).score).toBe(3);
  });

  test('fails the contract if it always scores seat 1', () => {
    const outcome = ({ tick, points }) =>
      tick < 5 ? undefined : { won: true, score: points[0], seatPlaces: [1, 2] };
    const faulty = define({ ...duel, rules: { ...pushing, outcome } });
    expect(seatFaults(faulty, faulty.modes[0])).toHaveLength(2);
  });
});

describe('controls', () => {
  test('four seats with every default action share no key', () => {
    const { seatKeys, diagram, touch } = completeControls(EVERYTHING, 4);
    expect(new Set(seatKeys.flat()).size).toBe(4 * EVERYTHING.length);
    expect(diagram).toEqual([['up'], ['left', 'down', 'right'], ['a', 'b', 'c']]);
    expect(touch).toBe('stick');
  });

  test('a fourth button must name its own keys', () => {
    const three = buttons('a', 'b', 'c');
    expect(() => completeControls([...three, ...buttons('d')], 1)).toThrow('"d" needs keys');
    const own = { id: 'd', label: 'D', keys: ['KeyV'], pad: [3] };
    expect(completeControls([...three, own], 1).actions[3]).toEqual(own);
  });

  test.each(PHONES)('thumb buttons keep apart and off the corners ($width wide)', (viewport) => {
    for (const hands of [{}, { leftHanded: true }, { touchSeats: [0, 1] }]) {
      const stage = fakeStage({ viewport, touchSeats: [0], ...hands });
      const rects = thumbButtons(stage, completeControls(EVERYTHING, 2)).map(({ rect }) => rect);
      const all = [...rects, shellCorner(viewport), hostCorner(viewport)];
      expect(rects).toHaveLength(3 * stage.touchSeats.length);
      expect(all.filter((a) => all.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
    }
  });
});

import { describe, expect, test } from 'vitest';
import { STAR_CATCHER } from '../../../examples/star-catcher.ts';
import { ENGLISH } from '../../../src/framework/language.ts';
import { countdownCue, drawCountdown } from '../../../src/games/kit/party/countdown.ts';
import { drawNameTag } from '../../../src/games/kit/party/tags.ts';
import { winnerHeadline } from '../../../src/games/kit/party/winner.ts';
import { withParty } from '../../../src/games/kit/party/with-party.ts';
import { Run } from '../../../src/games/run.ts';
import { createSetup } from '../../../src/games/setup.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { placesOf } from '../../../src/sim/places.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { advance, startRun } from '../contract/support.js';

const ORIGIN = { x: 0, y: 0 };

/** A party in which the seat named for each tick scores a point. */
function scripted(scorers) {
  return withParty(STAR_CATCHER, {
    mode: { ...STAR_CATCHER.modes[0], id: 'party', seats: 4 },
    rules: {
      create: () => ({ tick: 0, people: [2, 3], points: [0, 0, 0, 0] }),
      step(state) {
        state.points[scorers[state.tick++]]++;
        return [{ kind: 'point' }];
      },
      places: ({ tick, points }) => (tick === scorers.length ? placesOf(points) : undefined),
    },
    createBot: () => () => IDLE,
    markOf: ({ kind }) => (kind === 'point' ? 'ui/star' : undefined),
    describe: () => 'Well played.',
  });
}

describe('a game with a party mode', () => {
  const game = scripted([0, 3, 3, 2, 3]);
  const start = () => new Run(game, createSetup(game, { seed: 1, mode: 'party' }), () => IDLE);

  test("scores the first person's points, is won by any person, and follows the lead", () => {
    expect(advance(start(), 9).outcome).toEqual({
      won: true,
      score: 1,
      seatPlaces: [2, 4, 2, 1],
      seatPoints: [1, 0, 1, 3],
      seconds: 5 / 60,
      leadChanges: 1,
      decidedAt: 3 / 5,
    });
  });

  test('lists the seats in order of place, and marks its own events', () => {
    const { headline, figures } = game.summarise(advance(start(), 9).state);
    expect(headline).toBe('Frog wins!');
    expect(figures.join(' ')).toBe('1st Frog,3 2nd Fox,1 2nd Duck,1 4th Raccoon,0');
    expect(start().step().map(game.markOf)).toEqual(['ui/star']);
  });

  test("does not take a solo state for a party's because they share the names of fields", () => {
    const { state } = startRun(game, createSetup(game, { seed: 4 }), 'regular');
    const alike = { ...state, lead: 8, people: [0], points: [7] };
    expect(game.rules.score(alike)).toBe(STAR_CATCHER.rules.score(alike));
  });

  test('plays its other modes as before', () => {
    const play = (one) => advance(startRun(one, createSetup(one, { seed: 4 }), 'regular'), 600);
    expect(play(game).state).toEqual(play(STAR_CATCHER).state);
  });
});

test('a tie names two winners, and no more', () => {
  expect(winnerHeadline([3, 1, 1, 4], ENGLISH)).toBe('Raccoon and Duck tie!');
  expect(winnerHeadline([1, 1, 1, 4], ENGLISH)).toBe('A tie!');
});

test('the countdown beeps as each number shows', () => {
  const stage = fakeStage();
  for (let ticksLeft = 300; ticksLeft > -100; ticksLeft--) {
    if (countdownCue(ticksLeft, ENGLISH).sound) drawCountdown(stage, ticksLeft, ORIGIN);
  }
  expect(stage.texts).toEqual(['3', '2', '1', 'Go!']);
});

test('only a lone person is tagged "You"', () => {
  const stage = fakeStage();
  for (const people of [[1], [0], [0, 1]]) drawNameTag(stage, 1, people, ORIGIN);
  expect(stage.texts.filter((text) => text !== '2')).toEqual(['You', 'Raccoon', 'Raccoon']);
});

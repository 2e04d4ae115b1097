import { describe, expect, test } from 'vitest';
import { characterOf } from '../../../src/games/zombie/characters.ts';
import { ZOMBIE } from '../../../src/games/zombie/index.ts';
import { currentTrick, isVeiled } from '../../../src/games/zombie/rules/tricks.ts';
import { CHASES } from '../../../src/games/zombie/rules/tuning.ts';
import { NO_PRESS } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { playOut, playUntil, rules, start, steady, step, wrongKey } from './support.js';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const FIRST_STRIDE = CHASES[0].stepsPerSecond / 60;

function atWarning(kind, seed) {
  const state = start('night', seed);
  playUntil(state, () => currentTrick(state)?.trick.kind === kind, steady);
  return state;
}

function leadLostUntil(state, done) {
  const { lead } = state;
  playUntil(state, done);
  return lead - state.lead;
}

describe('running', () => {
  test('the live key gains a step and lights the previewed one', () => {
    const state = start('night');
    const { key, nextKey } = state;
    expect(step(state, key)).toEqual([{ kind: 'step', key, points: 10 }]);
    expect(state.lead).toBeCloseTo(9 - FIRST_STRIDE);
    expect(state.key).toBe(nextKey);
  });

  test('the lead is capped, and the preview is never the live key', () => {
    const state = start('night');
    for (let steps = 0; steps < 200; steps++) {
      step(state, state.key);
      expect(state.nextKey).not.toBe(state.key);
    }
    expect(state.lead).toBeCloseTo(12 - FIRST_STRIDE);
  });

  test('a stumble costs half a step, and another straight after it a whole one', () => {
    const state = start('night');
    const gains = [wrongKey, wrongKey, ({ key }) => key, wrongKey].map((choose) => {
      const { lead } = state;
      step(state, choose(state));
      return Number((state.lead - lead + FIRST_STRIDE).toFixed(6));
    });
    expect(gains).toEqual([-0.5, -1, 1, -0.5]);
  });

  test('every ten clean steps raise the points, up to five times, until a stumble', () => {
    const state = start('night');
    const points = Array.from({ length: 70 }, () => step(state, state.key)[0].points);
    expect([9, 10, 20, 39, 40, 69].map((at) => points[at])).toEqual([10, 20, 30, 40, 50, 50]);
    step(state, wrongKey(state));
    expect(step(state, state.key)[0].points).toBe(10);
    expect(state.bestStreak).toBe(70);
  });

  test('a gate pays for the lead, and nothing moves or counts in the breather', () => {
    const state = start('night');
    const events = playUntil(state, () => state.escapes === 1, steady);
    expect(events.at(-1)).toEqual({ kind: 'gate', points: 100 + 25 * 11 });
    const { score, streak, key } = state;
    playUntil(
      state,
      () => state.phase.kind === 'chase',
      () => state.ticks % 6,
    );
    expect(state).toMatchObject({ score, streak, key, lead: 8, chase: 1, ticks: seconds(18) });
  });

  test('how one chase is played changes nothing in the next', () => {
    const [slow, fast] = [steady, ({ key }) => key].map((press) => {
      const state = start('night');
      playUntil(state, () => state.chase === 1 && state.phase.kind === 'chase', press);
      return [state.keyStream, state.key, state.nextKey, state.phase];
    });
    expect(slow).toEqual(fast);
  });

  test('eight gates bring the dawn', () => {
    const state = start('night');
    expect(playOut(state, steady).at(-1)).toEqual({ kind: 'escaped' });
    expect(rules.outcome(state)).toMatchObject({ won: true, escapes: 8, wrongPresses: 0 });
    expect(state.ticks).toBe(seconds(140));
    expect(ZOMBIE.summarise(state).headline).toBe('You escaped!');
  });

  test('each pursuer is faster than the last, and has a name of its own', () => {
    const paces = CHASES.map(({ stepsPerSecond }) => stepsPerSecond);
    expect(paces).toEqual([...new Set(paces)].sort((a, b) => a - b));
    expect(new Set(CHASES.map((_, chase) => characterOf(chase).name)).size).toBe(CHASES.length);
  });

  test.each([
    ['ran you down', () => start('night'), () => NO_PRESS],
    ['as you stumbled', () => start('night'), wrongKey],
    ['with a lunge', () => Object.assign(atWarning('lunge'), { lead: 3 }), () => NO_PRESS],
  ])('a loss names its cause: %s', (cause, begin, press) => {
    const state = begin();
    playOut(state, press);
    expect(ZOMBIE.summarise(state).detail).toContain(cause);
  });
});

describe('tricks', () => {
  test.each(SEEDS.slice(0, 5))('every trick comes, after a warning (seed %i)', (seed) => {
    const events = playOut(start('night', seed), steady);
    const kindsOf = (...kinds) => events.filter(({ kind }) => kinds.includes(kind));
    const planned = CHASES.flatMap(({ tricks }) => tricks);
    expect(kindsOf('warning').map(({ trick }) => trick)).toEqual(planned);
    expect(kindsOf('warning', 'strike', 'dodge').map(({ kind }) => kind === 'warning')).toEqual(
      planned.flatMap(() => [true, false]),
    );
  });

  test.each([
    [2, 3, 0],
    [3, 0, 1],
  ])('after %i steps in its warning a lunge gains %i', (steps, gain, dodges) => {
    const state = atWarning('lunge');
    for (let taken = 0; taken < steps; taken++) step(state, state.key);
    playUntil(state, () => currentTrick(state).age === currentTrick(state).length - 1);
    step(state);
    const lost = leadLostUntil(state, () => currentTrick(state).age === 29);
    expect(lost).toBeCloseTo((gain * 29) / 30);
    expect(state.dodges).toBe(dodges);
  });

  test.each(SEEDS.slice(0, 5))('mud spares the keys in play, and wipes off (seed %i)', (seed) => {
    const state = atWarning('mud', seed);
    playUntil(state, () => state.muddy.length > 0);
    expect(new Set([...state.muddy, state.key, state.nextKey]).size).toBe(4);
    playUntil(
      state,
      () => state.muddy.includes(state.key),
      ({ key }) => key,
    );
    const { key, steps, streak } = state;
    expect(step(state, key)).toEqual([{ kind: 'wipe', key }]);
    expect(state).toMatchObject({ key, steps, streak });
    expect(step(state, key)[0].kind).toBe('step');
  });

  test('the mist falls only after its warning, and lifts again', () => {
    const state = atWarning('veil');
    const warned = state.ticks;
    playUntil(state, isVeiled, steady);
    expect(state.ticks - warned).toBe(seconds(0.9));
    playUntil(state, () => !isVeiled(state), steady);
    expect(state.ticks - warned).toBe(seconds(3.5));
  });

  test('a sprinter stands still, then runs at over twice its pace', () => {
    const state = atWarning('sprint');
    const after = (ticks, from = state.ticks) =>
      leadLostUntil(state, () => state.ticks === from + ticks);
    expect(after(seconds(1.1) - 1)).toBe(0);
    expect(after(seconds(1))).toBeCloseTo(CHASES[state.chase].stepsPerSecond * 2.2);
  });
});

describe('trying every key loses in the first chase', () => {
  const rolling =
    (order, gap) =>
    ({ ticks }) =>
      ticks % gap === 0 ? order[(ticks / gap) % 6] : NO_PRESS;
  // The six presses of a chord arrive one a tick.
  const chording =
    (gap) =>
    ({ ticks }) =>
      ticks % gap < 6 ? ticks % gap : NO_PRESS;

  test.each([
    ['rolling fast', rolling([0, 1, 2, 3, 4, 5], 1)],
    ['rolling round', rolling([0, 1, 2, 5, 4, 3], 5)],
    ['rolling slowly', rolling([0, 3, 1, 4, 2, 5], 12)],
    ['chording fast', chording(10)],
    ['chording slowly', chording(30)],
  ])('%s', (_, press) => {
    for (const seed of SEEDS) {
      const state = start('night', seed);
      playOut(state, press);
      expect(rules.outcome(state)).toMatchObject({ won: false, escapes: 0 });
    }
  });
});

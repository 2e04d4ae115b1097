import { describe, expect, it, vi } from 'vitest';
import { heardFrom, panOf, playCue } from '../../../src/games/kit/cue.ts';
import { Juice } from '../../../src/games/kit/juice.ts';
import { fakeStage } from '../../support/fake-stage.js';

const BEEP = [{ wave: 'sine', pitch: 440, seconds: 0.1, volume: 0.2 }];
const HERE = { x: 0, y: 0 };
const WORDS = { text: 'Ouch', at: HERE, size: 30 };

function play(cue, overrides) {
  const stage = fakeStage({ sound: { play: vi.fn() }, vibrate: vi.fn(), ...overrides });
  const juice = new Juice(stage);
  const oval = vi.spyOn(stage.paint, 'oval');
  playCue(juice, cue);
  juice.drawParticles(0);
  juice.drawFloaters(0.5);
  return { stage, juice, particles: oval.mock.calls.length };
}

describe('a cue', () => {
  it('plays each of its parts', () => {
    const bursts = [{ count: 3, size: 10, speed: 1, life: 20 }];
    const seen = { bursts, at: HERE, words: WORDS, shake: 5, freeze: 2 };
    const cue = { ...seen, sound: BEEP, pan: 0.5, vibrate: 30, announce: 'Hit.' };
    const { stage, juice, particles } = play(cue);
    expect(stage.sound.play.mock.calls).toEqual([[BEEP, { pan: 0.5 }]]);
    expect(stage.vibrate.mock.calls).toEqual([[30]]);
    expect(stage.announced).toEqual(['Hit.']);
    expect(stage.texts).toContain('Ouch');
    expect(particles).toBe(3);
    expect(juice.frozen).toBe(true);
    expect(juice.offset.x).not.toBe(0);
  });

  it('has no words in attract mode, and no sound out of earshot', () => {
    const { stage } = play({ sound: BEEP, volume: 0, words: WORDS }, { role: 'attract' });
    expect(stage.texts).toEqual([]);
    expect(stage.sound.play).not.toHaveBeenCalled();
  });
});

describe('placing a sound', () => {
  it('pans to its side, but never wholly', () => {
    expect([-99, 0, 5, 99].map((across) => panOf(across, 10))).toEqual([-0.8, 0, 0.4, 0.8]);
  });

  it('fades with distance', () => {
    const earshot = { near: 2, far: 12 };
    expect(heardFrom({ x: 0, y: 1 }, HERE, earshot)).toEqual({ volume: 1, pan: 0 });
    expect(heardFrom({ x: -7, y: 0 }, HERE, earshot)).toEqual({ volume: 0.5, pan: -0.8 });
    expect(heardFrom({ x: 0, y: 30 }, HERE, earshot).volume).toBe(0);
    expect(heardFrom({ x: 0, y: 30 }, HERE, { ...earshot, faintest: 0.3 }).volume).toBe(0.3);
  });
});

describe('rising words', () => {
  function heightsOf(...places) {
    const stage = fakeStage();
    const juice = new Juice(stage);
    const at = vi.spyOn(stage.paint, 'at');
    for (const place of places) juice.float(place, '+10', 30);
    juice.drawFloaters(0);
    return at.mock.calls.map(([, y]) => y);
  }

  it('stack where they would overprint, the newest lowest', () => {
    expect(heightsOf(HERE, { x: 20, y: 5 }, HERE)).toEqual([-60, -30, 0]);
  });

  it('stay where they have room', () => {
    expect(heightsOf(HERE, { x: 60, y: 0 }, { x: 0, y: 40 })).toEqual([0, 0, 40]);
  });
});

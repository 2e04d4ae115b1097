import { expect, test } from 'vitest';
import { MAX_RECORDED_TICKS, Recording } from '../../src/games/recording.ts';
import { IDLE } from '../../src/sim/command.ts';

const commandAt = (seat, _, tick) => ({
  held: tick % 4096,
  press: seat - 1,
  x: (tick % 255) - 127,
  y: seat,
});

function everyCommand(driver, seats, ticks) {
  return Array.from({ length: seats * ticks }, (_, index) =>
    driver(index % seats, {}, Math.floor(index / seats)),
  );
}

const recordingFor = (seats) => new Recording({ seats: Array(seats).fill('player') });

test.each([1, 3, 4])('a recording of %i seats passes commands on and plays them back', (seats) => {
  const recording = recordingFor(seats);
  const given = everyCommand(commandAt, seats, 1500);
  expect(everyCommand(recording.record(commandAt), seats, 1500)).toEqual(given);
  expect(everyCommand(recording.play, seats, 1500)).toEqual(given);
  expect(recording.ticks).toBe(1500);
  expect(recording.play(0, {}, 1500)).toEqual(IDLE);
});

test('a recording is whole up to its limit, and the run goes on beyond it', () => {
  const recording = recordingFor(3);
  const driver = recording.record(commandAt);
  const last = MAX_RECORDED_TICKS - 1;
  everyCommand(driver, 3, MAX_RECORDED_TICKS);
  expect(recording.isWhole).toBe(true);
  expect(recording.play(2, {}, last)).toEqual(commandAt(2, {}, last));
  expect(driver(0, {}, last + 1)).toEqual(commandAt(0, {}, last + 1));
  expect(recording.isWhole).toBe(false);
  expect(recording.play(0, {}, last + 1)).toEqual(IDLE);
});

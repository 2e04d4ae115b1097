import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  actionBit,
  AXIS_MAX,
  IDLE,
  isHeld,
  NO_PRESS,
  packCommand,
  toAxis,
  unpackCommand,
} from '../../src/sim/command.ts';

test('every command survives packing into 32 bits', () => {
  const axis = fc.integer({ min: -AXIS_MAX, max: AXIS_MAX });
  const press = fc.integer({ min: NO_PRESS, max: 11 });
  const commands = fc.record({ held: fc.nat(0xfff), press, x: axis, y: axis });
  const check = (command) => {
    expect(unpackCommand(Int32Array.of(packCommand(command))[0])).toEqual(command);
  };
  fc.assert(fc.property(commands, check), { seed: 1, numRuns: 500 });
  expect(packCommand(IDLE)).toBe(0);
});

test('each action is held by itself', () => {
  const command = { ...IDLE, held: actionBit(0) | actionBit(11) };
  expect([0, 1, 10, 11].filter((action) => isHeld(command, action))).toEqual([0, 11]);
});

test('an axis is a clamped whole number, and never -0 or NaN', () => {
  expect([-9, -1, -0.001, 0.5, 9, NaN].map(toAxis)).toEqual([-127, -127, 0, 64, 127, 0]);
});

import { clamp } from './math.ts';

/**
 * All that one seat says in one tick, whether a person, a bot or a recording is in it. Actions are
 * numbered by their place in the game's list.
 */
export interface Command {
  /** Bit n is set while action n is held. Twelve bits are recorded. */
  readonly held: number;
  /** The action newly pressed, or `NO_PRESS`. */
  readonly press: number;
  /** Whole numbers within ±`AXIS_MAX`; right and down are positive. */
  readonly x: number;
  readonly y: number;
}

export const NO_PRESS = -1;
export const AXIS_MAX = 127;
export const IDLE: Command = { held: 0, press: NO_PRESS, x: 0, y: 0 };

export function actionBit(action: number): number {
  return 1 << action;
}

export function isHeld(command: Command, action: number): boolean {
  return (command.held & actionBit(action)) !== 0;
}

/** Quantises a deflection from -1 to 1. */
export function toAxis(deflection: number): number {
  return Math.round(clamp(deflection, -1, 1) * AXIS_MAX) | 0;
}

export function packCommand({ held, press, x, y }: Command): number {
  return (held << 20) | ((press + 1) << 16) | ((x & 0xff) << 8) | (y & 0xff);
}

export function unpackCommand(bits: number): Command {
  return {
    held: bits >>> 20,
    press: ((bits >> 16) & 0xf) - 1,
    x: (bits << 16) >> 24,
    y: (bits << 24) >> 24,
  };
}

import { existsSync, readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Game } from '../../src/games/game.ts';
import type { GoldenRun } from './runs.ts';

interface GoldenFile {
  /** Dotted paths into the state. A path that meets a list goes on into each item. */
  readonly fields: readonly string[];
  readonly runs: readonly GoldenRun[];
}

export function goldenPath(game: Game, mode: string): URL {
  return new URL(`../../tests/golden/runs/${game.id}.${mode}.json`, import.meta.url);
}

export function readGolden(game: Game, mode: string): GoldenFile | undefined {
  const path = goldenPath(game, mode);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as GoldenFile) : undefined;
}

/** A game is released, and its rules frozen, once any of its modes has golden runs. */
export function isReleased(game: Game): boolean {
  return game.modes.some(({ id }) => existsSync(goldenPath(game, id)));
}

/** Packed commands, one a tick, as deflated big-endian words in base 64. */
export function encodeCommands(packed: readonly number[]): string {
  const bytes = Buffer.alloc(packed.length * 4);
  packed.forEach((bits, tick) => bytes.writeInt32BE(bits, tick * 4));
  return deflateRawSync(bytes, { level: 9 }).toString('base64');
}

export function decodeCommands(text: string): number[] {
  const bytes = inflateRawSync(Buffer.from(text, 'base64'));
  return Array.from({ length: bytes.length / 4 }, (_, tick) => bytes.readInt32BE(tick * 4));
}

// A tape as bytes: one line of JSON, and then each person's changes. docs/sharing.md has the format.
import { isCount, isList, isObject } from '../../framework/json.ts';
import { hasDaily } from '../../games/absent.ts';
import type { Game, Setup } from '../../games/game.ts';
import { MAX_RECORDED_TICKS, Recording } from '../../games/recording.ts';
import { controlsOf, createDailySetup, createSetup } from '../../games/setup.ts';
import { AXIS_MAX, IDLE, packCommand, unpackCommand, type Command } from '../../sim/command.ts';
import { msg } from '../../sim/message.ts';
import { MAX_SEED } from '../../sim/random.ts';
import { peopleIn } from '../../sim/seats.ts';
import { Refusal } from '../refusal.ts';
import { isSpeed } from '../save/settings.ts';
import { dailySeed, isDate } from '../sharing/daily.ts';
import { notHere, type Listing } from '../sharing/elsewhere.ts';
import { readChanges, writeChanges } from './changes.ts';
import type { Tape, Terms } from './tape.ts';

export const DAMAGED = msg('That run is damaged.');
const LINE_END = 10;

/** What differs from the usual, which is nothing in most runs. */
function extrasOf({ game, setup, date, isPractice }: Terms): object {
  if (date !== undefined) return { date, ...(isPractice && { practice: true }) };
  const options = game.options.flatMap(({ id, initial }) =>
    setup.options[id] === initial ? [] : [[id, setup.options[id]] as const],
  );
  const people = peopleIn(setup);
  return {
    ...(options.length > 0 && { options: Object.fromEntries(options) }),
    ...(people.join() !== '0' && { people }),
  };
}

function headOf(terms: Terms, ticks: number): string {
  const { game, setup, speed } = terms;
  const { mode, track, seed } = setup;
  const fields = [game.id, game.rulesVersion, mode, track, seed, speed, ticks, extrasOf(terms)];
  return JSON.stringify(fields);
}

export function packTape(tape: Tape): Uint8Array<ArrayBuffer> {
  const { recording } = tape;
  const bytes = [...new TextEncoder().encode(headOf(tape, recording.ticks)), LINE_END];
  for (const seat of peopleIn(tape.setup)) writeChanges(bytes, recording.commandsOf(seat));
  return Uint8Array.from(bytes);
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new Refusal(DAMAGED);
  }
}

function readHead(
  games: readonly Game[],
  line: string,
  allGames: readonly Listing[],
): { terms: Terms; ticks: number } {
  const fields = parse(line);
  const [id, rules, mode, track, seed, speed, ticks, extras] = isList(fields) ? fields : [];
  const isWellFormed =
    typeof mode === 'string' &&
    (typeof track === 'string' || track === null) &&
    isCount(seed) &&
    isSpeed(speed) &&
    isCount(ticks) &&
    isObject(extras);
  if (!isWellFormed || seed > MAX_SEED) throw new Refusal(DAMAGED);
  if (ticks > MAX_RECORDED_TICKS) throw new Refusal(msg('That run is over the 20-minute limit.'));
  const game = games.find((candidate) => candidate.id === id);
  if (!game) {
    const unknown = msg('That run is of a game that this version does not have.');
    throw notHere(allGames.find((other) => other.id === id)) ?? new Refusal(unknown);
  }
  if (rules !== game.rulesVersion) throw new Refusal(msg('That run was made under other rules.'));

  const date = hasDaily(game) && isDate(extras.date) ? extras.date : undefined;
  const players = isList(extras.people) ? extras.people.filter(isCount) : undefined;
  const options = isObject(extras.options) ? (extras.options as Setup['options']) : undefined;
  const setup = date
    ? createDailySetup(game, dailySeed(date, game))
    : createSetup(game, { seed, mode, track, players, options });
  const terms = { game, setup, speed, date, isPractice: extras.practice === true };
  // A setup quietly mends what is not on offer, and then it would be another run.
  if (headOf(terms, ticks) !== line || peopleIn(setup).length === 0) {
    throw new Refusal(msg('That run has a mode, track or option that this version does not have.'));
  }
  return { terms, ticks };
}

/** Whether a device could have given it. Any bit may be held: a view's `resolve` can add its own. */
function isPossible({ press, x, y }: Command, actions: number): boolean {
  return press < actions && Math.min(x, y) >= -AXIS_MAX;
}

/** Throws a `Refusal` unless the bytes are a whole tape that this version can play. */
export function unpackTape(
  games: readonly Game[],
  bytes: Uint8Array,
  allGames: readonly Listing[] = games,
): Tape {
  const headLength = bytes.indexOf(LINE_END);
  const line = new TextDecoder().decode(bytes.subarray(0, Math.max(0, headLength)));
  const { terms, ticks } = readHead(games, line, allGames);
  const { game, setup } = terms;
  const actions = controlsOf(game, setup.mode).actions.length;
  const rest = bytes.subarray(headLength + 1).values();
  const commands = setup.seats.map((seat) => {
    if (seat !== 'player') return new Uint32Array(ticks).fill(packCommand(IDLE));
    const own = readChanges(rest, ticks);
    if (own?.every((bits) => isPossible(unpackCommand(bits), actions))) return own;
    throw new Refusal(DAMAGED);
  });
  if (!rest.next().done) throw new Refusal(DAMAGED);
  return { ...terms, recording: Recording.of(setup, commands) };
}

/** Base 64 without its padding. */
export function toText(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')).replace(/=+$/, '');
}

export function fromText(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

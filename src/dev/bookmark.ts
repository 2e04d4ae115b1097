// A run as JSON, to carry it over a reload. Unlike a run code, it is read by code that has changed
// since it was written, so it mends what it can instead of refusing.
import { hasDaily } from '../games/absent.ts';
import type { Game, Setup } from '../games/game.ts';
import { Recording } from '../games/recording.ts';
import { createSetup } from '../games/setup.ts';
import type { Source } from '../shell/input/party.ts';
import type { Round } from '../shell/round.ts';
import { readChanges, writeChanges } from '../shell/runs/changes.ts';
import { fromText, toText } from '../shell/runs/packing.ts';
import type { ScoredTape, Terms } from '../shell/runs/tape.ts';
import type { Address } from '../shell/sharing/address.ts';
import { peopleIn } from '../sim/seats.ts';
import { isSkill } from '../sim/skill.ts';
import { recordedTicks } from './rewind.ts';

interface Commands {
  readonly ticks: number;
  /** Each seat's changes; none for a bot's seat. */
  readonly seats: readonly string[];
}

export interface Bookmark extends Omit<Terms, 'game'> {
  readonly game: string;
  readonly party: readonly (readonly [number, Source])[];
  readonly best?: number;
  readonly rival?: Omit<ScoredTape, 'tape'> & {
    readonly setup: Setup;
    readonly commands: Commands;
  };
  /** They go on beyond `tick` after a step back. */
  readonly commands: Commands;
  readonly tick: number;
  readonly isAtResult: boolean;
  readonly address: Address;
}

/** A run, and the place in it to show. */
export interface Place extends Pick<Bookmark, 'tick' | 'isAtResult'> {
  readonly round: Round;
  readonly script: Recording;
}

function pack(recording: Recording): Commands {
  const ticks = recordedTicks(recording);
  const seats = recording.setup.seats.map((kind, seat) => {
    const bytes: number[] = [];
    if (kind === 'player') writeChanges(bytes, recording.commandsOf(seat).subarray(0, ticks));
    return toText(Uint8Array.from(bytes));
  });
  return { ticks, seats };
}

function unpack(setup: Setup, { ticks, seats }: Commands): Recording {
  const commandsOf = (seat: number): Uint32Array =>
    readChanges(fromText(seats[seat] ?? '').values(), ticks) ?? new Uint32Array(ticks);
  return Recording.of(
    setup,
    setup.seats.map((_, seat) => commandsOf(seat)),
  );
}

export function bookmarkOf({ round, script, tick, isAtResult }: Place, address: Address): Bookmark {
  const { game, setup, speed, date, isPractice, party, best, rival } = round;
  return {
    game: game.id,
    setup,
    speed,
    date,
    isPractice,
    party: [...party],
    best,
    rival: rival && {
      score: rival.score,
      ranked: rival.ranked,
      setup: rival.tape.setup,
      commands: pack(rival.tape.recording),
    },
    commands: pack(script),
    tick,
    isAtResult,
    address,
  };
}

/** An option or a seat may come and go. Another mode or track would be another run. */
function mended(game: Game, old: Setup): Setup {
  const bots = old.seats.find(isSkill);
  const setup = createSetup(game, { ...old, players: peopleIn(old), bots });
  if (setup.mode !== old.mode) throw new Error(`the mode "${old.mode}" has gone`);
  if (old.track !== null && setup.track !== old.track) throw new Error('its track has gone');
  if (peopleIn(setup).length === 0) throw new Error('its seats have gone');
  return setup;
}

/** Throws if the games, as they are now, have no such run. */
export function placeOf(games: readonly Game[], bookmark: Bookmark, now: number): Place {
  const { speed, isPractice, best, rival, tick, isAtResult } = bookmark;
  const game = games.find(({ id }) => id === bookmark.game);
  if (!game) throw new Error(`the game "${bookmark.game}" has gone`);
  const setup = mended(game, bookmark.setup);
  const terms = { game, setup, speed, date: hasDaily(game) ? bookmark.date : undefined };
  const rivalSetup = rival && mended(game, rival.setup);
  const round: Round = {
    ...terms,
    isPractice,
    party: new Map(bookmark.party.filter(([seat]) => seat < setup.seats.length)),
    startedAt: now,
    known: true,
    best,
    rival: rivalSetup && {
      score: rival.score,
      ranked: rival.ranked,
      tape: { ...terms, setup: rivalSetup, recording: unpack(rivalSetup, rival.commands) },
    },
  };
  return { round, script: unpack(setup, bookmark.commands), tick, isAtResult };
}

// What passes between a party's contests and its screens, as round.ts does for any run.
import type { Game } from '../games/game.ts';
import type { Offer, Picker, Round } from './round.ts';

/** What a lobby shows and offers, beside its seats. */
export interface Lobby<Next = void> {
  readonly seats: number;
  /** The one round that the party will play, for the seats as they are taken. A cup has none. */
  readonly round?: () => Round;
  /** None in a game without a bot, where a seat that nobody takes stays empty. */
  readonly bots: Picker | undefined;
  readonly offersAutoThrottle: boolean;
  readonly extras: readonly Offer<Next>[];
  readonly start: Offer<Next>;
}

/** A game that can be in the cup or out of it. */
export interface GamePick {
  readonly game: Game;
  readonly isIn: boolean;
  /** False if it is the last one in, and so stays. */
  readonly toggle: () => boolean;
}

/** One seat's line in the standings. */
export interface Standing {
  readonly seat: number;
  readonly place: number;
  readonly points: number;
  /** Of those, from the latest round. */
  readonly gained: number;
  /** Its place in each round so far. */
  readonly roundPlaces: readonly number[];
}

export interface Table {
  /** From first to last. */
  readonly rows: readonly Standing[];
  /** The seats from first to last before the latest round. */
  readonly before: readonly number[];
  /** The seats that people take. */
  readonly people: readonly number[];
  /** Of the whole cup, played or not. */
  readonly games: readonly Game[];
  /** What settled the order of seats that are level on points, if any are. */
  readonly tieNote: string;
}

export interface Award {
  readonly title: string;
  /** What earned it. */
  readonly reason: string;
}

export interface Podium<Next = void> {
  readonly table: Table;
  readonly headline: string;
  /** Both by seat. */
  readonly awards: readonly Award[];
  readonly cupsWon: readonly number[];
  readonly main: Offer<Next>;
  readonly others: readonly Offer<Next>[];
}

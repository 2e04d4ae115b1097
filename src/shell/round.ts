// What passes between contests and screens, neither of which knows the other. `Next` is what a
// choice leads to: a contest gives a step of the flow, and a screen is handed a plain action.
import type { Summary } from '../games/game.ts';
import type { SpriteName } from '../games/view.ts';
import type { Party } from './input/party.ts';
import type { ScoredTape, Tape, Terms } from './runs/tape.ts';
import type { Medal } from './save/records.ts';

/** A run that is about to be played, and by whom. */
export interface Round extends Terms {
  readonly party: Party;
  /** In ms since 1970. A run that is taken up again keeps its first start. */
  readonly startedAt: number;
  /** Whether the player could know the seed beforehand. */
  readonly known: boolean;
  /** The record that stands, if this run can beat it. */
  readonly best?: number;
  /** Whether a medal counts as soon as it is passed. */
  readonly showsMedal?: boolean;
  readonly rival?: ScoredTape;
  /** The part that has been played already. */
  readonly soFar?: Tape;
}

/** A button. */
export interface Offer<Next = void> {
  readonly id: string;
  readonly label: string;
  readonly icon: SpriteName;
  /** What it shows, where that is shorter than its name. */
  readonly text?: string;
  /** Makes it a switch. */
  readonly selected?: boolean;
  /** Worth noticing beside the main action. */
  readonly isUrgent?: boolean;
  readonly choose: () => Next;
}

/** One value of several. */
export interface Picker {
  readonly id: string;
  readonly label: string;
  readonly choices: readonly { readonly value: string; readonly label: string }[];
  readonly value: string;
  readonly choose: (value: string) => void;
}

/** What there is to beat. */
export interface Target {
  readonly label: string;
  readonly score: string;
  readonly medal?: Medal;
  readonly note: string;
}

/** What a title screen shows and offers. */
export interface Intro<Next = void> {
  readonly goal: string;
  readonly target: Target;
  /** Shown once, as the screen opens. */
  readonly notice?: string;
  readonly playLabel?: string;
  /** What Play does, where the run cannot start yet. */
  readonly beforePlay?: () => Next;
  readonly modes?: Picker;
  readonly picker?: Picker;
  readonly extras: readonly Offer<Next>[];
}

/** What a result says about a score. An empty line is left out. */
export interface ScoreLines {
  readonly score: string;
  readonly medal: Medal | undefined;
  readonly isNewBest: boolean;
  /** Worth confetti. */
  readonly isTriumph: boolean;
  /** The record, or why there is none. */
  readonly record: string;
  /** The way to the next medal. */
  readonly goal: string;
  /** How it went against the rival. */
  readonly gap?: string;
}

/** What a result screen shows and offers. */
export interface Report<Next = void> extends ScoreLines {
  readonly summary: Summary;
  /** Whether the headline is good news. */
  readonly isGood: boolean;
  /** What any key does. */
  readonly main: Offer<Next>;
  readonly others: readonly Offer<Next>[];
}

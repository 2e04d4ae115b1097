import type { Translate } from '../../framework/language.ts';
import type { Game } from '../../games/game.ts';
import type { GamePick, Lobby, Podium, Table } from '../cup.ts';
import type { Seating } from '../input/seating.ts';
import type { World } from '../page.ts';
import type { Intro, Offer, Picker, Report, Round } from '../round.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import type { ScoredTape } from '../runs/tape.ts';
import type { Store } from '../save/store.ts';
import type { EditableGame } from '../save/track-shelf.ts';
import type { Address } from '../sharing/address.ts';
import type { Daily } from '../sharing/daily.ts';
import type { Received } from '../sharing/inbox.ts';

/** Why runs are being played, and so what counts and what comes next. It draws nothing. */
export interface Contest {
  /** Its runs only try something out, and count for nothing. */
  readonly isTrial?: boolean;
  /** Where a reload returns to. */
  address(): Address;
  /** The run that Play would start now. */
  round(): Round;
  intro(): Intro<Step>;
  /** Called every second of a run, and whenever the player may be leaving it. */
  keep(round: Round, played: RecordedRun, isLeaving: boolean): void;
  /** Stores what counts, and gives the result's lines and choices. */
  finish(round: Round, played: RecordedRun): Report<Step>;
  /** Where a finished run leads, if not to the result screen. */
  sequel?(report: Report<Step>): Step;
  /** The pause screen's way to start over, where there is one. */
  restart(round: Round): Offer<Step> | undefined;
  /** Takes the place of the pause button, where a run is worth nothing and one press leaves it. */
  wayOut?(): Offer<Step>;
  /** Where Back leads from the pause. */
  leave(): Step;
}

/** What every contest is given. */
export interface Venue {
  /** Those that can be played here. */
  readonly games: readonly Game[];
  /** Without one, home is the title screen of the only game. */
  readonly hasMenu: boolean;
  readonly store: Store;
  readonly world: World;
  readonly seating: Seating;
  readonly t: Translate;
}

/** A game's own options, as a contest will play them. */
export interface RuleSheet {
  readonly game: Game;
  readonly pickers: () => readonly Picker[];
  /** Whether records count with them. */
  readonly areDefault: () => boolean;
  readonly restore: () => void;
}

/** Where a choice leads. `flow/flow.ts` turns each into a screen. */
export type Step =
  | { readonly to: 'here' }
  | { readonly to: 'home' }
  | { readonly to: 'title'; readonly contest: Contest }
  | { readonly to: 'play'; readonly contest: Contest; readonly round: Round }
  | { readonly to: 'replay'; readonly played: RecordedRun; readonly best?: number }
  | { readonly to: 'share'; readonly run: ScoredTape }
  | { readonly to: 'received'; readonly received: Received }
  | { readonly to: 'rules'; readonly rules: RuleSheet }
  | { readonly to: 'daily-card'; readonly daily: Daily }
  | { readonly to: 'calendar' }
  | { readonly to: 'editor'; readonly game: EditableGame }
  | { readonly to: 'sent-track'; readonly game: EditableGame; readonly track: string }
  | {
      readonly to: 'lobby';
      readonly lobby: () => Lobby<Step>;
      /** It stands one step from home, rather than over the screen that opened it. */
      readonly isOwnPlace?: boolean;
    }
  | CupStep;

export type StepTo<Place extends Step['to']> = Extract<Step, { to: Place }>;

/** `flow/menu-flow.ts` turns each of these into a screen. */
export type CupStep =
  | { readonly to: 'cup-games'; readonly picks: () => readonly GamePick[] }
  | { readonly to: 'round-card'; readonly contest: Contest }
  | {
      readonly to: 'standings';
      readonly contest: Contest;
      readonly table: Table;
      readonly report: Report<Step>;
    }
  | { readonly to: 'podium'; readonly podium: Podium<Step> };

export function playNow(contest: Contest): Step {
  return { to: 'play', contest, round: contest.round() };
}

/** Someone else's run, played through here to find its score. */
export interface SentRun extends ScoredTape {
  readonly played: RecordedRun;
  readonly runCode: string;
}

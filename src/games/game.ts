// The contract between a game and the shell. Rules are pure; everything a player sees is in view.ts.
// Static text is marked with `msg`, and the shell translates it when it is shown.
import type { Tune } from '../framework/audio/tune.ts';
import type { Translate } from '../framework/language.ts';
import type { Rect } from '../framework/rect.ts';
import type { Command } from '../sim/command.ts';
import type { Skill } from '../sim/skill.ts';
import type { Controls } from './controls.ts';
import type { TrackEditor } from './editor.ts';
import type { Paint, SpriteName, Stage, View } from './view.ts';

export type Seat = 'player' | Skill;

/** With the commands, all that decides a run. */
export interface Setup {
  readonly seed: number;
  readonly mode: string;
  /** Null in a mode without tracks. A player's own track is its whole code. */
  readonly track: string | null;
  /** One for each of the mode's seats. The score is that of the first player. */
  readonly seats: readonly Seat[];
  /** A value for each of the game's options. */
  readonly options: Readonly<Record<string, string>>;
}

/** A game adds figures of its own, which `simulate` and the snapshot report. */
export interface Outcome {
  readonly won: boolean;
  /** A whole number: points, or ticks where the mode ranks by time. */
  readonly score: number;
  /** Why this run sets no record, if it does not. */
  readonly unranked?: string;
  /** Wherever seats compete: each seat's place from 1, with equal places for a tie. */
  readonly seatPlaces?: readonly number[];
  /** Each seat's points, for the result to show. */
  readonly seatPoints?: readonly number[];
}

/**
 * Called once a tick. It reads the state and never writes it. It is typed as a method so that, like
 * the rest of a game, it fits the list of games whatever its state.
 */
export type Bot<State> = { play(state: State): Command }['play'];

export interface Rules<State, Event> {
  /** The state is plain JSON data. */
  create(setup: Setup): State;
  /** One tick, in place, with one command for each seat. Never called once there is an outcome. */
  step(state: State, commands: readonly Command[]): readonly Event[];
  /** The score so far. */
  score(state: State): number;
  /** Set once the run is over. */
  outcome(state: State): Outcome | undefined;
}

/**
 * For `defineGame`, where the most points win. It works out the score and the outcome, which must
 * follow the people to whichever seats they take.
 */
export interface PointRules<State, Event> extends Pick<Rules<State, Event>, 'create' | 'step'> {
  /** Each seat's, so far. */
  points(state: State): readonly number[];
  isOver(state: State): boolean;
}

export interface Ranking {
  readonly better: 'higher' | 'lower';
  readonly unit: 'points' | 'time';
  readonly winsOnly: boolean;
}

/** The scores that earn each medal. */
export type Medals = readonly [bronze: number, silver: number, gold: number];

export interface Track {
  readonly id: string;
  readonly label: string;
  readonly medals: Medals;
}

export interface Tip {
  readonly icon: SpriteName;
  /** At most about 80 characters. */
  readonly text: string;
}

export type Mode = {
  readonly id: string;
  readonly label: string;
  /** The title screen's one line. */
  readonly goal: string;
  /** The help screen: up to five. */
  readonly tips: readonly Tip[];
  /** People may take any of them, and bots fill the rest. */
  readonly seats: number;
  readonly ranking: Ranking;
  /** Whether the view draws the ghost that it is handed. */
  readonly ghost?: boolean;
  /** Where it differs from the game's. */
  readonly opensSafely?: boolean;
  /** Where they differ from the game's. An action keeps a player's remapping by its id. */
  readonly controls?: Controls;
  /** Where it can be played on a track from the game's editor: that track's medals, by its code. */
  readonly ownMedals?: (code: string) => Medals;
} & (
  | { readonly medals: Medals; readonly tracks?: never }
  | { readonly tracks: readonly Track[]; readonly medals?: never }
);

/** A saved choice. Records count only while each option has its `initial` value. */
export interface GameOption {
  /** The option `bots`, whose values are skills, fills the seats that no person takes. */
  readonly id: string;
  readonly label: string;
  readonly choices: readonly { readonly value: string; readonly label: string }[];
  readonly initial: string;
  /** The modes in which it makes a difference; all of them unless given. */
  readonly modes?: readonly string[];
}

/** The game's round in the Daily Five. It always ranks by points, higher being better. */
export interface DailyRound<State> {
  /** In a mode with tracks, the day's seed picks one. */
  readonly mode: string;
  /** Those that it picks from, so that a new track changes no day; the mode's own unless given. */
  readonly tracks?: readonly string[];
  readonly options?: Readonly<Record<string, string>>;
  readonly goal: string;
  /** Stands for the game in the day's share line. */
  readonly emoji?: string;
  readonly limitTicks: number;
  /** The round's points when the run ends or time runs out, whichever is first. */
  score(state: State): number;
  /** Whether a run that time cuts off was already won. */
  won?(state: State): boolean;
  /** What the result says when time runs out. */
  timeUp?(state: State, t: Translate): Summary;
  readonly medals: Medals;
}

/** What the result screen says about a run. */
export interface Summary {
  readonly headline: string;
  /** One short sentence: what ended the run. */
  readonly detail: string;
  /** Up to four. */
  readonly figures: readonly (readonly [label: string, value: string])[];
  /** Where the outcome's `won` would choose the wrong one. */
  readonly picture?: Picture;
  readonly retryLabel?: string;
  /** Adds a Continue button, which leads back to the title screen. */
  readonly continues?: boolean;
  /** Adds the game's credits, for an ending. */
  readonly showsCredits?: boolean;
}

export type Picture = 'poster' | 'won' | 'lost';
/** Pictures are square, and cropped to fit: what matters belongs in the middle 200 units. */
export const PICTURE_SIZE = 320;

/** Every part of a game. `defineGame` makes one from the few that matter at first. */
export interface Game<State = unknown, Event = unknown> {
  readonly id: string;
  readonly title: string;
  /** The colour of its card and its title. */
  readonly color: string;
  /** The game that it is modelled on, for the credits. */
  readonly modelledOn?: string;
  /** Raised whenever the same setup and commands would give another run. */
  readonly rulesVersion: number;
  /** The first is the default. Challenge codes hold places in this list: only add at its end. */
  readonly modes: readonly Mode[];
  readonly options: readonly GameOption[];
  readonly controls: Controls;
  readonly tune: Tune;
  readonly daily: DailyRound<State>;
  /**
   * The mode that is its round in a party cup, where that is not its mode `party`. It has four seats,
   * and its outcome has `seatPlaces`. In a mode with tracks, the round's seed picks one.
   */
  readonly partyMode?: string;
  /** Lets players make tracks, for the modes that have `ownMedals`. */
  readonly editor?: TrackEditor;
  /** True where the rules open with a card or countdown, so the shell adds no ready moment. */
  readonly opensSafely: boolean;
  /** How long the view plays out the ending before the result appears. */
  readonly endingTicks: number;
  readonly rules: Rules<State, Event>;
  createBot(skill: Skill, seed: number, seat: number): Bot<State>;
  /** `state` may be from the middle of a run, as after a jump in a replay. */
  createView(stage: Stage, setup: Setup, state: State): View<State, Event>;
  /** Why a finished run sets no record and wins no medal, where its outcome does not say. */
  whyUnranked?(state: State): string | undefined;
  /** The mark that an event leaves on a replay's timeline, if it is one of a run's big moments. */
  markOf?(event: Event): SpriteName | undefined;
  summarise(state: State, t?: Translate): Summary;
  /**
   * Fills the square from 0, 0 to `PICTURE_SIZE`, or at least `seen`, the part that is not cropped.
   * A result gives its run's last state and setup.
   */
  drawPicture(paint: Paint, picture: Picture, state?: State, setup?: Setup, seen?: Rect): void;
}

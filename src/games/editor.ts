// The contract between a game's track editor and the shell. To the shell a track is only its code:
// the shell keeps, undoes, sends and races codes, and the game knows what is in them.
import type { Sound } from '../framework/audio/sound.ts';
import type { Translate, Values } from '../framework/language.ts';
import type { Rect } from '../framework/rect.ts';
import type { Point } from '../sim/vector.ts';
import type { Paint, SpriteName } from './view.ts';

/** What is wrong with a track, as a message to translate, and where on it. */
export interface Problem {
  readonly text: string;
  readonly values?: Values;
  readonly at?: Point;
}

export interface Proof {
  readonly problems: readonly Problem[];
  /** Set when there are no problems. Its code holds the medals. */
  readonly proved?: {
    readonly code: string;
    readonly medals: readonly [bronze: number, silver: number, gold: number];
    readonly lapSeconds: number;
  };
}

export interface TrackFacts {
  /** The maker's own text, which is never translated. It may be empty. */
  readonly name: string;
  /** Short, in lower case, and the same for as long as the track races the same. */
  readonly key: string;
  readonly isProved: boolean;
}

/** A button that the board asks for. Its words are translated already. */
export interface BoardButton {
  readonly id: string;
  readonly label: string;
  /** One short word. */
  readonly text: string;
  readonly icon: SpriteName;
  readonly selected?: boolean;
  readonly choose: () => void;
}

/** All that a board may use. `area` and `calm` are live. */
export interface Bench {
  readonly paint: Paint;
  readonly sound: Sound;
  readonly t: Translate;
  readonly area: Rect;
  readonly calm: boolean;
  /** The picture has been made coarser for speed, so a drag should show little. */
  readonly coarse?: boolean;
  announce(text: string): void;
  notify(text: string): void;
  freshSeed(): number;
}

/** A track being edited with one pointer, whatever moves it. Points are in the interface's units. */
export interface Board {
  /** As of the latest finished edit. */
  readonly code: string;
  readonly problems: readonly Problem[];
  /** What the pointer can do now, in a sentence or two. */
  readonly hint: string;
  /** Whether an edit is under way. */
  readonly isHolding: boolean;
  /** Up to eleven, of which one is selected. */
  tools(): readonly BoardButton[];
  /** Up to three, for the whole track. */
  commands(): readonly BoardButton[];
  /** For what is selected: any of `less`, `more`, `change` and `remove`. */
  actions(): readonly BoardButton[];
  /** What can be taken hold of, in order, for a cursor to jump between. */
  stops(): readonly { readonly at: Point; readonly label: string }[];
  load(code: string): void;
  /** Selects what is at a point, if anything is. */
  select(at: Point): void;
  /** True if the edit is worth nothing until the pointer moves. */
  press(at: Point): boolean;
  /** Held or not; undefined once the pointer has left. */
  move(at: Point | undefined): void;
  release(): void;
  cancel(): void;
  /** `time` is in ticks. */
  draw(problems: readonly Problem[], time: number): void;
}

export interface TrackEditor {
  /** A new track, which can be driven as it is. */
  readonly starter: string;
  /** The capitals that every code begins with, by which a page without this game can name it. */
  readonly marker?: string;
  /** The mode of a test drive. */
  readonly testMode: string;
  readonly maxNameLength: number;
  /** In characters, of a file or a message. */
  readonly maxTextLength: number;
  /** The code of the track in a file or a message, or why it has none. Undefined if it is neither. */
  read(text: string): string | Problem | undefined;
  /** Quick enough for every frame. Undefined for anything but a whole code. */
  describe(code: string): TrackFacts | undefined;
  /** Whether the rules can be trusted with it, though bots may not have tried it. */
  canRace(code: string): boolean;
  rename(code: string, name: string): string;
  toFile(code: string): string;
  /** Yields how far it has come, from 0 to 1, every millisecond or so. */
  prove(code: string): Generator<number, Proof>;
  drawThumbnail(paint: Paint, code: string, rect: Rect): void;
  open(bench: Bench, code: string): Board;
}

import type { Problem, Proof } from '../games/editor.ts';
import type { Work } from './runs/recorded-run.ts';

/** The track that is open in the editor, as its screen sees it. */
export interface Desk {
  readonly code: string;
  readonly name: string;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly isProved: boolean;
  /** What the bots found wrong with it. */
  readonly failure: readonly Problem[];
  edit(code: string): void;
  undo(): void;
  redo(): void;
  refresh(): void;
  prove(): Work<Proof>;
}

import type { Game } from '../games/game.ts';
import type { Input } from './input/input.ts';
import type { Language } from './language.ts';
import type { Page, World } from './page.ts';
import type { Store } from './save/store.ts';
import type { Ui } from './ui/ui.ts';

export interface Services {
  /** Those that can be played here. */
  readonly games: readonly Game[];
  readonly ui: Ui;
  readonly input: Input;
  readonly store: Store;
  readonly page: Page;
  readonly world: World;
  readonly language: Language;
  /** Runs work that no press or tick began, such as a promise's, and shows what it changed. */
  readonly respond: (work: () => void) => void;
}

/** A screen names the few services that it uses. */
export type Uses<Name extends keyof Services> = Pick<Services, Name>;

import type { SafeStorage } from '../../framework/storage.ts';
import type { Game } from '../../games/game.ts';
import { hashText } from '../../sim/hash.ts';
import { emptySave, readSave, SAVE_VERSION, writeSave, type Save } from './format.ts';
import { mergeProgress } from './records.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

const STORAGE_KEY = 'jam-cabinet';
/** Where this release writes while a later one's save holds the main key. */
const SIDE_KEY = `${STORAGE_KEY}.v${SAVE_VERSION}`;

/** The player's save. Every change starts from what is stored, since another tab may have written. */
export class Store {
  private current = emptySave();
  private currentSettings: Readonly<Settings> = DEFAULT_SETTINGS;
  /** Undefined while writing would destroy something. */
  private key: string | undefined = STORAGE_KEY;
  private readonly told = new Set<string>();

  constructor(
    private readonly storage: SafeStorage,
    private readonly games: readonly Game[],
    private readonly notify: (text: string) => void,
  ) {
    this.refresh();
  }

  get save(): Readonly<Save> {
    return this.current;
  }

  get settings(): Readonly<Settings> {
    return this.currentSettings;
  }

  refresh(): void {
    const stored = this.read(STORAGE_KEY);
    // Once storage has failed, memory is ahead of it and stays the base.
    const [base, other] =
      stored && this.storage.works ? [stored, this.current] : [this.current, stored ?? emptySave()];
    this.adopt(mergeProgress(this.games, base, other));
  }

  update(change: (save: Save) => void): void {
    this.refresh();
    change(this.current);
    if (this.key) this.storage.write(this.key, writeSave(this.current));
    this.adopt(this.current);
  }

  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.update(({ settings }) => {
      settings[name] = value;
    });
  }

  private adopt(save: Save): void {
    this.current = save;
    this.currentSettings = { ...DEFAULT_SETTINGS, ...save.settings };
    if (!this.storage.works)
      this.tellOnce('This browser will not keep your scores after this visit.');
  }

  private read(key: string): Save | undefined {
    this.key = key;
    const text = this.storage.read(key);
    if (text === undefined) return undefined;
    const { save, problems, isNewer } = readSave(text);
    if (isNewer && key === STORAGE_KEY) {
      this.tellOnce('Your save is from a newer Jam Cabinet. It is left as it is.');
      return mergeProgress(this.games, this.read(SIDE_KEY) ?? save, save);
    }
    if (problems.length > 0) this.setAside(key, text, save);
    return save;
  }

  private setAside(key: string, text: string, valid: Save): void {
    if (this.storage.write(`${STORAGE_KEY}.set-aside.${hashText(text).toString(16)}`, text)) {
      this.storage.write(key, writeSave(valid));
      this.tellOnce('Part of your save could not be read, and was set aside.');
    } else {
      this.key = undefined;
    }
  }

  private tellOnce(text: string): void {
    if (!this.told.has(text)) this.notify(text);
    this.told.add(text);
  }
}

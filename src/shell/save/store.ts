import type { SafeStorage } from '../../framework/storage.ts';
import type { Game } from '../../games/game.ts';
import { hashText } from '../../sim/hash.ts';
import { msg } from '../../sim/message.ts';
import { DayArchive } from './day-archive.ts';
import { emptySave, readSave, SAVE_VERSION, writeSave } from './format.ts';
import type { DailyResult, KeptRuns, Save } from './format.ts';
import { mergeProgress } from './records.ts';
import { RunLibrary } from './run-library.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import { mergeImport, partOf } from './transfer.ts';

const PREFIX = 'jam-cabinet';
const NOT_KEPT = msg('This browser will not keep your scores after this visit.');

/** The player's save. Every change starts from what is stored, since another tab may have written. */
export class Store {
  readonly runs: RunLibrary;
  /** Of an export. */
  readonly fileName: string;
  /** A host page's mute. It is never stored, and the player's own choice ends it. */
  isHushed = false;
  /** Every other key starts with it. */
  private readonly mainKey: string;
  private current = emptySave();
  private currentSettings: Readonly<Settings> = DEFAULT_SETTINGS;
  /** Undefined while writing would destroy something. */
  private key: string | undefined;
  /** What each key held when it was last read or written, so that it is not parsed again. */
  private readonly texts = new Map<string, string | undefined>();
  private readonly archive: DayArchive;
  /** The daily rounds that are not in the archive. */
  private latestDays: Save['daily'] = {};
  private isAheadOfStorage = false;
  private readonly told = new Set<string>();

  constructor(
    private readonly storage: SafeStorage,
    private readonly games: readonly Game[],
    /** Is given a message to translate and show. */
    private readonly warn: (text: string) => void,
    /** A game that is built alone keeps a save of its own, and takes in nothing of another's. */
    private readonly alone?: Game,
  ) {
    this.mainKey = alone ? `${PREFIX}.game.${alone.id}` : PREFIX;
    this.fileName = alone ? `${PREFIX}-${alone.id}-save.json` : `${PREFIX}-save.json`;
    this.archive = new DayArchive(storage, `${this.mainKey}.days`);
    this.runs = new RunLibrary(storage, this.mainKey, games, this);
    this.refresh();
    if (!storage.works) this.warnOnce(NOT_KEPT);
  }

  get save(): Readonly<Save> {
    return this.current;
  }

  get settings(): Readonly<Settings> {
    return this.isHushed ? { ...this.currentSettings, muted: true } : this.currentSettings;
  }

  refresh(): void {
    const { texts, storage } = this;
    if (texts.size > 0 && [...texts].every(([key, text]) => storage.read(key) === text)) return;
    const stored = this.read(this.mainKey);
    const [base, other] =
      stored && !this.isAheadOfStorage
        ? [stored, this.current]
        : [this.current, stored ?? emptySave()];
    this.adopt(mergeProgress(this.games, base, other));
    this.mergeOlderPages();
  }

  update(change: (save: Omit<Save, 'daily'>) => void): void {
    this.refresh();
    change(this.current);
    this.write();
  }

  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    if (name === 'muted') this.isHushed = false;
    this.update(({ settings }) => {
      settings[name] = value;
    });
  }

  /** The first result of a round is the one that counts, and that one is returned. */
  addDaily(key: string, result: DailyResult): DailyResult {
    this.refresh();
    const first = this.current.daily[key];
    if (first) return first;
    this.latestDays[key] = result;
    this.current.daily[key] = result;
    this.write();
    return result;
  }

  import(save: Save, runs: KeptRuns = {}): void {
    const { alone } = this;
    this.refresh();
    this.adopt(mergeImport(this.games, this.current, alone ? partOf(save, alone) : save));
    this.write();
    this.runs.import(alone ? this.runs.playableOf(runs) : runs);
  }

  /** Where a release writes while a later one's save holds the main key. */
  private sideKey(version: number): string {
    return `${this.mainKey}.v${version}`;
  }

  private adopt(save: Save): void {
    this.current = { ...save, daily: { ...save.daily, ...this.archive.read() } };
    this.currentSettings = { ...DEFAULT_SETTINGS, ...save.settings };
    this.latestDays = this.archive.takeFrom(this.current.daily);
  }

  /** Runs give way to scores. */
  private write(): void {
    this.currentSettings = { ...DEFAULT_SETTINGS, ...this.current.settings };
    const text = writeSave({ ...this.current, daily: this.latestDays });
    let isWritten = this.put(this.key, text);
    while (!isWritten && this.key && this.runs.makeRoom()) isWritten = this.put(this.key, text);
    this.isAheadOfStorage = !isWritten;
    if (!isWritten) this.warnOnce(NOT_KEPT);
  }

  private get(key: string): string | undefined {
    this.texts.set(key, this.storage.read(key));
    return this.texts.get(key);
  }

  private put(key: string | undefined, text: string): boolean {
    if (key === undefined || !this.storage.write(key, text)) return false;
    this.texts.set(key, text);
    return true;
  }

  private read(key: string): Save | undefined {
    this.key = key;
    const text = this.get(key);
    if (text === undefined) return undefined;
    const { save, problem, isNewer } = readSave(text);
    if (isNewer && key === this.mainKey) {
      this.warnOnce(msg('Your save is from a newer version. It is left as it is.'));
      return mergeProgress(this.games, this.read(this.sideKey(SAVE_VERSION)) ?? save, save);
    }
    if (problem) this.setAside(key, text, save);
    return save;
  }

  /** Each text is merged once, or controls that were reset here would come back. */
  private mergeOlderPages(): void {
    for (let version = 1; version < SAVE_VERSION; version++) {
      const text = this.get(this.sideKey(version));
      if (text === undefined) continue;
      const [noteKey, hash] = [`${this.sideKey(version)}.merged`, hashText(text).toString(16)];
      const { save } = readSave(text);
      const isMerged = this.storage.read(noteKey) === hash;
      this.adopt((isMerged ? mergeProgress : mergeImport)(this.games, this.current, save));
      if (isMerged) continue;
      this.write();
      if (!this.isAheadOfStorage) this.storage.write(noteKey, hash);
    }
  }

  private setAside(key: string, text: string, valid: Save): void {
    if (this.storage.write(`${this.mainKey}.set-aside.${hashText(text).toString(16)}`, text)) {
      this.put(key, writeSave(valid));
      this.warnOnce(msg('Part of your save could not be read, and was set aside.'));
    } else {
      this.key = undefined;
    }
  }

  /** Once nothing at all is kept, there is no more to say. */
  warnOnce(text: string): void {
    if (!this.told.has(text) && !this.told.has(NOT_KEPT)) this.warn(text);
    this.told.add(text);
  }
}

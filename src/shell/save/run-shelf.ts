import type { SafeStorage } from '../../framework/storage.ts';
import { readSave, writeSave, type KeptRun, type KeptRuns } from './format.ts';

/** How much of the shelf is left after each attempt to fit into a full store. */
const SHRINK = 0.7;
const EMPTY = writeSave({ runs: {} });

/** Runs under one storage key, within a budget. What storage refuses lasts for the visit. */
export class RunShelf {
  private runs = new Map<string, KeptRun>();
  private storedText: string | undefined;
  /** What a later release has stored is read, and never written. */
  private isNewer = false;

  constructor(
    private readonly storage: SafeStorage,
    private readonly key: string,
    private readonly maxLength: number,
    /** The least go first, and a run that is worth nothing goes at once. */
    private readonly worthOf: (id: string, run: KeptRun) => number,
  ) {}

  get all(): ReadonlyMap<string, KeptRun> {
    const text = this.storage.read(this.key);
    if (text !== undefined && text !== this.storedText) {
      const { runs, isNewer } = readSave(text);
      [this.runs, this.storedText, this.isNewer] = [new Map(Object.entries(runs)), text, isNewer];
    }
    return this.runs;
  }

  /** A run of `undefined` is taken off. */
  put(changes: Readonly<Record<string, KeptRun | undefined>>): void {
    const all = Object.entries({ ...Object.fromEntries(this.all), ...changes });
    const byWorth = all
      .flatMap(([id, run]) => (run ? [{ id, run, worth: this.worthOf(id, run) }] : []))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth || b.run.until - a.run.until);
    this.runs = new Map(byWorth.map(({ id, run }) => [id, run]));
    this.runs = new Map(Object.entries(this.within(this.maxLength)));
    this.write(this.maxLength);
  }

  /** Whether it would still be here after a reload. */
  isStored(id: string): boolean {
    return this.storedText?.includes(JSON.stringify(id)) ?? false;
  }

  /** Frees some storage. False if there was none to free. */
  shrink(): boolean {
    const before = this.all.size > 0 ? (this.storedText?.length ?? 0) : 0;
    return before > EMPTY.length && this.write(before * SHRINK);
  }

  private within(maxLength: number): KeptRuns {
    let length = EMPTY.length;
    const fitting = [...this.runs].filter((entry) => {
      const longer = length + JSON.stringify(entry).length;
      if (longer <= maxLength) length = longer;
      return longer <= maxLength;
    });
    return Object.fromEntries(fitting);
  }

  private write(maxLength: number): boolean {
    if (this.isNewer) return false;
    const text = writeSave({ runs: this.within(maxLength) });
    if (!this.storage.write(this.key, text))
      return text !== EMPTY && this.write(text.length * SHRINK);
    this.storedText = text;
    return true;
  }
}

import type { SafeStorage } from '../../framework/storage.ts';
import { readSave, writeSave, type Save } from './format.ts';

/** The save itself holds at most this many daily rounds, and this many just after a move. */
const [MOST_AT_HAND, KEPT_AT_HAND] = [600, 300];

type Days = Save['daily'];

/** Old daily rounds, under a key of their own, so that years of them do not slow every write. */
export class DayArchive {
  private days: Days = {};
  private text: string | undefined;
  private isWritable = true;

  constructor(
    private readonly storage: SafeStorage,
    private readonly key: string,
  ) {}

  read(): Days {
    const text = this.storage.read(this.key);
    if (text === this.text) return this.days;
    const reading = text === undefined ? undefined : readSave(text);
    this.isWritable = !reading?.problem && !reading?.isNewer;
    [this.text, this.days] = [text, reading?.save.daily ?? {}];
    return this.days;
  }

  /** Takes in the old ones if there are many. Returns the rounds that it does not hold. */
  takeFrom(all: Days): Days {
    const outside = Object.entries(all).filter(([key]) => !this.days[key]);
    if (outside.length <= MOST_AT_HAND || !this.isWritable) return Object.fromEntries(outside);
    outside.sort(([a], [b]) => (a < b ? -1 : 1));
    const days = { ...this.days, ...Object.fromEntries(outside.slice(0, -KEPT_AT_HAND)) };
    const text = writeSave({ daily: days });
    if (!this.storage.write(this.key, text)) return Object.fromEntries(outside);
    [this.text, this.days] = [text, days];
    return Object.fromEntries(outside.slice(-KEPT_AT_HAND));
  }
}

import type { SafeStorage } from '../../framework/storage.ts';
import type { Game } from '../../games/game.ts';
import { msg } from '../../sim/message.ts';
import { fromText, packTape, toText, unpackTape } from '../runs/packing.ts';
import type { ScoredTape } from '../runs/tape.ts';
import { DAY } from '../sharing/daily.ts';
import type { Entry, KeptRun, KeptRuns, Save } from './format.ts';
import { TOP_COUNT } from './records.ts';
import { RunShelf } from './run-shelf.ts';

/** In characters, of two bytes each: 256 KB in all, since itch.io's games share one quota. */
const [FINISHED_LENGTH, UNFINISHED_LENGTH] = [88_000, 40_000];
const [RECORD, RIVAL, UNFINISHED] = ['record/', 'rival/', 'unfinished/'];

const NO_ROOM = msg('There is no room to store this run: it ends if the page closes.');

/** A kept run, ready to be played. */
export type Kept = Omit<KeptRun, 'tape'> & ScoredTape;

const recordId = (board: string, { at, seed, score }: Entry): string =>
  `${RECORD}${board}@${at}/${seed}/${score}`;

interface Scores {
  readonly save: Save;
  refresh(): void;
  warnOnce(text: string): void;
}

/** The runs behind the top fives, each board's chosen rival, and runs that were left unfinished. */
export class RunLibrary {
  private readonly finished: RunShelf;
  /** Apart, since they are written every second. */
  private readonly unfinished: RunShelf;

  constructor(
    storage: SafeStorage,
    prefix: string,
    private readonly games: readonly Game[],
    private readonly scores: Scores,
  ) {
    const worthOf = (id: string): number => {
      if (id.startsWith(RIVAL)) return TOP_COUNT - 0.5;
      const board = id.slice(RECORD.length, id.lastIndexOf('@'));
      const rank =
        scores.save.records[board]?.findIndex((entry) => recordId(board, entry) === id) ?? -1;
      return rank < 0 ? 0 : TOP_COUNT - rank;
    };
    // A daily round's one go must outlast any number of other runs that were left.
    const worthOfUnfinished = (id: string, { until }: KeptRun): number =>
      until + (id.startsWith(`${UNFINISHED}daily/`) ? 2 * DAY : 1);
    this.finished = new RunShelf(storage, `${prefix}.runs`, FINISHED_LENGTH, worthOf);
    this.unfinished = new RunShelf(
      storage,
      `${prefix}.unfinished`,
      UNFINISHED_LENGTH,
      worthOfUnfinished,
    );
  }

  recordRun(board: string, entry: Entry): Kept | undefined {
    return this.unpacked(this.finished.all.get(recordId(board, entry)));
  }

  /** It stays for as long as its score is in the top five. */
  keepRecordRun(board: string, run: Kept): void {
    this.putFinished({ [recordId(board, run)]: packed(run) });
  }

  rival(board: string): Kept | undefined {
    return this.unpacked(this.finished.all.get(RIVAL + board));
  }

  setRival(board: string, run: Kept | undefined): void {
    this.putFinished({ [RIVAL + board]: run && packed(run) });
  }

  /** The run in a slot. One that ends in `/` stands for all beneath it, and gives the latest. */
  unfinishedRun(slot: string): Kept | undefined {
    const wanted = UNFINISHED + slot;
    const fits = (id: string): boolean =>
      slot.endsWith('/') ? id.startsWith(wanted) : id === wanted;
    const [, run] = [...this.unfinished.all].find(([id]) => fits(id)) ?? [];
    return this.unpacked(run);
  }

  setUnfinished(slot: string, run: Kept | undefined): void {
    const kept = run && packed(run);
    this.unfinished.put({ [UNFINISHED + slot]: kept });
    if (kept && !this.unfinished.isStored(UNFINISHED + slot)) this.scores.warnOnce(NO_ROOM);
  }

  export(): KeptRuns {
    return Object.fromEntries([...this.finished.all, ...this.unfinished.all]);
  }

  playableOf(runs: KeptRuns): KeptRuns {
    return Object.fromEntries(Object.entries(runs).filter(([, run]) => this.unpacked(run)));
  }

  /** What is here stands, and a run that has been finished since is not taken up again. */
  import(runs: KeptRuns): void {
    const all = Object.entries({ ...runs, ...this.export() });
    const ended = new Set(
      Object.values(this.scores.save.recent).flatMap((list) => list.map(({ at }) => at)),
    );
    const left = all.filter(([id, { at }]) => id.startsWith(UNFINISHED) && !ended.has(at));
    this.putFinished(Object.fromEntries(all.filter(([id]) => !id.startsWith(UNFINISHED))));
    this.unfinished.put(Object.fromEntries(left));
  }

  /** Gives up the least valuable runs' storage. False once there is none to give. */
  makeRoom(): boolean {
    return this.finished.shrink() || this.unfinished.shrink();
  }

  /** A run's worth follows from the scores, which another tab may have changed. */
  private putFinished(changes: Readonly<Record<string, KeptRun | undefined>>): void {
    this.scores.refresh();
    this.finished.put(changes);
  }

  /** A run that this version cannot play is as good as none, and its score stays. */
  private unpacked(run: KeptRun | undefined): Kept | undefined {
    try {
      return run && { ...run, tape: unpackTape(this.games, fromText(run.tape)) };
    } catch {
      return undefined;
    }
  }
}

function packed(run: Kept): KeptRun | undefined {
  return run.tape.recording.isWhole ? { ...run, tape: toText(packTape(run.tape)) } : undefined;
}

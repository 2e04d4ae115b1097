// A player's own tracks: which one is open in the editor, its undo, its proof, and keeping it.
import type { Proof, TrackFacts } from '../../games/editor.ts';
import { msg } from '../../sim/message.ts';
import { Refusal } from '../refusal.ts';
import type { Work } from '../runs/recorded-run.ts';
import { MAX_TRACKS, TrackShelf, type EditableGame } from '../save/track-shelf.ts';
import type { Desk } from '../desk.ts';
import type { Venue } from './contest.ts';

/** Steps of undo: in all, and those that outlast a reload. */
const [MAX_UNDO, KEPT_UNDO] = [200, 20];
/** Ends the id of a track that came from a code or a file. */
const RECEIVED = '-received';

export class Workshop implements Desk {
  readonly shelf: TrackShelf;
  code = '';
  /** Undefined until the open track is worth keeping. */
  private id: string | undefined;
  private earlier: string[] = [];
  private later: string[] = [];
  private proof: { readonly key: string; readonly result: Proof } | undefined;
  private described: { readonly code: string; readonly facts?: TrackFacts } | undefined;

  constructor(
    private readonly venue: Venue,
    readonly game: EditableGame,
    private readonly warn: (text: string) => void,
  ) {
    this.shelf = new TrackShelf(venue.store, game);
    this.open(this.shelf.all.find(({ earlier }) => earlier)?.id);
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.later.length > 0;
  }

  get name(): string {
    return this.nameOf(this.code);
  }

  get isProved(): boolean {
    return this.describe(this.code)?.isProved ?? false;
  }

  get failure(): Proof['problems'] {
    return this.proof?.key === this.keyOf(this.code) ? this.proof.result.problems : [];
  }

  /** Without an id, it opens a new track. */
  open(id: string | undefined): void {
    const track = this.shelf.find(id);
    const { editor } = this.game;
    if (track && track.id === this.id && track.code === this.code) return;
    this.id = track?.id;
    this.code = track?.code ?? editor.rename(editor.starter, this.freshName());
    this.earlier = (track?.earlier ?? []).filter((code) => editor.describe(code));
    this.later = [];
  }

  /** Opens a track, as the one that a reload comes back to. */
  resume(id: string | undefined): void {
    this.open(id);
    if (this.isKept) this.keep();
  }

  /** Another tab may have changed or deleted the open track. */
  refresh(): void {
    if (this.id !== undefined) this.open(this.id);
  }

  /** A code without a name is a whole new track, and not a change to the open one. */
  edit(code: string): void {
    const before = this.code;
    if (code === before) return;
    const key = this.keyOf(code);
    const isReturn = this.earlier.some((old) => this.keyOf(old) === key);
    const isNew = !this.nameOf(code) && (this.isCherished || this.holdsRecords);
    if (!this.become(code, isReturn, isNew ? this.freshName() : undefined)) return;
    this.earlier = [...this.earlier, before].slice(-MAX_UNDO);
    this.later = [];
    this.keep();
  }

  undo(): void {
    this.travel(this.earlier, this.later);
  }

  redo(): void {
    // A step that made another track makes it again.
    const name = this.nameOf(this.later.at(-1) ?? this.code);
    this.travel(this.later, this.earlier, name === this.name ? undefined : name);
  }

  /** Has bots prove the open track, and keeps its medals with it. */
  *prove(): Work<Proof> {
    const key = this.keyOf(this.code);
    const result =
      this.proof?.key === key ? this.proof.result : yield* this.game.editor.prove(this.code);
    this.proof = { key, result };
    if (result.proved && key === this.keyOf(this.code)) {
      this.code = this.game.editor.rename(result.proved.code, this.name);
      if (this.id !== undefined) this.keep();
    }
    return result;
  }

  /** Stores the open track, and gives its id. It has none only if the shelf is full. */
  keep(): string | undefined {
    const { t, world } = this.venue;
    if (this.id === undefined && this.isFull) {
      this.warn(
        t('You have {most} tracks. Delete one, or this one will not be kept.', {
          most: MAX_TRACKS,
        }),
      );
      return undefined;
    }
    this.id ??= this.freshId();
    this.shelf.put(this.id, this.code, world.now(), this.earlier.slice(-KEPT_UNDO));
    return this.id;
  }

  get isKept(): boolean {
    return this.id !== undefined;
  }

  /** Keeps someone's track, unless its shape is here already, and gives its id. */
  adopt(code: string): string {
    const { editor } = this.game;
    const twin = this.shelf.all.find(({ key }) => key === this.keyOf(code));
    if (twin?.isProved) return twin.id;
    if (!twin && this.isFull) {
      throw new Refusal(msg('You have {most} tracks. Delete one to make room.'), {
        most: MAX_TRACKS,
      });
    }
    const id = twin?.id ?? this.freshId() + RECEIVED;
    const name = twin?.name || this.nameOf(code) || this.freshName();
    this.shelf.put(id, editor.rename(code, name), this.venue.world.now());
    return id;
  }

  private get isFull(): boolean {
    return this.shelf.all.length >= MAX_TRACKS;
  }

  /** The editor asks about the open track several times a frame. */
  private describe(code: string): TrackFacts | undefined {
    if (this.described?.code !== code)
      this.described = { code, facts: this.game.editor.describe(code) };
    return this.described.facts;
  }

  private keyOf(code: string): string {
    return this.describe(code)?.key ?? '';
  }

  private nameOf(code: string): string {
    return this.describe(code)?.name ?? '';
  }

  /** Whether the open track was received, or given a name. */
  private get isCherished(): boolean {
    const { id, name } = this;
    const stock = Array.from({ length: MAX_TRACKS }, (_, index) => this.stockName(index + 1));
    return id !== undefined && (id.endsWith(RECEIVED) || !stock.includes(name));
  }

  /** Whether records would lose their track if the open one changed. */
  private get holdsRecords(): boolean {
    const key = this.keyOf(this.code);
    const isOnlyCopy = this.shelf.all.filter((track) => track.key === key).length === 1;
    return this.isKept && isOnlyCopy && this.shelf.hasRecords(key);
  }

  private travel(from: string[], to: string[], forkName?: string): void {
    const [before, code] = [this.code, from.at(-1)];
    if (code === undefined || !this.become(code, true, forkName)) return;
    from.pop();
    to.push(before);
    this.keep();
  }

  /**
   * A shape that holds records is never edited away: the edit goes to a copy, which is dropped on a
   * return to the original. With `forkName` it goes to another track in any case. False if refused.
   */
  private become(code: string, isReturn: boolean, forkName?: string): boolean {
    const { t, world } = this.venue;
    const { id, name, holdsRecords } = this;
    const key = this.keyOf(code);
    const isReshaped = key !== this.keyOf(this.code);
    const original = isReturn && isReshaped && this.shelf.all.find((track) => track.key === key);
    if (original) {
      const isCopy = id !== undefined && id !== original.id && !id.endsWith(RECEIVED);
      if (isCopy && !holdsRecords) this.shelf.remove(id, world.now());
      [this.id, this.code] = [original.id, original.code];
      return true;
    }
    const newName = forkName ?? (isReshaped && holdsRecords ? this.copyName() : undefined);
    if (newName !== undefined) {
      if (this.isFull) {
        this.warn(t('You have {most} tracks. Delete one to make room.', { most: MAX_TRACKS }));
        return false;
      }
      this.warn(
        forkName === undefined
          ? t('{name} keeps its records. You are editing a copy.', { name })
          : t('{name} stays among your tracks. You are editing a new one.', { name }),
      );
      this.id = undefined;
    }
    this.code = this.game.editor.rename(code, newName ?? name);
    return true;
  }

  private freshId(): string {
    const { world } = this.venue;
    return `${this.game.id}/${world.now().toString(36)}-${world.freshSeed().toString(36)}`;
  }

  private stockName(number: number): string {
    return this.venue.t('Track {number}', { number });
  }

  private freshName(): string {
    return this.firstFree((number) => this.stockName(number));
  }

  private copyName(): string {
    const { t } = this.venue;
    const { name, code, game } = this;
    return this.firstFree((number) => {
      const whole =
        number === 1
          ? t('Copy of {name}', { name })
          : t('Copy {number} of {name}', { number, name });
      // A long name is cut short.
      return this.nameOf(game.editor.rename(code, whole));
    });
  }

  private firstFree(nameFor: (number: number) => string): string {
    const taken = new Set(this.shelf.all.map(({ name }) => name));
    for (let number = 1; ; number++) {
      if (!taken.has(nameFor(number))) return nameFor(number);
    }
  }
}

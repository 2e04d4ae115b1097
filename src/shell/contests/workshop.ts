// A player's own tracks: which one is open in the editor, its undo, its proof, and keeping it.
import type { Proof } from '../../games/editor.ts';
import { msg } from '../../sim/message.ts';
import { Refusal } from '../refusal.ts';
import type { Work } from '../runs/recorded-run.ts';
import { MAX_TRACKS, TrackShelf, type EditableGame } from '../save/track-shelf.ts';
import type { Desk } from '../desk.ts';
import type { Venue } from './contest.ts';

/** Steps of undo: in all, and those that outlast a reload. */
const [MAX_UNDO, KEPT_UNDO] = [200, 20];

export class Workshop implements Desk {
  readonly shelf: TrackShelf;
  code = '';
  /** Undefined until the open track is worth keeping. */
  private id: string | undefined;
  private earlier: string[] = [];
  private later: string[] = [];
  private proof: { readonly key: string; readonly result: Proof } | undefined;

  constructor(
    private readonly venue: Venue,
    readonly game: EditableGame,
    private readonly warn: (text: string) => void,
  ) {
    this.shelf = new TrackShelf(venue.store, game);
    const { all } = this.shelf;
    this.open((all.find(({ earlier }) => earlier) ?? all[0])?.id);
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.later.length > 0;
  }

  get name(): string {
    return this.game.editor.describe(this.code)?.name ?? '';
  }

  get isProved(): boolean {
    return this.game.editor.describe(this.code)?.isProved ?? false;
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

  /** Another tab may have changed or deleted the open track. */
  refresh(): void {
    if (this.id !== undefined) this.open(this.shelf.find(this.id)?.id ?? this.shelf.all[0]?.id);
  }

  edit(code: string): void {
    if (code === this.code) return;
    this.earlier = [...this.earlier, this.code].slice(-MAX_UNDO);
    this.later = [];
    this.become(code);
  }

  undo(): void {
    this.travel(this.earlier, this.later);
  }

  redo(): void {
    this.travel(this.later, this.earlier);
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
    const id = twin?.id ?? this.freshId();
    const name = twin?.name || editor.describe(code)?.name || this.freshName();
    this.shelf.put(id, editor.rename(code, name), this.venue.world.now());
    return id;
  }

  private get isFull(): boolean {
    return this.shelf.all.length >= MAX_TRACKS;
  }

  private keyOf(code: string): string {
    return this.game.editor.describe(code)?.key ?? '';
  }

  private travel(from: string[], to: string[]): void {
    const code = from.pop();
    if (code === undefined) return;
    to.push(this.code);
    this.become(this.game.editor.rename(code, this.name));
  }

  /** A shape that holds records is never edited away: the edit goes to a copy. */
  private become(code: string): void {
    const { t } = this.venue;
    const key = this.keyOf(this.code);
    const isOnlyCopy = this.shelf.all.filter((track) => track.key === key).length === 1;
    const forks =
      this.isKept && isOnlyCopy && key !== this.keyOf(code) && this.shelf.hasRecords(key);
    if (forks) {
      this.warn(t('{name} keeps its records. You are editing a copy.', { name: this.name }));
      this.id = undefined;
    }
    this.code = forks ? this.game.editor.rename(code, this.freshName()) : code;
    this.keep();
  }

  private freshId(): string {
    const { world } = this.venue;
    return `${this.game.id}/${world.now().toString(36)}-${world.freshSeed().toString(36)}`;
  }

  private freshName(): string {
    const taken = new Set(this.shelf.all.map(({ name }) => name));
    for (let number = 1; ; number++) {
      const name = this.venue.t('Track {number}', { number });
      if (!taken.has(name)) return name;
    }
  }
}

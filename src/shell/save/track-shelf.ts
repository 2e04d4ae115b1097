// The tracks that a player has made or been sent, for one game.
import type { TrackEditor, TrackFacts } from '../../games/editor.ts';
import type { Game } from '../../games/game.ts';
import { trackKeyOf } from '../../games/setup.ts';
import type { KeptTrack, Save } from './format.ts';
import type { Store } from './store.ts';

export const MAX_TRACKS = 100;

export type EditableGame = Game & { readonly editor: TrackEditor };

export function isEditable(game: Game): game is EditableGame {
  return !!game.editor;
}

export interface OwnTrack extends KeptTrack, TrackFacts {
  /** Its key in the save. It stays through every edit. */
  readonly id: string;
}

/** The latest changed first. One that this version cannot read is left alone, and not listed. */
function tracksIn({ tracks }: Save, { id: gameId, editor }: Game): OwnTrack[] {
  return Object.entries(tracks)
    .flatMap(([id, kept]) => {
      const facts = id.startsWith(`${gameId}/`) ? editor?.describe(kept.code) : undefined;
      return facts ? [{ id, ...kept, ...facts }] : [];
    })
    .sort((a, b) => b.at - a.at);
}

/** Those that can be raced for records, one of each shape. */
export function provedIn(save: Save, game: Game): OwnTrack[] {
  const proved = tracksIn(save, game).filter(({ isProved }) => isProved);
  return proved.filter((track) => proved.find(({ key }) => key === track.key) === track);
}

export class TrackShelf {
  constructor(
    private readonly store: Pick<Store, 'save' | 'update'>,
    readonly game: Game,
  ) {}

  get all(): OwnTrack[] {
    return tracksIn(this.store.save, this.game);
  }

  get proved(): OwnTrack[] {
    return provedIn(this.store.save, this.game);
  }

  find(id: string | undefined): OwnTrack | undefined {
    return this.all.find((track) => track.id === id);
  }

  /** By its key or by a code of its shape: the code that it now has here, with its name and medals. */
  current(track: string | null | undefined): string | null | undefined {
    const key = trackKeyOf(this.game, track ?? null);
    return this.proved.find((own) => own.key === key)?.code ?? track;
  }

  hasRecords(key: string): boolean {
    return Object.keys(this.store.save.records).some((board) => board.includes(`/${key}/`));
  }

  /** Only the track last edited keeps its `earlier` codes, so that the save stays small. */
  put(id: string, code: string, now: number, earlier?: readonly string[]): void {
    this.store.update(({ tracks }) => {
      for (const [other, { code: kept, at }] of earlier ? Object.entries(tracks) : []) {
        tracks[other] = { code: kept, at };
      }
      // A clock that has been put back must not lose this change to an older one.
      const at = Math.max(now, ...Object.values(tracks).map((track) => track.at + 1));
      tracks[id] = { code, at, earlier: code ? (earlier ?? tracks[id]?.earlier) : undefined };
    });
  }

  /** An empty code stays behind, or another tab or an old export would bring the track back. */
  remove(id: string, now: number): void {
    this.put(id, '', now);
  }
}

// Which screen follows which around a player's own tracks: the editor, the list, and one track.
import type { Proof } from '../../games/editor.ts';
import { msg } from '../../sim/message.ts';
import { playNow, type Venue } from '../contests/contest.ts';
import { FreePlay } from '../contests/free-play.ts';
import { TestDrive } from '../contests/test-drive.ts';
import { Workshop } from '../contests/workshop.ts';
import { reasonFor, Refusal } from '../refusal.ts';
import type { Offer } from '../round.ts';
import type { Work } from '../runs/recorded-run.ts';
import type { EditableGame } from '../save/track-shelf.ts';
import { EditorScreen } from '../screens/editor.ts';
import { trackScreen } from '../screens/track.ts';
import { tracksScreen } from '../screens/tracks.ts';
import type { Services } from '../services.ts';
import { readAddress } from '../sharing/address.ts';
import { findTrack } from '../sharing/inbox.ts';
import type { Router } from './router.ts';

export class EditorFlow {
  /** Undo lasts for the visit. */
  private readonly workshops = new Map<EditableGame, Workshop>();
  /** The mode of the title that the editor was opened from, and the shape that it opened on. */
  private entry: { readonly mode?: string; readonly key?: string } = {};

  constructor(
    private readonly services: Services,
    private readonly venue: Venue,
    private readonly router: Router,
  ) {}

  /** From a title, whose address says what it shows, or back from a test drive. */
  edit(game: EditableGame): void {
    const { editor, mode, track } = readAddress(this.services.page.window.location.href);
    const workshop = this.workshopOf(game);
    if (editor === undefined) {
      const shown = workshop.shelf.proved.find(({ key }) => key === track);
      if (shown) workshop.resume(shown.id);
      this.entry = { mode, key: game.editor.describe(workshop.code)?.key };
    }
    this.showEditor(game);
  }

  /** A sent track is proved again here, so its medals are never taken on trust. */
  accept(game: EditableGame, code: string): void {
    this.prove(game.editor.prove(code), ({ proved }) =>
      this.refusing(() => {
        const { ui } = this.services;
        const workshop = this.workshopOf(game);
        const track = workshop.shelf.find(workshop.adopt(proved?.code ?? code));
        if (!proved || !track) {
          this.editTrack(game, track?.id);
          return;
        }
        this.race(game, game.editor.testMode, track.code);
        ui.notify(ui.t('{name} is now among your tracks.', { name: track.name }));
      }),
    );
  }

  private showEditor(game: EditableGame): void {
    const { follow, go } = this.router;
    const desk = this.workshopOf(game);
    desk.refresh();
    const screen = new EditorScreen(this.services, {
      game,
      desk,
      drive: () => follow(playNow(new TestDrive(this.venue, game, desk.code))),
      send: () => this.showTrack(game, desk.keep()),
      openTracks: () => this.listTracks(game),
      take: (delivery) => void this.open(game, delivery),
      back: () => this.leave(game),
    });
    go(screen, () => ({ game: game.id, editor: '1' }));
  }

  private workshopOf(game: EditableGame): Workshop {
    const notify = (text: string): void => this.services.ui.notify(text);
    const workshop = this.workshops.get(game) ?? new Workshop(this.venue, game, notify);
    this.workshops.set(game, workshop);
    return workshop;
  }

  private prove(work: Work<Proof>, then: (proof: Proof) => void): void {
    this.router.perform(this.services.ui.t('Bots are testing the track'), work, then);
  }

  private refusing(work: () => void): void {
    const { ui } = this.services;
    try {
      work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      ui.notify(reasonFor(error, ui.t));
    }
  }

  private race(game: EditableGame, mode?: string, track?: string): void {
    this.router.follow({ to: 'title', contest: new FreePlay(this.venue, game, { mode, track }) });
  }

  /** To the title screen, in its mode unless that cannot show a track that has just been made. */
  private leave(game: EditableGame): void {
    const workshop = this.workshopOf(game);
    const { mode, key } = this.entry;
    const takesOwn = game.modes.some(({ id, ownMedals }) => id === mode && ownMedals);
    const isChanged = game.editor.describe(workshop.code)?.key !== key;
    const race = (): void =>
      workshop.isProved
        ? this.race(game, takesOwn ? mode : game.editor.testMode, workshop.code)
        : this.race(game, mode);
    if (!workshop.isKept || !(takesOwn || isChanged)) this.race(game, mode);
    else if (workshop.isProved) race();
    else this.prove(workshop.prove(), race);
  }

  private editTrack(game: EditableGame, id: string | undefined): void {
    this.workshopOf(game).resume(id);
    this.showEditor(game);
  }

  /** A file, or pasted text, opens in the editor whatever may be wrong with it. */
  private async open(game: EditableGame, delivery: string | File): Promise<void> {
    const { ui, respond } = this.services;
    // No character takes more than three bytes, so this much of a longer file is still too long.
    const most = 3 * (game.editor.maxTextLength + 2);
    try {
      const text = typeof delivery === 'string' ? delivery : await delivery.slice(0, most).text();
      const found = findTrack([game], text);
      if (!found) throw new Refusal(msg('There is no track in that.'));
      const id = this.workshopOf(game).adopt(found.track);
      respond(() => this.editTrack(game, id));
    } catch (error) {
      ui.notify(reasonFor(error, ui.t));
    }
  }

  private listTracks(game: EditableGame): void {
    const { push, back } = this.router;
    push(
      tracksScreen(this.services, {
        game,
        tracks: () => this.workshopOf(game).shelf.all,
        open: (id) => this.showTrack(game, id),
        create: () => this.editTrack(game, undefined),
        take: (file) => void this.open(game, file),
        back,
      }),
    );
  }

  private showTrack(game: EditableGame, id: string | undefined): void {
    const { shelf } = this.workshopOf(game);
    const track = shelf.find(id);
    if (!track) return;
    if (track.isProved) {
      this.pushTrack(game, track.id);
      return;
    }
    this.prove(game.editor.prove(track.code), ({ proved, problems: [first] }) => {
      if (proved) shelf.put(track.id, proved.code, this.venue.world.now());
      this.pushTrack(game, track.id, first && this.venue.t(first.text, first.values));
    });
  }

  private pushTrack(game: EditableGame, id: string, problem?: string): void {
    const { t, world } = this.venue;
    const { push, back } = this.router;
    const { shelf } = this.workshopOf(game);
    const track = shelf.find(id);
    if (!track) return;
    let { code } = track;
    const modes = problem ? [] : game.modes.filter(({ ownMedals }) => ownMedals);
    const races = modes.map(({ id: mode, label, ghost }): Offer => ({
      id: `mode-${mode}`,
      label: t(label),
      icon: ghost ? 'ui/ghost' : 'ui/play',
      choose: () => this.race(game, mode, code),
    }));
    const rename = (name: string): string => {
      code = game.editor.rename(code, name.trim() || track.name);
      shelf.put(id, code, world.now());
      return code;
    };
    const remove = (): void => {
      shelf.remove(id, world.now());
      back();
    };
    const edit = (): void => this.editTrack(game, id);
    push(trackScreen(this.services, { game, track, problem, races, rename, edit, remove, back }));
  }
}

import { createSetup, modeOf } from '../../games/setup.ts';
import { ALONE } from '../input/party.ts';
import type { Intro, Offer, Report, Round } from '../round.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import type { EditableGame } from '../save/track-shelf.ts';
import type { Address } from '../sharing/address.ts';
import type { Contest, Step, Venue } from './contest.ts';
import { summaryOf } from './endings.ts';
import { replayOffers, restartOffer, retryOffer } from './offers.ts';
import { savedOptions } from './rule-sheet.ts';

/** A go on the track that is open in the editor. Nothing of it is kept. */
export class TestDrive implements Contest {
  readonly isTrial = true;

  constructor(
    private readonly venue: Venue,
    private readonly game: EditableGame,
    private readonly track: string,
  ) {}

  address(): Address {
    return { game: this.game.id, editor: '1' };
  }

  round(): Round {
    const { game, track } = this;
    const { store, world } = this.venue;
    const options = savedOptions(store.save, game);
    return {
      game,
      setup: createSetup(game, {
        seed: world.freshSeed(),
        mode: game.editor.testMode,
        track,
        options,
      }),
      speed: store.settings.speed,
      party: ALONE,
      startedAt: world.now(),
      known: false,
    };
  }

  intro(): Intro<Step> {
    const { game, venue } = this;
    const target = { label: venue.t('Test drive'), score: '', note: '' };
    return { goal: venue.t(modeOf(game, game.editor.testMode).goal), target, extras: [] };
  }

  keep(): void {
    // The editor has kept the track, and the run counts for nothing.
  }

  finish(round: Round, played: RecordedRun): Report<Step> {
    const { t } = this.venue;
    return {
      summary: summaryOf(t, played.run),
      score: '',
      medal: undefined,
      isNewBest: false,
      isTriumph: false,
      isGood: played.run.outcome?.won ?? false,
      record: t('A test drive sets no record'),
      goal: '',
      main: this.wayOut(),
      others: [retryOffer(t('Retry'), this), ...replayOffers(t, round, played)],
    };
  }

  restart(): Offer<Step> {
    return { ...restartOffer(this.venue.t, this), label: this.venue.t('New run from the start') };
  }

  leave(): Step {
    return { to: 'editor', game: this.game };
  }

  wayOut(): Offer<Step> {
    const { t } = this.venue;
    const choose = (): Step => this.leave();
    return {
      id: 'editor',
      label: t('Back to the editor'),
      text: t('Edit'),
      icon: 'ui/pencil',
      choose,
    };
  }
}

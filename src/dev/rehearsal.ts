import { formatScore } from '../games/kit/format.ts';
import type { Contest, Step, Venue } from '../shell/contests/contest.ts';
import { summaryOf } from '../shell/contests/endings.ts';
import { homeOffer, replayOffers, restartOffer, retryOffer } from '../shell/contests/offers.ts';
import type { Intro, Offer, Report, Round } from '../shell/round.ts';
import { scaleOf } from '../shell/runs/ranking.ts';
import type { RecordedRun } from '../shell/runs/recorded-run.ts';
import type { Address } from '../shell/sharing/address.ts';

/** Where the run came from. */
type Origin = Pick<Contest, 'address' | 'leave'>;

/** What a run becomes once the overlay has had a hand in it. Nothing of it is kept. */
export class Rehearsal implements Contest {
  readonly isTrial = true;

  constructor(
    private readonly venue: Venue,
    private readonly begun: Round,
    private readonly origin: Origin,
  ) {}

  address(): Address {
    return this.origin.address();
  }

  round(): Round {
    return { ...this.begun, soFar: undefined };
  }

  intro(): Intro<Step> {
    return { goal: '', target: { label: 'Rehearsal', score: '', note: '' }, extras: [] };
  }

  keep(): void {
    // The bookmark carries it over a reload.
  }

  finish(round: Round, played: RecordedRun): Report<Step> {
    const { t } = this.venue;
    const { run } = played;
    const { unit, winsOnly } = scaleOf(round);
    const isGood = run.outcome?.won ?? false;
    const choose = (): Step => this.leave();
    return {
      summary: summaryOf(t, run),
      score: round.party.size === 1 && (isGood || !winsOnly) ? formatScore(run.score, unit, t) : '',
      medal: undefined,
      isNewBest: false,
      isTriumph: false,
      isGood,
      record: 'A rehearsal sets no record',
      goal: '',
      main: retryOffer('Same again', this),
      others: [
        { id: 'modes', label: 'Real run', icon: 'ui/play', choose },
        ...replayOffers(t, round, played),
        homeOffer(this.venue),
      ],
    };
  }

  restart(): Offer<Step> {
    return restartOffer(this.venue.t, this);
  }

  leave(): Step {
    return this.origin.leave();
  }
}

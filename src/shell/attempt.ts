import type { Medals, Outcome, Ranking } from '../games/game.ts';
import { hasDefaultOptions, medalsOf, modeOf } from '../games/setup.ts';
import type { Plan } from './plan.ts';
import { isRanked, lead, recordKey, topOf } from './save/records.ts';
import type { Store } from './save/store.ts';
import { dailyKey } from './sharing/daily.ts';

const DAILY_RANKING: Ranking = { better: 'higher', unit: 'points', winsOnly: false };

/** What a run is measured against, and the saving of its score. */
export class Attempt {
  readonly ranking: Ranking;
  readonly medals: Medals;
  /** Fixed at the start, so that a run is never half slowed. */
  readonly speed: number;
  /** Why no score in this run can be a record, if so. */
  readonly whyNoRecord: string | undefined;
  /** The record that stood at the start. */
  readonly best: number | undefined;
  private readonly key: string;
  private savedScore: number | undefined;

  constructor(
    private readonly store: Store,
    readonly plan: Plan,
    private readonly startedAt: number,
  ) {
    const { game, setup, occasion } = plan;
    const mode = modeOf(game, setup.mode);
    const isDaily = occasion.kind === 'daily';
    this.ranking = isDaily ? DAILY_RANKING : mode.ranking;
    this.medals = isDaily ? game.daily.medals : medalsOf(mode, setup.track);
    this.speed = occasion.kind === 'challenge' ? occasion.speed : store.settings.speed;
    this.key = recordKey(game, setup, this.speed);
    this.whyNoRecord = whyNoRecord(plan);
    this.best = this.setsRecords ? store.save.records[this.key]?.[0]?.score : undefined;
  }

  /** One player, at the default options, outside the Daily Five. */
  get setsRecords(): boolean {
    return !this.whyNoRecord && this.plan.occasion.kind !== 'daily';
  }

  counts(outcome: Outcome): boolean {
    return (
      this.plan.occasion.kind === 'daily' || (this.setsRecords && isRanked(this.ranking, outcome))
    );
  }

  beatsBest(score: number): boolean {
    return this.best === undefined ? score > 0 : lead(this.ranking.better, score, this.best) > 0;
  }

  /** Where points only grow, the score counts even before the run is over. */
  get countsSoFar(): boolean {
    return this.setsRecords && this.ranking.better === 'higher' && !this.ranking.winsOnly;
  }

  /** A record is kept as soon as it is passed: the tab may close. */
  keepSoFar(score: number): void {
    if (this.countsSoFar && this.beatsBest(score) && score !== this.savedScore)
      this.saveRecord(score);
  }

  finish(outcome: Outcome): void {
    const { game, occasion } = this.plan;
    if (occasion.kind !== 'daily') {
      if (this.counts(outcome) && outcome.score > 0) this.saveRecord(outcome.score);
    } else if (!occasion.daily.isPractice) {
      this.store.update(({ daily }) => {
        daily[dailyKey(occasion.daily.date, game)] ??= { score: outcome.score, speed: this.speed };
      });
    }
  }

  private saveRecord(score: number): void {
    this.savedScore = score;
    const entry = { score, at: this.startedAt, seed: this.plan.setup.seed };
    this.store.update(({ records }) => {
      records[this.key] = topOf(this.ranking.better, [...(records[this.key] ?? []), entry]);
    });
  }
}

function whyNoRecord({ game, setup, party, occasion }: Plan): string | undefined {
  if (occasion.kind === 'daily') return undefined;
  if (party.size > 1) return 'Records are for one player';
  return hasDefaultOptions(game, setup) ? undefined : 'Records count at the default options only';
}

import type { Game } from '../../games/game.ts';
import { createDailySetup } from '../../games/setup.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { ALONE } from '../input/party.ts';
import type { Intro, Offer, Report, Round } from '../round.ts';
import { ranOutOfTime, scaleOf } from '../runs/ranking.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import { medalFor } from '../save/records.ts';
import type { Kept } from '../save/run-library.ts';
import type { Address } from '../sharing/address.ts';
import { dailyGames, dailyKey, dailySeed, nextRound, openDate } from '../sharing/daily.ts';
import { savedDaily, utcDate, type Daily } from '../sharing/daily.ts';
import { dailyTotal } from '../sharing/lines.ts';
import {
  atSpeed,
  dailyName,
  dateInWords,
  dayInWords,
  nextMedalInWords,
} from '../sharing/wording.ts';
import type { Contest, Step, Venue } from './contest.ts';
import { summaryOf } from './endings.ts';
import { keepUnfinished, takenUp } from './keeping.ts';
import { homeOffer, replayOffers, restartOffer, resumeOffers, sendOffer } from './offers.ts';

/** The attempt that counts now. */
export function openDaily({ games, store, world }: Venue): Daily {
  const leftAt = (key: string): number | undefined =>
    store.runs.unfinishedRun(`daily/${key}`)?.until;
  return savedDaily(games, store.save, openDate(games, store.save, world.now(), leftAt));
}

export function practiceAt(date: string): Daily {
  return { date, isPractice: true, results: {} };
}

/** The next round's title screen, or the day's card once all are played. */
export function continueDaily(venue: Venue, sofar: Daily): Step {
  // Another tab may have played rounds meanwhile.
  const daily = sofar.isPractice ? sofar : savedDaily(venue.games, venue.store.save, sofar.date);
  const game = nextRound(venue.games, daily);
  return game
    ? { to: 'title', contest: new DailyRound(venue, daily, game) }
    : { to: 'daily-card', daily };
}

/** A day's rounds count while it is open, and are practice after that. */
export function attemptAt(venue: Venue, date: string): Daily {
  const isOpen = date === openDaily(venue).date || date === utcDate(venue.world.now());
  return isOpen ? savedDaily(venue.games, venue.store.save, date) : practiceAt(date);
}

function todayOffer(venue: Venue): Offer<Step> {
  const choose = (): Step => continueDaily(venue, openDaily(venue));
  return { id: 'today', label: venue.t('Today'), icon: 'ui/calendar', isUrgent: true, choose };
}

function calendarOffer({ t }: Venue): Offer<Step> {
  const choose = (): Step => ({ to: 'calendar' });
  return { id: 'calendar', label: t('Past days'), icon: 'ui/calendar', choose };
}

/** One game's round of one day. Outside practice there is one go, which leaving only suspends. */
export class DailyRound implements Contest {
  private readonly key: string;

  constructor(
    private readonly venue: Venue,
    private readonly begun: Daily,
    private readonly game: Game,
  ) {
    this.key = dailyKey(begun.date, game);
  }

  get left(): Kept | undefined {
    return this.venue.store.runs.unfinishedRun(this.slotOf(this.daily));
  }

  address(): Address {
    return { daily: this.begun.date };
  }

  round(): Round {
    const { venue, game } = this;
    const { date, isPractice } = this.daily;
    const left = isPractice ? undefined : this.left;
    if (left) return takenUp(left);
    return {
      game,
      setup: createDailySetup(game, dailySeed(date, game)),
      speed: venue.store.settings.speed,
      date,
      isPractice,
      party: ALONE,
      startedAt: venue.world.now(),
      known: isPractice,
    };
  }

  intro(): Intro<Step> {
    const { venue, game } = this;
    const { t } = venue;
    const round = this.round();
    const resume = (left: Kept): Step => ({ to: 'play', contest: this, round: takenUp(left) });
    const length = game.daily.limitTicks / TICKS_PER_SECOND;
    const hasClosed = round.isPractice && !this.begun.isPractice;
    return {
      goal: t(game.daily.goal),
      target: {
        label: atSpeed(t, this.placeOf(round), round.speed),
        score: t.plural('{count} second', '{count} seconds', length),
        note: nextMedalInWords(t, scaleOf(round), undefined),
      },
      notice: this.noticeFor(round),
      playLabel: round.soFar && t('Carry on'),
      extras: [
        hasClosed ? todayOffer(venue) : calendarOffer(venue),
        ...resumeOffers(t, this.left, resume, !!round.soFar),
      ],
    };
  }

  keep(round: Round, played: RecordedRun): void {
    const slot = this.slotOf(round);
    // A tab that was left paused must not wind the one go back.
    const isBehind = (this.venue.store.runs.unfinishedRun(slot)?.ticks ?? 0) > played.run.tick;
    if (round.isPractice || !isBehind) keepUnfinished(this.venue, slot, round, played);
  }

  finish(round: Round, played: RecordedRun): Report<Step> {
    const { venue, game } = this;
    const { t, store, world, games } = venue;
    const { run } = played;
    const scale = scaleOf(round);
    const result = { score: run.score, speed: round.speed, at: world.now() };
    const sofar =
      round.isPractice && !this.daily.isPractice ? practiceAt(this.begun.date) : this.daily;
    const counted = sofar.isPractice ? result : store.addDaily(this.key, result);
    keepUnfinished(venue, this.slotOf(round), round, played);
    const daily = sofar.isPractice
      ? { ...sofar, results: { ...sofar.results, [game.id]: result } }
      : savedDaily(games, store.save, sofar.date);

    const counts = counted === result;
    const medal = counts ? medalFor(scale.better, scale.medals, run.score) : undefined;
    const tally = this.isOnlyRound
      ? dayInWords(t, games, daily.date, daily.isPractice)
      : t('{place}, {total} in all', { place: this.placeOf(daily), total: dailyTotal(daily) });
    const clash = t('This go does not count: your first, {score}, does', { score: counted.score });
    const next = nextRound(games, daily) ? t('Next') : t('Finish');
    return {
      summary: summaryOf(t, run),
      isGood: !!run.outcome?.won || (ranOutOfTime(run) && !!medal),
      score: t.number(run.score),
      medal,
      isNewBest: false,
      isTriumph: false,
      record: atSpeed(t, tally, counted.speed),
      goal: counts ? nextMedalInWords(t, scale, run.score) : '',
      gap: counts ? '' : clash,
      main: { id: 'next', label: next, icon: 'ui/play', choose: () => continueDaily(venue, daily) },
      others: [
        ...replayOffers(t, round, played),
        sendOffer(t('Challenge'), played),
        homeOffer(venue),
      ],
    };
  }

  restart({ isPractice }: Round): Offer<Step> | undefined {
    return isPractice ? restartOffer(this.venue.t, this) : undefined;
  }

  leave(): Step {
    return { to: 'title', contest: this };
  }

  /** A day that closes while its title screen stands open becomes practice. */
  private get daily(): Daily {
    const { venue, begun } = this;
    return begun.isPractice ? begun : attemptAt(venue, begun.date);
  }

  private get isOnlyRound(): boolean {
    return dailyGames(this.venue.games).length === 1;
  }

  private slotOf({ isPractice }: Pick<Round, 'isPractice'>): string {
    return `${isPractice ? 'practice' : 'daily'}/${this.key}`;
  }

  /** `Daily Five: 2 of 5`. */
  private placeOf({ isPractice }: Pick<Round, 'isPractice'>): string {
    const { t, games } = this.venue;
    const daily = isPractice ? t('Practice') : dailyName(t, games);
    if (this.isOnlyRound) return daily;
    const rounds = dailyGames(games);
    const round = rounds.indexOf(this.game) + 1;
    // Translators: {daily} is "Daily Five", "Daily round" or "Practice".
    return t('{daily}: {round} of {rounds}', { daily, round, rounds: rounds.length });
  }

  private noticeFor({ soFar, isPractice }: Round): string | undefined {
    const { t, games, world } = this.venue;
    const date = dateInWords(t, this.begun.date);
    const isFirst = Object.keys(this.begun.results).length === 0;
    if (isPractice && this.isOnlyRound) return dayInWords(t, games, this.begun.date, true);
    if (isPractice) return isFirst ? t('The rounds of {date}, as practice.', { date }) : undefined;
    if (soFar) return t('You have one go, and it carries on where you left it.');
    if (this.begun.date < utcDate(world.now())) return t('You can still finish {date}.', { date });
    if (this.isOnlyRound) return t('A short round, the same for everyone today. You have one go.');
    return isFirst
      ? t('A short round of each game, the same for everyone today. You have one go.')
      : undefined;
  }
}

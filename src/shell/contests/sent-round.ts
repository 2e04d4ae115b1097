import { modeOf } from '../../games/setup.ts';
import type { Intro, Offer, Report, Round } from '../round.ts';
import { scaleOf, scored } from '../runs/ranking.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import { medalFor } from '../save/records.ts';
import type { Kept } from '../save/run-library.ts';
import type { Address } from '../sharing/address.ts';
import { dailyGames, dailyKey, dayOf } from '../sharing/daily.ts';
import { atSpeed, dailyName, dayInWords } from '../sharing/wording.ts';
import type { Contest, SentRun, Step, Venue } from './contest.ts';
import { attemptAt, DailyRound, practiceAt } from './daily-five.ts';
import { withDuel } from './endings.ts';
import { takenUp } from './keeping.ts';
import {
  homeOffer,
  replayOffers,
  resumeOffers,
  retryOffer,
  sendOffer,
  watchOffer,
} from './offers.ts';

/** A friend's daily round. Their run stays hidden until the player has had a go of their own. */
export class SentRound implements Contest {
  private hasFinished = false;
  /** The round as the player's own Daily Five has it: their one go, or else practice. */
  private own: DailyRound;
  private readonly venue: Venue;
  /** Whether the round is one of this page's day. */
  private readonly isInDay: boolean;

  constructor(
    venue: Venue,
    private readonly sent: SentRun,
    private readonly date: string,
  ) {
    const { game } = sent.tape;
    this.venue = { ...venue, games: dayOf(venue.games, game) };
    this.isInDay = dailyGames(venue.games).includes(game);
    const daily = this.hasPlayed ? practiceAt(date) : attemptAt(this.venue, date);
    this.own = new DailyRound(this.venue, daily, game);
  }

  address(): Address {
    return { run: this.sent.runCode };
  }

  round(): Round {
    return { ...this.own.round(), rival: this.hasPlayed ? this.sent : undefined };
  }

  intro(): Intro<Step> {
    const { venue, sent, date, hasPlayed } = this;
    const { t } = venue;
    const { goal, playLabel } = this.own.intro();
    const resume = (left: Kept): Step => ({
      to: 'play',
      contest: this,
      round: { ...takenUp(left), rival: this.round().rival },
    });
    const counts = !hasPlayed && !attemptAt(venue, date).isPractice;
    const notice = counts
      ? t('This is your one go at this daily round. Then you can watch theirs.')
      : t('Play this round yourself first. Then you can watch theirs.');
    return {
      goal,
      playLabel,
      target: {
        label: t('Beat your friend'),
        score: t.number(sent.score),
        medal: medalFor('higher', scaleOf(sent.tape).medals, sent.score),
        note: atSpeed(t, dayInWords(t, venue.games, date, sent.tape.isPractice), sent.tape.speed),
      },
      notice: hasPlayed ? undefined : notice,
      extras: [
        ...(hasPlayed ? [watchOffer(t, sent.played)] : []),
        ...resumeOffers(t, this.own.left, resume, !!this.own.round().soFar),
      ],
    };
  }

  keep(round: Round, played: RecordedRun): void {
    this.own.keep(round, played);
  }

  finish(round: Round, played: RecordedRun): Report<Step> {
    const { venue, sent } = this;
    const { t } = venue;
    const own = this.own.finish(round, played);
    this.hasFinished = true;
    this.own = new DailyRound(venue, practiceAt(this.date), round.game);
    const report = {
      ...own,
      goal: own.gap || own.goal,
      main: retryOffer(
        modeOf(round.game, round.setup.mode).ghost ? t('Race ghost') : t('Race again'),
        this,
      ),
      others: [
        ...replayOffers(t, round, played),
        watchOffer(t, sent.played),
        sendOffer(t('Send back'), played),
        ...(round.isPractice || !this.isInDay
          ? []
          : [{ ...own.main, label: dailyName(t, venue.games), icon: 'ui/calendar' } as const]),
        homeOffer(venue),
      ],
    };
    const mine = { ...scored(played), speed: round.speed };
    return withDuel(t, scaleOf(round), report, [mine, { ...sent, speed: sent.tape.speed }]);
  }

  restart(round: Round): Offer<Step> | undefined {
    const offer = this.own.restart(round);
    return offer && { ...retryOffer(offer.label, this), id: offer.id };
  }

  leave(): Step {
    return { to: 'title', contest: this };
  }

  private get hasPlayed(): boolean {
    const { daily } = this.venue.store.save;
    return this.hasFinished || dailyKey(this.date, this.sent.tape.game) in daily;
  }
}

import type { Setup } from '../../games/game.ts';
import { formatScore } from '../../games/kit/format.ts';
import { createSetup, modeOf, ownTrackOf } from '../../games/setup.ts';
import { hashText } from '../../sim/hash.ts';
import { ALONE } from '../input/party.ts';
import type { Intro, Offer, Picker, Report, Round, Target } from '../round.ts';
import { scaleOf, scored } from '../runs/ranking.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import { medalFor } from '../save/records.ts';
import type { Kept } from '../save/run-library.ts';
import { FULL_SPEED } from '../save/settings.ts';
import type { Address } from '../sharing/address.ts';
import { writeCode, type Challenge } from '../sharing/challenge-code.ts';
import { atSpeed, modeInWords } from '../sharing/wording.ts';
import type { Contest, SentRun, Step, Venue } from './contest.ts';
import { summaryOf, withDuel } from './endings.ts';
import { keepUnfinished, takenUp } from './keeping.ts';
import { homeOffer, replayOffers, restartOffer, resumeOffers, retryOffer } from './offers.ts';
import { sendOffer, watchOffer } from './offers.ts';
import { keepTrackOffers } from './own-tracks.ts';
import { finishOnBoard, keepScoreSoFar, onBoard } from './scoreboard.ts';

/** The challenge that a sent run makes. Its score is the one found by playing it. */
export function challengeOf({ tape, score, ranked }: SentRun): Challenge {
  const { game, setup, speed } = tape;
  const { mode, track, seed } = setup;
  return { game, mode, track, seed, rulesVersion: game.rulesVersion, score, ranked, speed };
}

/** One seed against a friend's score, and against their ghost if they sent the run. */
export class ChallengeContest implements Contest {
  private readonly setup: Setup;
  /** A short code has no room for a player's own track. */
  private readonly code: string | undefined;
  /** Full speed, unless someone who plays slower asks for theirs. */
  private isSlowed = false;

  constructor(
    private readonly venue: Venue,
    private readonly challenge: Challenge,
    private readonly sent?: SentRun,
  ) {
    const { game, seed, mode, track } = challenge;
    this.setup = sent?.tape.setup ?? createSetup(game, { seed, mode, track });
    this.code = ownTrackOf(game, track) ? undefined : writeCode(venue.world.allGames, challenge);
  }

  address(): Address {
    return { code: this.code, run: this.sent?.runCode };
  }

  round(): Round {
    const { venue, setup, sent } = this;
    return onBoard(venue, {
      game: this.challenge.game,
      setup,
      speed: this.isSlowed ? venue.store.settings.speed : FULL_SPEED,
      party: ALONE,
      startedAt: venue.world.now(),
      known: true,
      rival: sent,
    });
  }

  intro(): Intro<Step> {
    const { venue, challenge, sent } = this;
    const { t, store } = venue;
    const { game } = challenge;
    const picker = this.speedPicker();
    const slowed = t('Challenges are at full speed, unless you choose your {speed}% here.', {
      speed: store.settings.speed,
    });
    return {
      goal: t(modeOf(game, challenge.mode).goal),
      target: this.target(),
      notice:
        challenge.rulesVersion === game.rulesVersion
          ? picker && slowed
          : t('This code was made under other rules, so the run may differ.'),
      picker,
      extras: [
        ...(sent ? [watchOffer(t, sent.played)] : []),
        ...keepTrackOffers(venue, game, challenge.track),
        ...resumeOffers(t, store.runs.unfinishedRun(this.slot), (left) => this.resume(left)),
      ],
    };
  }

  keep(round: Round, played: RecordedRun, isLeaving: boolean): void {
    keepScoreSoFar(this.venue, round, played, isLeaving);
    keepUnfinished(this.venue, this.slot, round, played);
  }

  finish(round: Round, played: RecordedRun): Report<Step> {
    const { venue, challenge, sent } = this;
    const { t } = venue;
    const summary = summaryOf(t, played.run);
    const report = {
      ...finishOnBoard(venue, round, played),
      summary,
      isGood: false,
      main: retryOffer(summary.retryLabel ?? t('Retry'), this),
      others: [
        ...replayOffers(t, round, played),
        ...(sent ? [watchOffer(t, sent.played)] : []),
        sendOffer(t('Send back'), played),
        homeOffer(venue),
      ],
    };
    keepUnfinished(venue, this.slot, round, played);
    const mine = { ...scored(played), speed: round.speed };
    return withDuel(t, scaleOf(round), report, [mine, challenge]);
  }

  restart(): Offer<Step> {
    return restartOffer(this.venue.t, this);
  }

  leave(): Step {
    return { to: 'title', contest: this };
  }

  private get slot(): string {
    return `challenge/${this.code ?? hashText(this.sent?.runCode ?? '')}`;
  }

  private resume(left: Kept): Step {
    const round = onBoard(this.venue, { ...takenUp(left), rival: this.sent });
    return { to: 'play', contest: this, round };
  }

  private target(): Target {
    const { t } = this.venue;
    const { game, score, ranked, speed, rulesVersion } = this.challenge;
    const { better, medals, unit } = scaleOf(this.round());
    const what = atSpeed(t, modeInWords(t, game, this.setup), speed);
    return {
      label: ranked ? t('Beat your friend') : t('Your friend fell short'),
      score: ranked ? formatScore(score, unit, t) : t('Can you?'),
      medal: ranked ? medalFor(better, medals, score) : undefined,
      note: rulesVersion === game.rulesVersion ? what : t('Made under other rules'),
    };
  }

  private speedPicker(): Picker | undefined {
    const { t, store } = this.venue;
    if (store.settings.speed === FULL_SPEED) return undefined;
    return {
      id: 'challenge-speed',
      label: t('Your speed here'),
      choices: [FULL_SPEED, store.settings.speed].map((speed) => ({
        value: `${speed}`,
        label: t('{percent}%', { percent: speed }),
      })),
      value: `${this.round().speed}`,
      choose: (speed) => {
        this.isSlowed = Number(speed) !== FULL_SPEED;
      },
    };
  }
}

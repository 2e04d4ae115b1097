import { hasBot } from '../../games/absent.ts';
import type { Game, Summary } from '../../games/game.ts';
import {
  controlsOf,
  createSetup,
  hasDefaultOptions,
  modeOf,
  trackKeyOf,
} from '../../games/setup.ts';
import type { Lobby } from '../cup.ts';
import type { Intro, Offer, Picker, Report, Round } from '../round.ts';
import { beats, scaleOf, scored } from '../runs/ranking.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import type { Kept } from '../save/run-library.ts';
import { TrackShelf } from '../save/track-shelf.ts';
import type { Address } from '../sharing/address.ts';
import { playNow, type Contest, type Step, type Venue } from './contest.ts';
import { gapToRival, summaryOf } from './endings.ts';
import { pickerOf, rivalOffers, targetOf } from './free-intro.ts';
import { keepUnfinished, takenUp, toKeep } from './keeping.ts';
import {
  aloneOffers,
  botsPicker,
  canBePacked,
  playLabelFor,
  seatedLineUp,
  SOLO_LINE_UP,
  usualLineUp,
  type LineUp,
} from './line-up.ts';
import {
  homeOffer,
  replayOffers,
  restartOffer,
  resumeNotice,
  resumeOffers,
  sendOffer,
} from './offers.ts';
import { editorOffers, trackChoices } from './own-tracks.ts';
import { canRace, raceBest, rivalFor, setRival } from './rivals.ts';
import { ruleSheet, savedOptions } from './rule-sheet.ts';
import { finishOnBoard, keepScoreSoFar, onBoard, whyNoRecord } from './scoreboard.ts';

/** What is not given is as the player last chose it. */
export interface Wanted {
  readonly mode?: string;
  readonly track?: string | null;
  /** A seeded run is the same for everyone, so it takes no saved choice. */
  readonly seed?: number;
}

const slotOf = ({ game, setup }: Round): string =>
  `free/${game.id}/${setup.mode}/${trackKeyOf(game, setup.track)}/`;

/** Any mode of one game, for the records, each run on a fresh seed unless a rival is raced. */
export class FreePlay implements Contest {
  private mode: string | undefined;
  private track: string | null | undefined;
  private readonly options: Record<string, string>;
  /** Who plays until the title is next seen, where that has been chosen. */
  private lineUp: LineUp | undefined;
  /** A seed that the player has asked for. */
  private chosenSeed: number | undefined;
  private freshSeed: number;

  constructor(
    private readonly venue: Venue,
    private readonly game: Game,
    { mode, track, seed }: Wanted = {},
  ) {
    const { save } = venue.store;
    const choices = seed === undefined ? save.choices : {};
    this.mode = mode ?? choices[`${game.id}/mode`];
    this.track = track ?? choices[`${game.id}/track`];
    this.options = seed === undefined ? savedOptions(save, game) : {};
    this.chosenSeed = seed;
    this.freshSeed = seed ?? venue.world.freshSeed();
  }

  /** Makes a kept run the rival, and opens its board's title screen. */
  static against(venue: Venue, rival: Kept): Step {
    const { game, setup } = rival.tape;
    setRival(venue.store, rival.tape, rival);
    const contest = new FreePlay(venue, game, setup);
    contest.deal();
    contest.lineUp = { party: takenUp(rival).party };
    return { to: 'title', contest };
  }

  address(): Address {
    const { game, mode, options, chosenSeed } = this;
    const key = trackKeyOf(game, this.track ?? null);
    const setup = createSetup(game, {
      seed: 0,
      mode,
      track: key,
      options,
      bots: this.playing.bots,
    });
    // An address holds no options, so with others its seed would not be this run.
    const seed = hasDefaultOptions(game, setup) ? chosenSeed?.toString() : undefined;
    const isOwn = modeOf(game, mode).ownMedals && this.shelf.current(key) !== key;
    return {
      game: game.id,
      mode: setup.mode,
      track: (isOwn ? key : setup.track) ?? undefined,
      seed,
    };
  }

  round(): Round {
    return this.roundFor(this.playing);
  }

  intro(): Intro<Step> {
    const { venue, game } = this;
    const { t, store } = venue;
    const round = this.round();
    const { mode, track } = round.setup;
    const { goal } = modeOf(game, mode);
    const choices = trackChoices(venue, game, modeOf(game, mode), track);
    const left =
      store.runs.unfinishedRun(slotOf(round)) ?? store.runs.unfinishedRun(`free/${game.id}/`);
    const picker = (
      id: 'mode' | 'track',
      label: string,
      value: string,
    ): Omit<Picker, 'choices'> => ({
      id,
      label,
      value,
      choose: (chosen: string) => this.choose(id, chosen),
    });
    const setupOffers = this.setupOffers(round);
    // Without a bot, a mode for several has nobody to play with until somebody joins.
    const needsCompany = !hasBot(game) && round.party.size === 1;
    return {
      goal: t(goal),
      target: targetOf(venue, round),
      notice: resumeNotice(t, left),
      // A new run takes an unfinished one's place.
      playLabel:
        playLabelFor(venue, round) ?? (store.runs.unfinishedRun(slotOf(round)) && t('New run')),
      beforePlay: setupOffers.find(({ id }) => needsCompany && id === 'lobby')?.choose,
      modes: pickerOf(venue, picker('mode', t('Mode'), mode), game.modes),
      picker:
        choices.length > 1
          ? { ...picker('track', t('Track'), trackKeyOf(game, track) ?? ''), choices }
          : undefined,
      extras: [
        ...setupOffers,
        ...editorOffers(venue, game),
        ...(hasBot(game) ? aloneOffers(venue, round, () => this.playAs(SOLO_LINE_UP)) : []),
        ...rivalOffers(venue, round, () => this.deal()),
        ...resumeOffers(t, left, (run) => this.resume(run)),
      ],
    };
  }

  keep(round: Round, played: RecordedRun, isLeaving: boolean): void {
    keepScoreSoFar(this.venue, round, played, isLeaving);
    if (canBePacked(round)) keepUnfinished(this.venue, slotOf(round), round, played);
  }

  finish(round: Round, played: RecordedRun): Report<Step> {
    const { venue } = this;
    const { t, store } = venue;
    const { rival } = round;
    const [scale, mine, kept] = [scaleOf(round), scored(played), toKeep(venue, round, played)];
    const lines = finishOnBoard(venue, round, played);
    if (canBePacked(round)) keepUnfinished(venue, slotOf(round), round, played);
    if (rival && beats(scale, mine, rival)) setRival(store, round, kept);

    const summary = summaryOf(t, played.run);
    const retry = this.newRunOffer(
      round,
      rival ? t('New run') : (summary.retryLabel ?? t('Retry')),
    );
    const again = this.sameSeedOffer(round, kept);
    return {
      ...lines,
      summary,
      isGood: played.run.outcome?.won ?? false,
      gap: rival && gapToRival(t, scale, mine, rival),
      main: rival ? again : retry,
      others: [
        ...this.titleOffers(summary),
        rival ? retry : again,
        ...replayOffers(t, round, played),
        ...(whyNoRecord(round) || !round.party.has(0) ? [] : [sendOffer(t('Challenge'), played)]),
        // Without a menu, the title that is offered above is home.
        ...(venue.hasMenu ? [homeOffer(venue)] : []),
      ],
    };
  }

  restart(round: Round): Offer<Step> {
    const { t, store } = this.venue;
    const rival = round.rival && rivalFor(store, round, round.speed);
    const choose = (): Step => {
      // The speed may have been changed in the pause.
      setRival(store, round, rival);
      this.chosenSeed = round.setup.seed;
      return playNow(this);
    };
    if (rival) return { ...restartOffer(t, this), choose };
    return { ...this.newRunOffer(round, t('New run from the start')), id: 'restart' };
  }

  leave(): Step {
    this.deal();
    this.lineUp = undefined;
    return { to: 'title', contest: this };
  }

  private get playing(): LineUp {
    return this.lineUp ?? usualLineUp(this.venue, modeOf(this.game, this.mode).seats);
  }

  private roundFor({ party, bots }: LineUp): Round {
    const { venue, game, mode, options, chosenSeed } = this;
    const track = this.shelf.current(this.track);
    const withSeed = (seed: number): Round => ({
      game,
      setup: createSetup(game, { seed, mode, track, options, bots, players: [...party.keys()] }),
      speed: venue.store.settings.speed,
      party,
      startedAt: venue.world.now(),
      known: chosenSeed !== undefined,
    });
    const alone = withSeed(chosenSeed ?? this.freshSeed);
    const rival = rivalFor(venue.store, alone);
    const raced = rival && withSeed(chosenSeed ?? rival.seed);
    return onBoard(
      venue,
      raced && canRace(raced, rival) ? { ...raced, rival, known: true } : alone,
    );
  }

  private playAs(lineUp: LineUp): Step {
    this.lineUp = lineUp;
    return playNow(this);
  }

  private get shelf(): TrackShelf {
    return new TrackShelf(this.venue.store, this.game);
  }

  private deal(): void {
    this.chosenSeed = undefined;
    this.freshSeed = this.venue.world.freshSeed();
  }

  private choose(what: 'mode' | 'track', id: string): void {
    this[what] = id;
    this.lineUp = undefined;
    this.venue.store.update(({ choices }) => {
      choices[`${this.game.id}/${what}`] = id;
    });
  }

  private resume(left: Kept): Step {
    const { venue } = this;
    const round = takenUp(left);
    const rival = rivalFor(venue.store, round, round.speed);
    this.lineUp = { party: round.party };
    Object.assign(this.options, round.setup.options);
    ({ mode: this.mode, track: this.track } = round.setup);
    this.deal();
    const raced = rival && canRace(round, rival) ? { ...round, rival } : round;
    return { to: 'play', contest: this, round: onBoard(venue, raced) };
  }

  private setupOffers(round: Round): Offer<Step>[] {
    const { venue, game } = this;
    const { t } = venue;
    const seats = round.setup.seats.length;
    const rules = ruleSheet(venue, game, this.options);
    const start = (): Step => this.playAs(seatedLineUp(venue, seats));
    const read = (): Lobby<Step> => ({
      seats,
      round: () => this.roundFor(seatedLineUp(venue, seats)),
      bots: hasBot(game) ? botsPicker(venue, rules.pickers()) : undefined,
      offersAutoThrottle: !!controlsOf(game, round.setup.mode).offersAutoThrottle,
      extras: [],
      start: { id: 'play', label: t('Start'), icon: 'ui/play', choose: start },
    });
    const lobby: Offer<Step> = {
      id: 'lobby',
      label: hasBot(game) ? t('1–{seats} players', { seats }) : t('Players'),
      text: t('Players'),
      icon: 'ui/people',
      choose: () => ({ to: 'lobby', lobby: read }),
    };
    const options: Offer<Step> = {
      id: 'game-options',
      label: t('Rules'),
      icon: 'ui/sliders',
      choose: () => ({ to: 'rules', rules }),
    };
    return [...(seats > 1 ? [lobby] : []), ...(game.options.length > 0 ? [options] : [])];
  }

  private newRunOffer(round: Round, label: string): Offer<Step> {
    const choose = (): Step => {
      if (round.rival) setRival(this.venue.store, round, undefined);
      this.deal();
      return playNow(this);
    };
    return { id: 'retry', label, icon: 'ui/retry', choose };
  }

  private sameSeedOffer(round: Round, latest: Kept): Offer<Step> {
    const { t, store } = this.venue;
    const hasGhost = modeOf(this.game, round.setup.mode).ghost && latest.tape.recording.isWhole;
    const label = round.rival ? t('Race again') : hasGhost ? t('Race ghost') : t('Same again');
    const choose = (): Step => {
      if (round.party.size === 1 && canBePacked(round)) raceBest(store, round, latest);
      this.chosenSeed = round.setup.seed;
      return playNow(this);
    };
    return { id: 'same-seed', label, icon: hasGhost ? 'ui/ghost' : 'ui/retry', choose };
  }

  private titleOffers({ continues }: Summary): Offer<Step>[] {
    const { t } = this.venue;
    const choose = (): Step => this.leave();
    if (continues) return [{ id: 'continue', label: t('Continue'), icon: 'ui/play', choose }];
    if (!this.venue.hasMenu) return [homeOffer(this.venue)];
    if (this.game.modes.length === 1)
      return [{ id: 'modes', label: t('Back'), icon: 'ui/back', choose }];
    return [{ id: 'modes', label: t('Modes'), icon: 'ui/sliders', choose }];
  }
}

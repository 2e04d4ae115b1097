// Which screen follows which. Contests say where a choice leads, as a `Step`; screens are handed
// plain actions; and this is the one place where the two meet.
import type { Screens } from '../../framework/screens.ts';
import type { Game } from '../../games/game.ts';
import { stepAt, stepForRun } from '../contests/arrivals.ts';
import { ChallengeContest } from '../contests/challenge.ts';
import { playNow, type Contest, type Step, type Venue } from '../contests/contest.ts';
import { attemptAt, continueDaily, openDaily, practiceAt } from '../contests/daily-five.ts';
import { FreePlay } from '../contests/free-play.ts';
import { PartyCup } from '../contests/party-cup.ts';
import { afterLull, padsAfterLull } from '../input/party-lull.ts';
import { isSeated } from '../input/party.ts';
import { Seating } from '../input/seating.ts';
import { prepare } from '../playing/live-run.ts';
import { reasonFor } from '../refusal.ts';
import type { Offer, Report, Round } from '../round.ts';
import { playThrough, type Work } from '../runs/recorded-run.ts';
import { lastScoredGame } from '../save/boards.ts';
import type { Kept } from '../save/run-library.ts';
import type { Screen } from '../screen.ts';
import { calendarScreen } from '../screens/calendar.ts';
import { codeScreen } from '../screens/code.ts';
import { controlsScreen } from '../screens/controls.ts';
import { creditsScreen } from '../screens/credits.ts';
import { dailyCardScreen } from '../screens/daily-card.ts';
import { errorScreen } from '../screens/error.ts';
import { gameOptionsScreen } from '../screens/game-options.ts';
import { helpScreen } from '../screens/help.ts';
import { menuScreen } from '../screens/menu.ts';
import { optionsScreen } from '../screens/options.ts';
import { pauseScreen } from '../screens/pause.ts';
import { playScreen } from '../screens/play.ts';
import { progressScreen, workFor } from '../screens/progress.ts';
import { recordsScreen } from '../screens/records.ts';
import { replayScreen } from '../screens/replay.ts';
import { resultScreen } from '../screens/result.ts';
import { shareScreen } from '../screens/share.ts';
import { titleScreen } from '../screens/title.ts';
import type { Services } from '../services.ts';
import type { Address } from '../sharing/address.ts';
import type { Daily } from '../sharing/daily.ts';
import { receive, type Received } from '../sharing/inbox.ts';
import { withWayOut } from '../ui/way-out.ts';
import { EditorFlow } from './editor-flow.ts';
import { BrowserHistory } from './history.ts';
import { watchPads } from './pad-watch.ts';
import { PartyFlow } from './party-flow.ts';

/**
 * How many presses of Back each screen puts between the player and the menu; 1 if not here. From a
 * run they go pause, title, menu, so the pause above it takes one off.
 */
const BACKS: Readonly<Record<string, number>> = {
  menu: 0,
  play: 3,
  paused: -1,
  'round-card': 2,
  standings: 2,
  editor: 2,
};
/** Work that is over within this many ms gets no progress bar. */
const UNNOTICED = 60;

export class Flow {
  private readonly venue: Venue;
  private readonly history: BrowserHistory;
  private readonly cup: PartyCup;
  private readonly party: PartyFlow;
  private readonly editor: EditorFlow;
  private lastGame: Game | undefined;
  /** Of the screen at the bottom of the stack. */
  private address: () => Address = () => ({});

  constructor(
    private readonly services: Services,
    private readonly screens: Screens<Screen>,
  ) {
    const { games, store, world, ui, page, respond } = services;
    const seating = new Seating();
    this.venue = { games, store, world, seating, t: ui.t };
    this.cup = new PartyCup(this.venue);
    this.party = new PartyFlow(services, seating, {
      follow: (step) => this.follow(step),
      wire: this.wire,
      go: (screen) => this.go(screen),
      push: (screen) => this.push(screen),
      back: this.back,
      help: (round) => this.help(round),
    });
    this.editor = new EditorFlow(services, this.venue, {
      follow: (step) => this.follow(step),
      go: (screen, address) => this.go(screen, address),
      push: (screen) => this.push(screen),
      back: this.back,
      perform: (label, work, then) => this.perform(label, work, then),
    });
    this.history = new BrowserHistory(page.window, {
      back: () => respond(() => (screens.top?.up ?? screens.top?.back)?.()),
      open: (address) => void this.open(address),
    });
  }

  /** A wrong address leads to the menu, with the reason. */
  async open(address: Address): Promise<void> {
    const { respond, ui } = this.services;
    const sent = [address.code, address.run].filter((part) => part !== undefined);
    try {
      const received =
        sent.length > 0 ? await receive(this.venue.games, sent.join(' ')) : undefined;
      const step: Step = received ? { to: 'menu' } : stepAt(this.venue, address);
      respond(() => {
        this.follow(step);
        if (received) this.accept(received);
      });
    } catch (error) {
      respond(() => this.menu());
      ui.notify(reasonFor(error, ui.t));
    }
  }

  fail(cause: string): void {
    this.go(errorScreen(this.services, { cause, toMenu: () => this.menu() }));
  }

  /** Brings the party's seats into line with its pads, and the browser's history with the screens. */
  settle(): void {
    watchPads(this.services, this.venue.seating);
    const { stack } = this.screens;
    const depth = stack.reduce((sum, { name }) => sum + (BACKS[name] ?? 1), 0);
    if (stack.length > 0) this.history.show(this.address(), depth);
  }

  private follow(step: Step): void {
    const { services, back } = this;
    switch (step.to) {
      case 'here':
        break;
      case 'menu':
        this.menu();
        break;
      case 'title':
        this.title(step.contest);
        break;
      case 'play':
        this.play(step.contest, step.round);
        break;
      case 'replay':
        this.push(replayScreen(services, { ...step, back }));
        break;
      case 'share':
        this.push(shareScreen(services, { ...step, back }));
        break;
      case 'rules':
        this.push(gameOptionsScreen(services, { ...step.rules, back }));
        break;
      case 'daily-card':
        this.dailyCard(step.daily);
        break;
      case 'calendar':
        this.calendar();
        break;
      case 'editor':
        this.editor.edit(step.game);
        break;
      case 'sent-track':
        this.editor.accept(step.game, step.track);
        break;
      default:
        this.party.follow(step);
    }
  }

  private menu(): void {
    const { services, venue, back } = this;
    const accept = (received: Received): void => this.accept(received);
    this.go(
      menuScreen(services, {
        focusOn: this.lastGame,
        daily: () => openDaily(venue),
        openGame: (game) => this.title(new FreePlay(venue, game)),
        openParty: () => this.follow(this.cup.open()),
        openDaily: () => this.follow(continueDaily(venue, openDaily(venue))),
        openCode: () => this.push(codeScreen(services, { accept, back })),
        openRecords: () => this.records(),
        openOptions: () => this.options(),
        openCredits: () => this.push(creditsScreen(services, { back })),
      }),
    );
  }

  private title(contest: Contest): void {
    this.lastGame = contest.round().game;
    const screen = titleScreen(this.services, {
      round: () => contest.round(),
      intro: () => {
        const intro = contest.intro();
        return { ...intro, extras: intro.extras.map(this.wire) };
      },
      play: () => this.follow(contest.intro().beforePlay?.() ?? playNow(contest)),
      help: () => this.help(contest.round()),
      options: () => this.options(contest.round()),
      back: () => this.menu(),
    });
    this.go(screen, () => contest.address());
  }

  private play(contest: Contest, round: Round): void {
    const { services } = this;
    const address = (): Address => contest.address();
    const wayOut = contest.wayOut && this.wire(contest.wayOut());
    this.perform(services.ui.t('Rebuilding your run'), prepare(round), (prepared) => {
      const { played } = prepared;
      const screen = playScreen(services, {
        ...prepared,
        keep: (isLeaving) => contest.keep(round, played, isLeaving),
        pause: () => this.pause(contest, round),
        help: () => this.help(round),
        finish: (view) => {
          const report = contest.finish(round, played);
          const sequel = contest.sequel?.(report);
          if (sequel) return () => this.follow(sequel);
          const back = wayOut?.choose ?? ((): void => this.menu());
          const props = { played, view, report: this.wireReport(report), back };
          return () => {
            const result = resultScreen(services, props);
            this.go(isSeated(round.party) ? afterLull(services, result) : result, address);
          };
        },
      });
      this.go(wayOut ? withWayOut(services.ui, screen, wayOut) : screen, address);
      if (round.soFar) this.pause(contest, round);
    });
  }

  private pause(contest: Contest, round: Round): void {
    const restart = contest.restart(round);
    const screen = pauseScreen(this.services, {
      party: round.party,
      resume: this.back,
      restart: restart && this.wire(restart),
      help: () => this.help(round),
      options: () => this.options(round, true),
      quit: () => this.menu(),
      up: () => this.follow(contest.leave()),
    });
    this.push(round.party.size > 1 ? padsAfterLull(this.services, screen) : screen);
  }

  private dailyCard(daily: Daily): void {
    const { venue } = this;
    const screen = dailyCardScreen(this.services, {
      daily,
      practise: () => this.follow(continueDaily(venue, practiceAt(daily.date))),
      openToday: () => this.follow(continueDaily(venue, openDaily(venue))),
      openCalendar: () => this.calendar(),
      back: () => this.menu(),
    });
    this.go(screen, () => ({ daily: daily.date }));
  }

  private calendar(): void {
    const { venue, back } = this;
    const openDay = (date: string): void =>
      this.follow(continueDaily(venue, attemptAt(venue, date)));
    this.push(calendarScreen(this.services, { openDay, back }));
  }

  private records(): void {
    const { services, venue, back } = this;
    const { store, games, ui } = services;
    const watch = ({ tape }: Kept): void =>
      this.perform(ui.t('Rebuilding your run'), playThrough(tape), (played) =>
        this.follow({ to: 'replay', played }),
      );
    this.push(
      recordsScreen(services, {
        first: this.lastGame ?? lastScoredGame(store.save, games),
        watch,
        race: (run) => this.follow(FreePlay.against(venue, run)),
        send: (run) => this.follow({ to: 'share', run }),
        openCalendar: () => this.calendar(),
        back,
      }),
    );
  }

  /** A sent run is played through first: its score is never taken on trust. */
  private accept(received: Received): void {
    const { venue } = this;
    const { ui } = this.services;
    const { t } = ui;
    if ('track' in received) {
      this.editor.accept(received.game, received.track);
      return;
    }
    if ('challenge' in received) {
      this.title(new ChallengeContest(venue, received.challenge));
      if (!received.lostRun) return;
      const reason = reasonFor(received.lostRun, t);
      ui.notify(t('{reason} Its short code still works, without the ghost.', { reason }));
      return;
    }
    this.perform(t("Checking your friend's run"), playThrough(received.tape), (played) => {
      try {
        this.follow(stepForRun(venue, played, received.runCode));
      } catch (error) {
        ui.notify(reasonFor(error, t));
      }
    });
  }

  private options(round?: Round, isMidRun = false): void {
    const { services, back } = this;
    const first = round?.game ?? this.lastGame;
    const openControls = (): void => this.push(controlsScreen(services, { first, back }));
    this.push(optionsScreen(services, { isMidRun, openControls, back }));
  }

  private help(round: Round): void {
    this.push(helpScreen(this.services, { round, back: this.back }));
  }

  /** Long work goes on behind a progress bar, from which Back gives it up. */
  private perform<Result>(label: string, work: Work<Result>, then: (result: Result) => void): void {
    const first = workFor(this.services, work, UNNOTICED);

    const done = (result: Result): void => {
      this.back();
      then(result);
    };
    if (first.done) then(first.value);
    else this.push(progressScreen(this.services, { label, work, done, back: this.back }));
  }

  private readonly wire = (offer: Offer<Step>): Offer => ({
    ...offer,
    choose: () => this.follow(offer.choose()),
  });

  private wireReport(report: Report<Step>): Report {
    return { ...report, main: this.wire(report.main), others: report.others.map(this.wire) };
  }

  private go(screen: Screen, address = (): Address => ({})): void {
    this.address = address;
    this.screens.go(screen);
  }

  private push(screen: Screen): void {
    this.screens.push(screen);
  }

  private readonly back = (): void => this.screens.pop();
}

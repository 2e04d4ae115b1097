// Which screen follows which. Contests say where a choice leads, as a `Step`; screens are handed
// plain actions; and this folder is the one place where the two meet.
import type { Screens } from '../../framework/screens.ts';
import type { Game } from '../../games/game.ts';
import { itemAt } from '../../sim/list.ts';
import { stepAt, stepForRun } from '../contests/arrivals.ts';
import { ChallengeContest } from '../contests/challenge.ts';
import { playNow, type Contest, type Step, type Venue } from '../contests/contest.ts';
import { openDaily } from '../contests/daily-five.ts';
import { FreePlay } from '../contests/free-play.ts';
import { homeOffer } from '../contests/offers.ts';
import { Seating } from '../input/seating.ts';
import { watchDeliveries } from '../page.ts';
import { reasonFor, Refusal } from '../refusal.ts';
import { playThrough } from '../runs/recorded-run.ts';
import type { Screen } from '../screen.ts';
import { errorScreen } from '../screens/error.ts';
import { gameOptionsScreen } from '../screens/game-options.ts';
import { replayScreen } from '../screens/replay.ts';
import { shareScreen } from '../screens/share.ts';
import { titleScreen } from '../screens/title.ts';
import type { Services } from '../services.ts';
import type { Address } from '../sharing/address.ts';
import { receive, type Received } from '../sharing/inbox.ts';
import type { HomeLinks } from '../ui/home-bar.ts';
import type { EditorFlow } from './editor-flow.ts';
import { BrowserHistory } from './history.ts';
import { lockAt } from './lock.ts';
import type { MenuFlow } from './menu-flow.ts';
import { watchPads } from './pad-watch.ts';
import { Pages } from './pages.ts';
import { Router } from './router.ts';
import { RunFlow } from './run-flow.ts';

/** The parts that a build can do without. They are handed in, so that it need not carry them. */
export interface Wings {
  /** Without it there is one game, whose title screen is home. */
  readonly Menu?: typeof MenuFlow;
  readonly Editor?: typeof EditorFlow;
}

export class Flow {
  readonly venue: Venue;
  readonly runs: RunFlow;
  private readonly services: Services;
  private readonly router: Router;
  private readonly history: BrowserHistory;
  private readonly pages: Pages;
  private readonly menu: MenuFlow | undefined;
  private readonly editor: EditorFlow | undefined;
  /** Why nothing can be played here. */
  private readonly badLock: Refusal | undefined;
  private lastGame: Game | undefined;
  /** Where there is no menu, home is the title of the mode that was last played. */
  private homeContest: FreePlay | undefined;

  constructor(
    all: Services,
    private readonly screens: Screens<Screen>,
    { Menu, Editor }: Wings,
  ) {
    const { store, world, ui, page, respond } = all;
    // A lock makes the cabinet what a game built alone is: one game, and no menu.
    const lock = Menu && lockAt(page.window.location.href, all.games);
    const locked = lock instanceof Refusal ? undefined : lock;
    const games = locked ? [locked] : all.games;
    const hasMenu = !!Menu && !lock;
    const services = (this.services = { ...all, games });
    const venue = (this.venue = { games, hasMenu, store, world, seating: new Seating(), t: ui.t });
    const router = (this.router = new Router(services, screens, (step) => this.follow(step)));
    this.badLock = lock instanceof Refusal ? lock : undefined;
    this.pages = new Pages(services, venue, router);
    this.runs = new RunFlow(services, venue, router, this.pages);
    this.menu = hasMenu ? new Menu(services, venue, router, this.pages) : undefined;
    this.editor = Editor && new Editor(services, venue, router);
    this.history = new BrowserHistory(page.window, locked ? { game: locked.id } : {}, {
      back: () => respond(() => (screens.top?.up ?? screens.top?.back)?.()),
      open: (address) => void this.open(address),
    });
    watchDeliveries(page.window, undefined, (delivery) => respond(() => this.take(delivery)));
  }

  /** A wrong address leads home, with the reason. */
  async open(address: Address): Promise<void> {
    const { respond, ui, games, world } = this.services;
    if (this.badLock) {
      respond(() => this.home());
      return;
    }
    const sent = [address.code, address.run].filter((part) => part !== undefined).join(' ');
    const isSent = (address.code ?? address.run) !== undefined;
    try {
      const received = isSent ? await receive(games, sent, world.allGames) : undefined;
      const step: Step = received ? { to: 'home' } : stepAt(this.venue, address);
      respond(() => {
        this.follow(step);
        if (received) this.accept(received);
      });
    } catch (error) {
      respond(() => this.home());
      ui.notify(reasonFor(error, ui.t));
    }
  }

  fail(cause: string): void {
    const { t, hasMenu } = this.venue;
    const label = hasMenu ? t('Back to the menu') : t('Start again');
    const home = this.router.wire({ ...homeOffer(this.venue), label });
    // Its mode or its track may be what broke.
    this.homeContest = undefined;
    this.router.go(errorScreen(this.services, { cause, home }));
  }

  /** Brings the party's seats into line with its pads, and the browser's history with the screens. */
  settle(): void {
    const { router } = this;
    watchPads(this.services, this.venue.seating);
    // A bad lock's address stays as it was given, so that a reload says the same.
    if (this.screens.top && !this.badLock) this.history.show(router.address(), router.depth);
  }

  private follow(step: Step): void {
    const { services, pages } = this;
    const { push, back } = this.router;
    switch (step.to) {
      case 'here':
        break;
      case 'home':
        this.home();
        break;
      case 'title':
        this.title(step.contest);
        break;
      case 'play':
        this.runs.play(step.contest, step.round);
        break;
      case 'replay':
        push(replayScreen(services, { ...step, back }));
        break;
      case 'share':
        push(shareScreen(services, { ...step, back }));
        break;
      case 'received':
        this.accept(step.received);
        break;
      case 'rules':
        push(gameOptionsScreen(services, { ...step.rules, back }));
        break;
      case 'lobby':
        pages.lobby(step);
        break;
      case 'daily-card':
        pages.dailyCard(step.daily);
        break;
      case 'calendar':
        pages.calendar();
        break;
      case 'editor':
        this.editor?.edit(step.game);
        break;
      case 'sent-track':
        this.editor?.accept(step.game, step.track);
        break;
      default:
        this.menu?.follow(step);
    }
  }

  private home(): void {
    const { services, venue, badLock } = this;
    if (badLock) this.router.goHome(errorScreen(services, { cause: reasonFor(badLock, venue.t) }));
    else if (this.menu) this.menu.open(this.lastGame);
    else if (this.homeContest) this.follow(this.homeContest.leave());
    else this.title(new FreePlay(venue, itemAt(venue.games, 0)));
  }

  private title(contest: Contest): void {
    const { venue, pages } = this;
    const { go, goHome, follow, wire, help } = this.router;
    const { game } = contest.round();
    const isHome = !venue.hasMenu && contest instanceof FreePlay;
    const links: HomeLinks = {
      daily: () => openDaily(venue),
      openDaily: () => pages.today(),
      openCode: () => pages.code(),
      openRecords: () => pages.records(game),
    };
    const screen = titleScreen(this.services, {
      round: () => contest.round(),
      intro: () => {
        const intro = contest.intro();
        return { ...intro, extras: intro.extras.map(wire) };
      },
      play: () => follow(contest.intro().beforePlay?.() ?? playNow(contest)),
      help: () => help(contest.round()),
      options: () => pages.options(game),
      home: () => (isHome ? links : wire(homeOffer(venue))),
    });
    this.lastGame = game;
    if (isHome) this.homeContest = contest;
    (isHome ? goHome : go)(screen, () => contest.address());
  }

  /** At home, whatever is pasted or dropped is taken for a friend's. */
  private take(delivery: string | File): void {
    if (this.screens.top && this.router.depth === 0 && !this.badLock) this.pages.code(delivery);
  }

  /** A sent run is played through first: its score is never taken on trust. */
  private accept(received: Received): void {
    const { venue } = this;
    const { ui } = this.services;
    const { t } = ui;
    if ('track' in received) {
      this.follow({ to: 'sent-track', ...received });
      return;
    }
    if ('challenge' in received) {
      this.title(new ChallengeContest(venue, received.challenge));
      if (!received.lostRun) return;
      const reason = reasonFor(received.lostRun, t);
      ui.notify(t('{reason} Its short code still works, without the ghost.', { reason }));
      return;
    }
    this.router.perform(t("Checking your friend's run"), playThrough(received.tape), (played) => {
      try {
        this.follow(stepForRun(venue, played, received.runCode));
      } catch (error) {
        ui.notify(reasonFor(error, t));
      }
    });
  }
}

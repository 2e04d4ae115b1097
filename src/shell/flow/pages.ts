// The pages around the runs: records, options, codes, credits, the lobby and the days.
import type { Game } from '../../games/game.ts';
import type { StepTo, Venue } from '../contests/contest.ts';
import { attemptAt, continueDaily, openDaily, practiceAt } from '../contests/daily-five.ts';
import { FreePlay } from '../contests/free-play.ts';
import { homeOffer } from '../contests/offers.ts';
import { playThrough } from '../runs/recorded-run.ts';
import { lastScoredGame } from '../save/boards.ts';
import type { Kept } from '../save/run-library.ts';
import { calendarScreen } from '../screens/calendar.ts';
import { codeScreen } from '../screens/code.ts';
import { controlsScreen } from '../screens/controls.ts';
import { creditsScreen } from '../screens/credits.ts';
import { dailyCardScreen } from '../screens/daily-card.ts';
import { lobbyScreen } from '../screens/lobby.ts';
import { optionsScreen } from '../screens/options.ts';
import { recordsScreen } from '../screens/records.ts';
import type { Services } from '../services.ts';
import type { Daily } from '../sharing/daily.ts';
import type { Received } from '../sharing/inbox.ts';
import type { Router } from './router.ts';

export class Pages {
  constructor(
    private readonly services: Services,
    private readonly venue: Venue,
    private readonly router: Router,
  ) {}

  records(lastGame: Game | undefined): void {
    const { services, venue, router } = this;
    const { follow, push, back } = router;
    const { store, games, ui } = services;
    const watch = ({ tape }: Kept): void =>
      router.perform(ui.t('Rebuilding your run'), playThrough(tape), (played) =>
        follow({ to: 'replay', played }),
      );
    push(
      recordsScreen(services, {
        first: lastGame ?? lastScoredGame(store.save, games),
        watch,
        race: (run) => follow(FreePlay.against(venue, run)),
        send: (run) => follow({ to: 'share', run }),
        openCalendar: () => this.calendar(),
        back,
      }),
    );
  }

  options(first: Game | undefined, isMidRun = false): void {
    const { services } = this;
    const { push, back } = this.router;
    const openControls = (): void => push(controlsScreen(services, { first, back }));
    const openCredits = this.venue.hasMenu ? undefined : (): void => this.credits();
    push(optionsScreen(services, { isMidRun, openControls, openCredits, back }));
  }

  /** `delivery` is what has been pasted or dropped already. */
  code(delivery?: string | File): void {
    const { follow, push, back } = this.router;
    const accept = (received: Received): void => follow({ to: 'received', received });
    push(codeScreen(this.services, { delivery, accept, back }));
  }

  credits(): void {
    const { push, back } = this.router;
    push(creditsScreen(this.services, { back }));
  }

  lobby(step: StepTo<'lobby'>): void {
    const { go, push, wire, back, toHome } = this.router;
    const screen = lobbyScreen(this.services, {
      seating: this.venue.seating,
      lobby() {
        const lobby = step.lobby();
        return { ...lobby, extras: lobby.extras.map(wire), start: wire(lobby.start) };
      },
      back: step.isOwnPlace ? toHome : back,
    });
    if (step.isOwnPlace) go(screen);
    else push(screen);
  }

  today(): void {
    this.router.follow(continueDaily(this.venue, openDaily(this.venue)));
  }

  dailyCard(daily: Daily): void {
    const { venue } = this;
    const { go, follow, wire } = this.router;
    const screen = dailyCardScreen(this.services, {
      daily,
      practise: () => follow(continueDaily(venue, practiceAt(daily.date))),
      openToday: () => this.today(),
      openCalendar: () => this.calendar(),
      home: wire(homeOffer(venue)),
    });
    go(screen, () => ({ daily: daily.date }));
  }

  calendar(): void {
    const { venue } = this;
    const { follow, push, back } = this.router;
    const openDay = (date: string): void => follow(continueDaily(venue, attemptAt(venue, date)));
    push(calendarScreen(this.services, { openDay, back }));
  }
}

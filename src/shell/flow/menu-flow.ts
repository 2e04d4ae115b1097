// What only a cabinet of several games has: the menu, and the party cup's screens.
import { SafeStorage } from '../../framework/storage.ts';
import type { Game } from '../../games/game.ts';
import { playNow, type Contest, type CupStep } from '../contests/contest.ts';
import type { StepTo, Venue } from '../contests/contest.ts';
import { openDaily } from '../contests/daily-five.ts';
import { FreePlay } from '../contests/free-play.ts';
import { PartyCup } from '../contests/party-cup.ts';
import { betweenRounds } from '../input/party-lull.ts';
import { cupGamesScreen } from '../screens/cup-games.ts';
import { menuScreen } from '../screens/menu.ts';
import { podiumScreen } from '../screens/podium.ts';
import { roundCardScreen } from '../screens/round-card.ts';
import { standingsScreen } from '../screens/standings.ts';
import type { Services } from '../services.ts';
import type { Pages } from './pages.ts';
import type { Router } from './router.ts';

export class MenuFlow {
  private readonly cup: PartyCup;

  constructor(
    private readonly services: Services,
    private readonly venue: Venue,
    private readonly router: Router,
    private readonly pages: Pages,
  ) {
    this.cup = new PartyCup(venue, new SafeStorage(() => services.page.window.sessionStorage));
  }

  open(lastGame: Game | undefined): void {
    const { venue, pages } = this;
    const { goHome, follow } = this.router;
    goHome(
      menuScreen(this.services, {
        focusOn: lastGame,
        daily: () => openDaily(venue),
        openGame: (game) => follow({ to: 'title', contest: new FreePlay(venue, game) }),
        openParty: this.cup.onOffer.length > 0 ? () => follow(this.cup.open()) : undefined,
        openDaily: () => pages.today(),
        openCode: () => pages.code(),
        openRecords: () => pages.records(lastGame),
        openOptions: () => pages.options(lastGame),
        openCredits: () => pages.credits(),
      }),
    );
  }

  follow(step: CupStep): void {
    const { push, back } = this.router;
    switch (step.to) {
      case 'cup-games':
        push(cupGamesScreen(this.services, { picks: step.picks, back }));
        break;
      case 'round-card':
        this.roundCard(step.contest);
        break;
      case 'standings':
        this.standings(step);
        break;
      case 'podium':
        this.podium(step);
        break;
    }
  }

  private roundCard(contest: Contest): void {
    const { go, follow, wire, help } = this.router;
    const [round, intro] = [contest.round(), contest.intro()];
    go(
      roundCardScreen(this.services, {
        round,
        intro: { ...intro, extras: intro.extras.map(wire) },
        play: () => follow(playNow(contest)),
        help: () => help(round),
        back: () => follow(contest.leave()),
      }),
    );
  }

  private standings({ contest, table, report }: StepTo<'standings'>): void {
    const { go, follow, wire } = this.router;
    const screen = standingsScreen(this.services, {
      table,
      report: { ...report, main: wire(report.main), others: report.others.map(wire) },
      back: () => follow(contest.leave()),
    });
    go(betweenRounds(this.services, this.venue.seating.party, screen));
  }

  private podium({ podium }: StepTo<'podium'>): void {
    const { go, wire, toHome } = this.router;
    const screen = podiumScreen(this.services, {
      podium: { ...podium, main: wire(podium.main), others: podium.others.map(wire) },
      back: toHome,
    });
    go(betweenRounds(this.services, this.venue.seating.party, screen));
  }
}

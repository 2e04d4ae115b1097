// Which of a party's screens follows which: lobby, round card, standings and podium.
import { playNow, type Contest, type PartyStep, type Step } from '../contests/contest.ts';
import { betweenRounds } from '../input/party-lull.ts';
import type { Seating } from '../input/seating.ts';
import type { Offer, Round } from '../round.ts';
import type { Screen } from '../screen.ts';
import { cupGamesScreen } from '../screens/cup-games.ts';
import { lobbyScreen } from '../screens/lobby.ts';
import { podiumScreen } from '../screens/podium.ts';
import { roundCardScreen } from '../screens/round-card.ts';
import { standingsScreen } from '../screens/standings.ts';
import type { Services } from '../services.ts';

/** What the main flow lends to this part of it. */
export interface Router {
  readonly follow: (step: Step) => void;
  readonly wire: (offer: Offer<Step>) => Offer;
  readonly go: (screen: Screen) => void;
  readonly push: (screen: Screen) => void;
  readonly back: () => void;
  readonly help: (round: Round) => void;
}

type StepTo<Place extends Step['to']> = Extract<Step, { to: Place }>;

export class PartyFlow {
  constructor(
    private readonly services: Services,
    private readonly seating: Seating,
    private readonly router: Router,
  ) {}

  follow(step: PartyStep): void {
    const { services, router } = this;
    switch (step.to) {
      case 'lobby':
        this.lobby(step);
        break;
      case 'cup-games':
        router.push(cupGamesScreen(services, { picks: step.picks, back: router.back }));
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

  private lobby(step: StepTo<'lobby'>): void {
    const { go, push, wire, back } = this.router;
    const screen = lobbyScreen(this.services, {
      seating: this.seating,
      lobby() {
        const lobby = step.lobby();
        return { ...lobby, extras: lobby.extras.map(wire), start: wire(lobby.start) };
      },
      back: step.isOwnPlace ? this.toMenu : back,
    });
    if (step.isOwnPlace) go(screen);
    else push(screen);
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
    go(betweenRounds(this.services, this.seating.party, screen));
  }

  private podium({ podium }: StepTo<'podium'>): void {
    const { go, wire } = this.router;
    const screen = podiumScreen(this.services, {
      podium: { ...podium, main: wire(podium.main), others: podium.others.map(wire) },
      back: this.toMenu,
    });
    go(betweenRounds(this.services, this.seating.party, screen));
  }

  private readonly toMenu = (): void => this.router.follow({ to: 'menu' });
}

// A run's screens: play, the pause and the result.
import type { Contest, Venue } from '../contests/contest.ts';
import { homeOffer } from '../contests/offers.ts';
import { afterLull, padsAfterLull } from '../input/party-lull.ts';
import { isSeated } from '../input/party.ts';
import { LiveRun, prepare, type Prepared } from '../playing/live-run.ts';
import type { Round } from '../round.ts';
import { pauseScreen } from '../screens/pause.ts';
import { playScreen } from '../screens/play.ts';
import { resultScreen } from '../screens/result.ts';
import type { Services } from '../services.ts';
import type { Address } from '../sharing/address.ts';
import { withWayOut } from '../ui/way-out.ts';
import type { Pages } from './pages.ts';
import type { Router } from './router.ts';
import type { Onlooker, Sitting } from './sitting.ts';

export class RunFlow {
  readonly onlookers: Onlooker[] = [];

  constructor(
    private readonly services: Services,
    private readonly venue: Venue,
    private readonly router: Router,
    private readonly pages: Pages,
  ) {}

  play(contest: Contest, round: Round): void {
    const label = this.venue.t('Rebuilding your run');
    this.router.perform(label, prepare(round), (prepared) => this.begin(contest, prepared));
  }

  begin(contest: Contest, prepared: Prepared): void {
    const { services } = this;
    const { go, wire, follow, help, toHome } = this.router;
    const { round, played } = prepared;
    const sitting: Sitting = { ...prepared, contest, live: new LiveRun(services, prepared) };
    const address = (): Address => contest.address();
    const wayOut = contest.wayOut && wire(contest.wayOut());
    const play = playScreen(services, {
      round,
      live: sitting.live,
      keep: (isLeaving) => sitting.contest.keep(round, played, isLeaving),
      pause: () => this.pause(sitting.contest, round),
      help: () => help(round),
      finish: (view) => {
        const told = sitting.contest.finish(round, played);
        const sequel = sitting.contest.sequel?.(told);
        if (sequel) return () => follow(sequel);
        const report = { ...told, main: wire(told.main), others: told.others.map(wire) };
        const back = wayOut?.choose ?? toHome;
        return () => {
          const result = resultScreen(services, { played, view, report, back });
          go(isSeated(round.party) ? afterLull(services, result) : result, address);
        };
      },
    });
    const screen = wayOut ? withWayOut(services.ui, play, wayOut) : play;
    const watched = this.onlookers.reduce((inner, wrap) => wrap(inner, sitting), screen);
    go(watched, address);
    if (round.soFar) this.pause(contest, round);
  }

  private pause(contest: Contest, round: Round): void {
    const { push, back, wire, follow, help } = this.router;
    const { venue } = this;
    const { t } = venue;
    const screen = pauseScreen(this.services, {
      party: round.party,
      resume: back,
      // Both are asked again, since Options may change the language.
      get restart() {
        const restart = contest.restart(round);
        return restart && wire(restart);
      },
      get quit() {
        return wire({ ...homeOffer(venue), label: venue.hasMenu ? t('Quit to menu') : t('Quit') });
      },
      help: () => help(round),
      options: () => this.pages.options(round.game, true),
      up: () => follow(contest.leave()),
    });
    push(round.party.size > 1 ? padsAfterLull(this.services, screen) : screen);
  }
}

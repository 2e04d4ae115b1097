// A run's screens: play, the pause and the result.
import type { Contest, Venue } from '../contests/contest.ts';
import { homeOffer } from '../contests/offers.ts';
import { afterLull, padsAfterLull } from '../input/party-lull.ts';
import { isSeated } from '../input/party.ts';
import { prepare } from '../playing/live-run.ts';
import type { Round } from '../round.ts';
import { pauseScreen } from '../screens/pause.ts';
import { playScreen } from '../screens/play.ts';
import { resultScreen } from '../screens/result.ts';
import type { Services } from '../services.ts';
import type { Address } from '../sharing/address.ts';
import { withWayOut } from '../ui/way-out.ts';
import type { Pages } from './pages.ts';
import type { Router } from './router.ts';

export class RunFlow {
  constructor(
    private readonly services: Services,
    private readonly venue: Venue,
    private readonly router: Router,
    private readonly pages: Pages,
  ) {}

  play(contest: Contest, round: Round): void {
    const { services, router } = this;
    const { go, wire, follow, help, toHome } = router;
    const address = (): Address => contest.address();
    const wayOut = contest.wayOut && wire(contest.wayOut());
    router.perform(services.ui.t('Rebuilding your run'), prepare(round), (prepared) => {
      const { played } = prepared;
      const screen = playScreen(services, {
        ...prepared,
        keep: (isLeaving) => contest.keep(round, played, isLeaving),
        pause: () => this.pause(contest, round),
        help: () => help(round),
        finish: (view) => {
          const told = contest.finish(round, played);
          const sequel = contest.sequel?.(told);
          if (sequel) return () => follow(sequel);
          const report = { ...told, main: wire(told.main), others: told.others.map(wire) };
          const back = wayOut?.choose ?? toHome;
          return () => {
            const result = resultScreen(services, { played, view, report, back });
            go(isSeated(round.party) ? afterLull(services, result) : result, address);
          };
        },
      });
      go(wayOut ? withWayOut(services.ui, screen, wayOut) : screen, address);
      if (round.soFar) this.pause(contest, round);
    });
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

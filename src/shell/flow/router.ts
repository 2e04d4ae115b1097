import type { Screens } from '../../framework/screens.ts';
import type { Step } from '../contests/contest.ts';
import type { Offer, Round } from '../round.ts';
import type { Work } from '../runs/recorded-run.ts';
import type { Screen } from '../screen.ts';
import { helpScreen } from '../screens/help.ts';
import { progressScreen, workFor } from '../screens/progress.ts';
import type { Services } from '../services.ts';
import type { Address } from '../sharing/address.ts';

/**
 * How many presses of Back each screen puts between the player and home; 1 if not here. From a run
 * they go pause, title, menu, so the pause above it takes one off.
 */
const BACKS: Readonly<Record<string, number>> = {
  play: 3,
  paused: -1,
  'round-card': 2,
  standings: 2,
  editor: 2,
};
/** Work that is over within this many ms gets no progress bar. */
const UNNOTICED = 60;

const nowhere = (): Address => ({});

/** The moves that every part of the flow makes. */
export class Router {
  /** Of the screen at the bottom of the stack. */
  address = nowhere;
  private home: Screen | undefined;

  constructor(
    private readonly services: Services,
    private readonly screens: Screens<Screen>,
    readonly follow: (step: Step) => void,
  ) {}

  /** Home's is 0. */
  get depth(): number {
    const away = this.screens.stack.filter((screen) => screen !== this.home);
    return away.reduce((sum, { name }) => sum + (BACKS[name] ?? 1), 0);
  }

  readonly go = (screen: Screen, address = nowhere): void => {
    this.address = address;
    this.screens.go(screen);
  };

  /** Home is the screen from which Back leaves the page. */
  readonly goHome = (screen: Screen, address = nowhere): void => {
    this.home = screen;
    this.go(screen, address);
  };

  readonly push = (screen: Screen): void => this.screens.push(screen);

  readonly back = (): void => this.screens.pop();

  readonly toHome = (): void => this.follow({ to: 'home' });

  readonly help = (round: Round): void =>
    this.push(helpScreen(this.services, { round, back: this.back }));

  /** Turns a contest's offer into a screen's. */
  readonly wire = (offer: Offer<Step>): Offer => ({
    ...offer,
    choose: () => this.follow(offer.choose()),
  });

  /** Long work goes on behind a progress bar, from which Back gives it up. */
  perform<Result>(label: string, work: Work<Result>, then: (result: Result) => void): void {
    const first = workFor(this.services, work, UNNOTICED);
    const done = (result: Result): void => {
      this.back();
      then(result);
    };
    if (first.done) then(first.value);
    else this.push(progressScreen(this.services, { label, work, done, back: this.back }));
  }
}

export interface Stackable {
  enter?(): void;
  exit?(): void;
}

/** The screen state machine. Screens stack, so that pause can stand over play and return to it. */
export class Screens<Screen extends Stackable> {
  private screens: Screen[] = [];
  private waiting: (() => void)[] = [];
  private busy = false;

  constructor(private readonly onChange: () => void) {}

  /** From the bottom up. */
  get stack(): readonly Screen[] {
    return this.screens;
  }

  get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  /** Leaves every screen for this one. */
  go(screen: Screen): void {
    this.change(() => {
      while (this.screens.length > 0) this.screens.pop()?.exit?.();
      this.add(screen);
    });
  }

  push(screen: Screen): void {
    this.change(() => this.add(screen));
  }

  /** Returns to the screen beneath, if there is one. */
  pop(): void {
    this.change(() => {
      if (this.screens.length > 1) this.screens.pop()?.exit?.();
    });
  }

  /** Runs a tick. A change that it asks for waits until it is over, so no screen ends halfway. */
  during(work: () => void): void {
    this.busy = true;
    try {
      work();
      for (let next = this.waiting.shift(); next; next = this.waiting.shift()) {
        next();
        this.onChange();
      }
    } finally {
      this.busy = false;
      this.waiting = [];
    }
  }

  private add(screen: Screen): void {
    this.screens.push(screen);
    screen.enter?.();
  }

  private change(apply: () => void): void {
    if (this.busy) this.waiting.push(apply);
    else this.during(() => this.waiting.push(apply));
  }
}

import { isCount, isObject } from '../../framework/json.ts';
import { readAddress, withAddress, type Address } from '../sharing/address.ts';

export interface HistoryListener {
  /** The browser's Back was pressed. */
  back(): void;
  /** Forward was, or the address was edited. */
  open(address: Address): void;
}

const depthIn = (state: unknown): number | undefined =>
  isObject(state) && isCount(state.cabinetDepth) ? state.cabinetDepth : undefined;

/**
 * Keeps the address up to date, and one entry of history for each Back that it takes to reach
 * home. They are added on the way in, since Chrome skips entries added in answer to Back.
 */
export class BrowserHistory {
  /** How many of the entries behind this one are ours. */
  private depth: number;
  /** At home our entries are left behind, which takes a moment. */
  private isUnwinding = false;
  private showAgain: (() => void) | undefined;

  constructor(
    private readonly window: Window,
    /** What every entry's address holds. */
    private readonly fixed: Address,
    listener: HistoryListener,
  ) {
    this.depth = depthIn(window.history.state) ?? 0;
    window.addEventListener('popstate', ({ state }) => {
      const [before, wasUnwinding] = [this.depth, this.isUnwinding];
      this.depth = this.isFramed ? 0 : (depthIn(state) ?? before + 1);
      this.isUnwinding = false;
      if (wasUnwinding) this.showAgain?.();
      else if (this.depth < before) listener.back();
      // Forward from anywhere but home must not throw a paused run away.
      else if (before > 0 && depthIn(state) !== undefined) this.showAgain?.();
      else listener.open(readAddress(window.location.href));
    });
  }

  /** Call after anything that may have changed either. Home's depth is 0. */
  show(address: Address, wantedDepth: number): void {
    const { history, location } = this.window;
    this.showAgain = () => this.show(address, wantedDepth);
    if (this.isUnwinding) return;
    const href = withAddress(location.href, { ...address, ...this.fixed });
    try {
      // A frame shares its history with its host.
      while (!this.isFramed && this.depth < wantedDepth) {
        if (this.depth === 0) this.replace(withAddress(href, this.fixed));
        history.pushState({ cabinetDepth: this.depth + 1 }, '', href);
        this.depth++;
      }
      this.replace(href);
    } catch {
      // A sandbox may forbid it, and Safari limits its rate. The game needs neither.
    }
    // A browser drops a tab's oldest entries, and going further back than it has does nothing.
    const behind = Math.min(this.depth, history.length - 1);
    this.isUnwinding = wantedDepth === 0 && behind > 0;
    if (this.isUnwinding) history.go(-behind);
  }

  private get isFramed(): boolean {
    return this.window.parent !== this.window;
  }

  private replace(href: string): void {
    const { history, location } = this.window;
    if (href === location.href && depthIn(history.state) === this.depth) return;
    history.replaceState({ cabinetDepth: this.depth }, '', href);
  }
}

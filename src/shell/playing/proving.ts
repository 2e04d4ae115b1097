import type { Proof } from '../../games/editor.ts';
import { seconds } from '../../sim/time.ts';
import type { Desk } from '../desk.ts';
import type { World } from '../page.ts';
import type { Work } from '../runs/recorded-run.ts';

/** The bots wait for a lull in the editing. */
const LULL = seconds(0.4);
/** Milliseconds that they may take of a tick, on average. */
const BUDGET = 4;

/** Has the open track proved behind the editor, at most a slice a tick, starting over after each edit. */
export class Proving {
  private share = 0;
  private wait = 0;
  private code: string | undefined;
  private work: Work<Proof> | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly world: Pick<World, 'stopwatch'>,
  ) {}

  /** From 0, and 1 only once the proof stands. */
  get progress(): number {
    return this.desk.isProved ? 1 : Math.min(this.share, 0.99);
  }

  /** True as the bots finish. */
  tick(): boolean {
    const { desk } = this;
    if (desk.code !== this.code) {
      [this.code, this.share, this.wait] = [desk.code, 0, LULL];
      this.work = desk.isProved ? undefined : desk.prove();
    }
    if (this.wait-- > 0) return false;
    const start = this.world.stopwatch();
    const latest = this.work?.next();
    this.wait = Math.floor((this.world.stopwatch() - start) / BUDGET);
    if (latest?.done) this.work = undefined;
    else this.share = latest?.value ?? this.share;
    return !!latest?.done;
  }
}

// Some drivers list one pad twice. A pad whose first press comes with another's is taken for its
// mirror, and is silent until it presses something alone: then it was a second person after all.
import { PAD } from './pad-buttons.ts';
import type { PadEdge, PadReader } from './pad-reader.ts';

/** How many polls one entry may run ahead of the other. */
const LAG = 6;

interface Dated extends PadEdge {
  readonly poll: number;
}

interface Mirror {
  readonly original: PadReader;
  /** Presses that the original has not made, yet. */
  unmatched: readonly Dated[];
}

function isDown({ state }: PadReader, { button, fromStick }: PadEdge): boolean {
  return (fromStick ? state.flicked : state.held).has(button);
}

/** Two drivers may differ on when a trigger is pulled, and on whether the rest exist. */
function isTelling({ button }: PadEdge): boolean {
  return button !== PAD.leftTrigger && button !== PAD.rightTrigger && button <= PAD.right;
}

export class PadMirrors {
  private poll = 0;
  private readonly mirrors = new Map<PadReader, Mirror>();
  /** The pads that speak for themselves, with their latest presses. */
  private readonly originals = new Map<PadReader, readonly Dated[]>();

  has(pad: PadReader): boolean {
    return this.mirrors.has(pad);
  }

  beginPoll(): void {
    this.poll++;
  }

  forget(pad: PadReader): void {
    this.originals.delete(pad);
    for (const [other, { original }] of this.mirrors) {
      if (other === pad || original === pad) this.mirrors.delete(other);
    }
  }

  /** Those of a pad's new presses that are its own. Every pad must have been read first. */
  ownPresses(pad: PadReader, edges: readonly PadEdge[]): readonly PadEdge[] {
    let own: readonly Dated[] = edges.map((edge) => ({ ...edge, poll: this.poll }));
    if (!this.originals.has(pad) && !this.mirrors.has(pad)) this.suspect(pad, edges);
    const mirror = this.mirrors.get(pad);
    if (mirror) own = this.follow(pad, mirror, own);
    if (own.length > 0) {
      this.originals.set(pad, [...this.latestOf(pad), ...own]);
    }
    return own;
  }

  private latestOf(pad: PadReader): Dated[] {
    return (this.originals.get(pad) ?? []).filter(({ poll }) => this.poll - poll <= LAG);
  }

  private suspect(pad: PadReader, edges: readonly PadEdge[]): void {
    const original = [...this.originals.keys()].find((other) =>
      this.latestOf(other).some(
        (press) =>
          (isDown(other, press) || this.poll - press.poll <= 1) &&
          edges.some((edge) => mayBeSame(pad, edge, other, press)),
      ),
    );
    if (original) this.mirrors.set(pad, { original, unmatched: [] });
  }

  private follow(pad: PadReader, mirror: Mirror, edges: readonly Dated[]): readonly Dated[] {
    const { original } = mirror;
    const { stick, held } = original.state;
    // Any button would match a raw entry's, so a held throttle would silence a second person.
    const stillDown = pad.isStandard === original.isStandard ? [...held] : [];
    const isEchoed = (edge: PadEdge): boolean =>
      (edge.fromStick && (stick.x !== 0 || stick.y !== 0)) ||
      [
        ...this.latestOf(original),
        ...stillDown.map((button) => ({ button, fromStick: false })),
      ].some((press) => mayBeSame(pad, edge, original, press));
    mirror.unmatched = [...mirror.unmatched, ...edges.filter(isTelling)].filter(
      (edge) => !isEchoed(edge),
    );
    const isAlone = (edge: Dated): boolean => this.poll - edge.poll >= LAG || !isDown(pad, edge);
    if (!mirror.unmatched.some(isAlone)) return [];
    this.mirrors.delete(pad);
    return mirror.unmatched;
  }
}

/** A raw entry beside a mapped one may call the same button by any number. */
function mayBeSame(pad: PadReader, edge: PadEdge, other: PadReader, press: PadEdge): boolean {
  if (pad.isStandard !== other.isStandard) return true;
  return edge.button === press.button && edge.fromStick === press.fromStick;
}

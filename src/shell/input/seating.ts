import type { Source } from './party.ts';

/** One at each side of the screen. */
const MAX_TOUCH_SEATS = 2;

function isSame(a: Source | undefined, b: Source | undefined): boolean {
  return a?.device === 'pad' && b?.device === 'pad' ? a.pad === b.pad : a?.device === b?.device;
}

/** Who has taken which seat in the lobby. */
export class Seating {
  readonly party = new Map<number, Source>();
  /** Where each seat's round of choices began, so that it visits them all before the bot. */
  private readonly firstChoice = new Map<number, Source>();

  constructor(private readonly count: number) {}

  /** Takes that seat, or else the first free one. Returns the seat if it was taken. */
  join(source: Source, wanted?: number): number | undefined {
    const free = Array.from({ length: this.count }, (_, seat) => seat).filter(
      (seat) => !this.party.has(seat),
    );
    const seat = free.find((one) => wanted === undefined || one === wanted);
    if (seat === undefined || !this.canTake(source, seat)) return undefined;
    this.party.set(seat, source);
    this.firstChoice.set(seat, source);
    return seat;
  }

  /** Gives a seat its next device, starting with the one in hand and ending with a bot. */
  cycle(seat: number, pads: readonly number[], inHand: Source): void {
    const current = this.party.get(seat);
    if (!current) this.firstChoice.set(seat, inHand);
    const first = this.firstChoice.get(seat);
    const all: Source[] = [
      { device: 'keys' },
      ...pads.map((pad) => ({ device: 'pad' as const, pad })),
      { device: 'touch' },
    ];
    const offered = all
      .filter((source) => this.canTake(source, seat))
      .sort((a, b) => Number(isSame(b, first)) - Number(isSame(a, first)));
    const next = offered[offered.findIndex((source) => isSame(source, current)) + 1];
    if (next) this.party.set(seat, next);
    else this.party.delete(seat);
  }

  /** Frees the seats of pads that have gone. */
  keepPads(connected: readonly number[]): void {
    for (const [seat, source] of this.party) {
      if (source.device === 'pad' && !connected.includes(source.pad)) this.party.delete(seat);
    }
  }

  private canTake(source: Source, seat: number): boolean {
    const rivals = [...this.party].filter(
      ([other, taken]) => other !== seat && isSame(taken, source),
    );
    return (
      source.device === 'keys' || rivals.length < (source.device === 'touch' ? MAX_TOUCH_SEATS : 1)
    );
  }
}

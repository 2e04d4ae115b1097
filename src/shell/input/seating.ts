import { SEATS } from '../../games/kit/seats.ts';
import type { Skill } from '../../sim/skill.ts';
import { ALONE, seatOfPad, type Party, type Source } from './party.ts';

/** One at each side of the screen. */
const MAX_TOUCH_SEATS = 2;

function isSame(a: Source | undefined, b: Source | undefined): boolean {
  return a?.device === 'pad' && b?.device === 'pad' ? a.pad === b.pad : a?.device === b?.device;
}

/** The visit's one party: who has taken which seat, and how good the bots in the others are. */
export class Seating {
  readonly party = new Map<number, Source>();
  bots: Skill = 'regular';
  /** What each seat's pad calls itself. Browsers tell no more about which pad is which. */
  private readonly models = new Map<number, string>();
  /** The seats whose pads have gone, the longest gone first. */
  private readonly awaited = new Set<number>();

  constructor(private count = SEATS.length) {}

  /** The seat that the next pad to be pressed will go to, if its model does not say otherwise. */
  get nextAwaited(): number | undefined {
    return [...this.awaited].find((seat) => this.party.has(seat));
  }

  /** Who would play a mode with this many seats. With nobody seated, it is a lone player. */
  partyFor(count: number): Party {
    const party = new Map([...this.party].filter(([seat]) => seat < count));
    return count > 1 && party.size > 0 ? party : ALONE;
  }

  /** For a lobby with this many seats. */
  resize(count: number): void {
    this.count = count;
    for (const seat of this.party.keys()) if (seat >= count) this.leave(seat);
  }

  /** Takes that seat, or else a free one. Returns the seat if it was taken. */
  join(source: Source, wanted?: number): number | undefined {
    const all = Array.from({ length: this.count }, (_, seat) => seat);
    const preferred = source.device === 'pad' ? [...this.awaited, ...all] : all;
    const seat = preferred.find(
      (one) => one < this.count && !this.party.has(one) && one === (wanted ?? one),
    );
    if (seat === undefined || !this.canTake(source, seat)) return undefined;
    this.sit(seat, source);
    return seat;
  }

  leave(seat: number): void {
    this.party.delete(seat);
    this.awaited.delete(seat);
  }

  canTake(source: Source, seat: number): boolean {
    const rivals = [...this.party].filter(
      ([other, taken]) => other !== seat && isSame(taken, source),
    );
    return (
      source.device === 'keys' || rivals.length < (source.device === 'touch' ? MAX_TOUCH_SEATS : 1)
    );
  }

  /** In the lobby: frees the seats of pads that have gone, and gives those seats. */
  keepPads(connected: readonly number[]): number[] {
    const gone = [...this.party].flatMap(([seat, source]) =>
      source.device === 'pad' && !connected.some((pad) => pad === source.pad) ? [seat] : [],
    );
    for (const seat of gone) {
      this.party.delete(seat);
      this.awaited.add(seat);
    }
    return gone;
  }

  /** Anywhere else a seat waits for its pad. Gives the seats that have just begun to. */
  notePads(modelOf: ReadonlyMap<number, string>): number[] {
    const gone: number[] = [];
    for (const [seat, source] of this.party) {
      if (source.device !== 'pad' || source.pad === undefined) continue;
      const model = modelOf.get(source.pad);
      if (model !== undefined) {
        this.models.set(seat, model);
        continue;
      }
      source.pad = undefined;
      this.awaited.add(seat);
      gone.push(seat);
    }
    return gone;
  }

  /** Gives a pad that has no seat to one that waits for it, and returns that seat. */
  welcomeBack(pad: number, model: string | undefined): number | undefined {
    if (seatOfPad(this.party, pad) !== undefined) return undefined;
    const waiting = [...this.awaited].filter((seat) => this.party.has(seat));
    const seat = waiting.find((one) => this.models.get(one) === model) ?? waiting[0];
    const source = seat === undefined ? undefined : this.party.get(seat);
    if (seat === undefined || source?.device !== 'pad') return undefined;
    source.pad = pad;
    this.awaited.delete(seat);
    return seat;
  }

  private sit(seat: number, source: Source): void {
    this.party.set(seat, source);
    this.awaited.delete(seat);
  }
}

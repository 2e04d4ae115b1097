import { PartyFocus } from './party-focus.ts';
import { isUnplugged, seatOfPad, type Party } from './party.ts';
import { intentOf, isAnyKey, type Press } from './press.ts';

/** Who has said that they are ready. Each person answers with their own controls. */
export class RollCall {
  private readonly ready = new Set<number>();
  private readonly focus = new PartyFocus();

  constructor(
    private readonly party: Party,
    /** Each seat's keys. */
    private readonly keys: readonly (readonly string[])[],
    private readonly onChange: (seat: number) => void,
  ) {}

  get isComplete(): boolean {
    return [...this.party.keys()].every((seat) => this.isReady(seat));
  }

  isReady(seat: number): boolean {
    return this.ready.has(seat);
  }

  /** A lone person can play on anything, but in a party a seat cannot be ready without its pad. */
  set(seat: number, isReady: boolean): void {
    const { party, ready } = this;
    const isAway = !party.has(seat) || (party.size > 1 && isUnplugged(party.get(seat)));
    if (isReady === ready.has(seat) || (isReady && isAway)) return;
    if (isReady) ready.add(seat);
    else ready.delete(seat);
    this.onChange(seat);
  }

  /** True keeps the press from the buttons. */
  hear(press: Press): boolean {
    const [seat, intent] = [this.seatOf(press), intentOf(press)];
    const isMove = this.focus.notice(press);
    if (press.device === 'keys') {
      if (seat === undefined || (isMove && this.isReady(seat))) return false;
      this.set(seat, true);
      return true;
    }
    if (isMove || (intent === 'confirm' && this.focus.isMovedBy(press.pad))) return false;
    if (seat === undefined) return true;
    // One person's B must not take everyone back.
    if (intent === 'back' && this.party.size === 1 && !this.isReady(seat)) return false;
    this.set(seat, intent !== 'back');
    return true;
  }

  private seatOf(press: Press): number | undefined {
    const { party } = this;
    if (party.size === 1)
      return press.device === 'pad' || isAnyKey(press)
        ? [...party.keys()][0]
        : this.seatOfKey(press.code);
    return press.device === 'pad' ? seatOfPad(party, press.pad) : this.seatOfKey(press.code);
  }

  private seatOfKey(code: string): number | undefined {
    const seat = this.keys.findIndex((codes) => codes.includes(code));
    return this.party.get(seat)?.device === 'keys' ? seat : undefined;
  }
}

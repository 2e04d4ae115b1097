import type { PadPress } from '../../framework/input/gamepads.ts';
import type { KeyPress } from '../../framework/input/keyboard.ts';
import { seatName } from '../../games/kit/party/tags.ts';
import type { Uses } from '../services.ts';
import { PartyFocus } from './party-focus.ts';
import { seatOfPad, type Source } from './party.ts';
import { intentOf, type Press } from './press.ts';
import type { Seating } from './seating.ts';

export interface DoorHost {
  /** Each seat's keys. */
  readonly keys: readonly (readonly string[])[];
  readonly hasNoBots?: boolean;
  onChange(seat: number): void;
  start(): void;
}

/** What each device does in the lobby. Nobody is seated unasked, and nobody is refused in silence. */
export class PartyDoor {
  private readonly focus = new PartyFocus();
  private readonly told = new Set<string>();

  constructor(
    private readonly services: Uses<'ui' | 'input'>,
    private readonly seating: Seating,
    private readonly host: DoorHost,
  ) {}

  /** Whoever opens an empty lobby by pad or touch is in. Enter or a mouse says nothing of which keys. */
  open(): void {
    const { seating } = this;
    seating.resize(this.host.keys.length);
    this.dropUnplugged();
    if (seating.party.size === 0 && this.inHand.device !== 'keys') seating.join(this.inHand);
  }

  /** For a notice that makes sense only in the lobby. */
  tell(text: string): void {
    this.told.add(text);
    this.services.ui.notify(text);
  }

  close(): void {
    for (const text of this.told) this.services.ui.dismiss(text);
  }

  dropUnplugged(): void {
    const { ui } = this.services;
    for (const seat of this.seating.keepPads(this.pads)) {
      const name = seatName(seat, ui.t);
      this.tell(
        this.host.hasNoBots
          ? ui.t('A gamepad was unplugged.')
          : ui.t("{name}'s gamepad is unplugged, so a bot has that seat.", { name }),
      );
    }
  }

  /** True keeps the press from the buttons. */
  hear(press: Press): boolean {
    return press.device === 'pad' ? this.hearPad(press) : this.hearKey(press);
  }

  /** A seat's button frees it if it is taken, and else gives it to the device in hand. */
  toggle(seat: number): void {
    const { seating, inHand } = this;
    const { ui, input } = this.services;
    this.focusOnStart();
    if (seating.party.has(seat)) {
      seating.leave(seat);
      this.host.onChange(seat);
    } else if (inHand.device === 'touch' && !seating.canTake(inHand, seat)) {
      this.tell(ui.t('Two can share the touch screen. Others need keys or a gamepad.'));
    } else {
      const former = inHand.device === 'pad' ? seatOfPad(seating.party, input.pad) : undefined;
      if (former !== undefined) seating.leave(former);
      this.admit(inHand, seat);
    }
  }

  /** So that Enter means Start, and a pad's next A presses nothing. */
  focusOnStart(): void {
    this.focus.forget();
    this.services.input.focus('play');
  }

  private get pads(): number[] {
    return [...this.services.input.gamepads.states.keys()];
  }

  private get inHand(): Source {
    const { device, pad } = this.services.input;
    return device === 'pad' ? { device, pad } : { device };
  }

  /** One arrow alone moves focus, so it takes two held at once to mean joining. */
  private hearKey(press: KeyPress): boolean {
    const { ui, input } = this.services;
    const seat = this.host.keys.findIndex((codes) => codes.includes(press.code));
    const isChord =
      (this.host.keys[seat] ?? []).filter((code) => input.keyboard.held.has(code)).length > 1;
    const isMove = this.focus.notice(press);
    const sitter = this.seating.party.get(seat);
    // Once the arrows are somebody's controls, trying them out must leave Enter meaning Start.
    if (seat < 0 || (isMove && !isChord && sitter?.device !== 'keys')) return false;
    const name = seatName(seat, ui.t);
    if (!sitter) {
      this.admit({ device: 'keys' }, seat);
      if (isMove)
        this.tell(ui.t("The arrows are now {name}'s. Tab moves between buttons.", { name }));
    } else if (sitter.device !== 'keys') {
      this.tell(ui.t("{name} is taken. Try a free seat's keys.", { name }));
    }
    if (isMove) this.focusOnStart();
    return true;
  }

  private hearPad(press: PadPress): boolean {
    const { seating, focus, host } = this;
    const { ui } = this.services;
    const [seat, intent] = [seatOfPad(seating.party, press.pad), intentOf(press)];
    if (intent === 'back') {
      if (seat === undefined) return seating.party.size > 0;
      seating.leave(seat);
      host.onChange(seat);
    } else if (seat === undefined && seating.party.size < host.keys.length) {
      this.admit({ device: 'pad', pad: press.pad });
    } else if (focus.notice(press) || (intent === 'confirm' && focus.isMovedBy(press.pad))) {
      return false;
    } else if (seat === undefined) {
      this.tell(ui.t('Every seat is taken. Press a seat to free it.'));
    } else if (intent === 'pause') {
      host.start();
    } else if (intent === 'confirm') {
      this.tell(ui.t('Press Start on your gamepad once everyone is in. B leaves.'));
    }
    return true;
  }

  private admit(source: Source, wanted?: number): void {
    const seat = this.seating.join(source, wanted);
    this.focusOnStart();
    if (seat !== undefined) this.host.onChange(seat);
  }
}

// When a party's round ends or pauses, somebody is always still playing. So the screen that comes up
// hears a device only once it has been let alone for a moment.
import type { Button } from '../../framework/buttons.ts';
import { PAD } from '../../framework/input/pad-buttons.ts';
import { seconds } from '../../sim/time.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { PartyFocus } from './party-focus.ts';
import { seatOfPad, type Party } from './party.ts';
import { intentOf } from './press.ts';

const LULL_TICKS = seconds(0.6);
/** Steering comes in bursts, with gaps that are longer than a lull. */
const STEERING_TICKS = seconds(1.5);

/** Which devices have had their lull. One that has is heard for good. */
class Lulls<Device> {
  age = 0;
  private readonly usedAt = new Map<Device, number>();

  isHeard(device: Device): boolean {
    return this.age - (this.usedAt.get(device) ?? 0) >= LULL_TICKS;
  }

  noteUse(device: Device): void {
    if (!this.isHeard(device)) this.usedAt.set(device, this.age);
  }

  trust(device: Device): void {
    this.usedAt.set(device, -Infinity);
  }
}

/** A pad plays with the buttons that also work a menu. Whoever presses Start has stopped playing. */
export function padsAfterLull({ input }: Uses<'input'>, screen: Screen): Screen {
  const pads = new Lulls<number>();
  return {
    ...screen,
    onPress(press) {
      if (press.device === 'pad' && press.button !== PAD.start) {
        pads.noteUse(press.pad);
        if (!pads.isHeard(press.pad)) return true;
      }
      return screen.onPress?.(press) ?? false;
    },
    tick() {
      for (const [pad, { held, stick }] of input.gamepads.states) {
        if (held.has(PAD.start)) pads.trust(pad);
        else if (held.size > 0 || stick.x || stick.y) pads.noteUse(pad);
      }
      pads.age++;
      screen.tick?.();
    },
  };
}

/** After a round, thumbs wait as pads do. Letters are never heard, since they are people's controls. */
export function afterLull(services: Uses<'input'>, screen: Screen): Screen {
  const thumbs = new Lulls<'touch'>();
  const guarded = (button: Button): Button => ({
    ...button,
    activate(at) {
      if (!at || thumbs.isHeard('touch')) button.activate(at);
    },
  });
  return padsAfterLull(services, {
    ...screen,
    onPress(press) {
      const isLetter = press.device === 'keys' && press.letter !== '' && intentOf(press) !== 'mute';
      return thumbs.age < LULL_TICKS || isLetter || (screen.onPress?.(press) ?? false);
    },
    onTouch() {
      if (services.input.device === 'touch') thumbs.noteUse('touch');
    },
    tick() {
      thumbs.age++;
      screen.tick?.();
    },
    buttons: () => screen.buttons().map(guarded),
  });
}

/**
 * Between a cup's rounds. Late steering moves no focus, a pad's A means the main button unless that
 * pad chose another, and a pad without a seat decides nothing for a party.
 */
export function betweenRounds(
  services: Uses<'ui' | 'input'>,
  party: Party,
  screen: Screen,
): Screen {
  const { ui, input } = services;
  const focus = new PartyFocus();
  let age = 0;
  return afterLull(services, {
    ...screen,
    onPress(press) {
      const isPad = press.device === 'pad';
      if (isPad && party.size > 1 && seatOfPad(party, press.pad) === undefined) {
        ui.notify(ui.t('To join in, ask someone to press Players.'));
        return true;
      }
      if (focus.notice(press)) return age < STEERING_TICKS;
      if (isPad && intentOf(press) === 'confirm' && !focus.isMovedBy(press.pad)) {
        input.focus(screen.focus);
      }
      return screen.onPress?.(press) ?? false;
    },
    tick() {
      age++;
      screen.tick?.();
    },
  });
}

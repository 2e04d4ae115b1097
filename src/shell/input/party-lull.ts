import type { Button } from '../../framework/buttons.ts';
import { seconds } from '../../sim/time.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { intentOf, type Press } from './press.ts';

/** Hands that have been still for this long have stopped playing. */
const LULL_TICKS = seconds(0.6);

/**
 * Guards the screen after a party's round, where somebody is always still playing. Each pad, and the
 * touch screen, is heard only once it has been let alone for a moment. Letters are never heard, since
 * they are people's controls.
 */
export function afterLull({ input }: Uses<'input'>, screen: Screen): Screen {
  /** When each was last in use. One that has had its lull is not noted again. */
  const usedAt = new Map<number | 'touch', number>();
  let age = 0;
  const isHeard = (device: number | 'touch'): boolean =>
    age - (usedAt.get(device) ?? 0) >= LULL_TICKS;

  function note(device: number | 'touch'): void {
    if (!isHeard(device)) usedAt.set(device, age);
  }

  function isStray(press: Press): boolean {
    if (age < LULL_TICKS) return true;
    if (press.device === 'keys') return press.letter !== '' && intentOf(press) !== 'mute';
    return intentOf(press) !== 'pause' && !isHeard(press.pad);
  }

  const guarded = (button: Button): Button => ({
    ...button,
    activate(at) {
      if (!at || isHeard('touch')) button.activate(at);
    },
  });

  return {
    ...screen,
    onPress(press) {
      if (press.device === 'pad') note(press.pad);
      return isStray(press) || (screen.onPress?.(press) ?? false);
    },
    onTouch() {
      if (input.device === 'touch') note('touch');
    },
    tick() {
      for (const [pad, { held, stick }] of input.gamepads.states) {
        if (held.size > 0 || stick.x || stick.y) note(pad);
      }
      age++;
      screen.tick?.();
    },
    buttons: () => screen.buttons().map(guarded),
  };
}

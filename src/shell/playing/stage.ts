import { SILENCE, type Sound } from '../../framework/audio/sound.ts';
import { keyCapIn } from '../../framework/input/key-names.ts';
import type { Viewport } from '../../framework/viewport.ts';
import type { Game, Setup } from '../../games/game.ts';
import type { Run } from '../../games/run.ts';
import { controlsOf } from '../../games/setup.ts';
import type { Paint, Stage, View } from '../../games/view.ts';
import { boundActions, SOLO } from '../input/bindings.ts';
import type { Players } from '../input/players.ts';
import type { Uses } from '../services.ts';

export type StageServices = Uses<'ui' | 'input' | 'store' | 'page'>;

export interface Staging {
  readonly game: Game;
  readonly setup: Setup;
  readonly role: Stage['role'];
  /** Where to draw; the cabinet's own canvas unless given. */
  readonly surface?: { readonly paint: Paint; readonly viewport: Viewport };
  readonly players?: Players;
  readonly best?: number;
  readonly isWaiting?: () => boolean;
  readonly isSilent?: () => boolean;
}

export function createStage({ ui, input, store, page }: StageServices, staging: Staging): Stage {
  const { game, setup, role, surface = ui, players, best } = staging;
  const controls = controlsOf(game, setup.mode);
  const soloActions = boundActions({ game, controls, layout: SOLO }, store.save);
  const sound = (): Sound => (role === 'attract' || staging.isSilent?.() ? SILENCE : ui.sound);
  return {
    role,
    best,
    paint: surface.paint,
    t: ui.t,
    sound: {
      play: (effect, variation) => sound().play(effect, variation),
      hum: (id, hum) => sound().hum(id, hum),
    },
    get viewport() {
      return surface.viewport;
    },
    get waiting() {
      return staging.isWaiting?.() ?? false;
    },
    get calm() {
      return ui.calm;
    },
    get leftHanded() {
      return store.settings.leftHanded;
    },
    get touchSeats() {
      return players?.touchSeats ?? [];
    },
    binding(id, index) {
      const seat = players?.seats.get(index ?? players.firstSeat);
      const action = (seat?.actions ?? soloActions).find((candidate) => candidate.id === id);
      const key = keyCapIn(ui.t, input.keyboard.labels.of(action?.keys[0] ?? ''));
      return { device: seat?.device ?? input.device, key, pad: action?.pad[0] ?? 0 };
    },
    announce(text) {
      if (role === 'play' && !staging.isSilent?.()) ui.announce(text);
    },
    vibrate(milliseconds) {
      if (!players || !store.settings.vibration || staging.isSilent?.()) return;
      const { navigator } = page.window;
      if (players.touchSeats.length > 0) (navigator as Partial<Navigator>).vibrate?.(milliseconds);
      if (input.device === 'pad')
        input.gamepads.rumble(milliseconds, (pad) => players.hearsPad(pad));
    },
  };
}

/** One tick of a run, shown. Once the run is over the view plays on by itself. */
export function stepInView(run: Run, view: View): void {
  for (const event of run.step()) view.onEvent(event, run.state);
  view.tick(run.state);
}

import { SILENCE } from '../framework/audio/sound.ts';
import { ENGLISH } from '../framework/language.ts';
import type { Viewport } from '../framework/viewport.ts';
import type { Game } from '../games/game.ts';
import type { Run } from '../games/run.ts';
import type { Paint, Stage, View } from '../games/view.ts';
import type { Cabinet } from './cabinet.ts';
import { boundActions, SOLO } from './input/bindings.ts';
import type { Players } from './input/players.ts';

export interface Staging {
  readonly role: Stage['role'];
  /** Where to draw; the cabinet's own canvas unless given. */
  readonly surface?: { readonly paint: Paint; readonly viewport: Viewport };
  readonly players?: Players;
  readonly best?: number;
}

export function createStage(cabinet: Cabinet, game: Game, staging: Staging): Stage {
  const { role, surface = cabinet, players, best } = staging;
  const { input, store } = cabinet;
  const soloActions = boundActions(game, SOLO, store.save);
  return {
    role,
    best,
    t: ENGLISH,
    waiting: false,
    paint: surface.paint,
    sound: role === 'attract' ? SILENCE : cabinet.sound,
    get viewport() {
      return surface.viewport;
    },
    get calm() {
      return cabinet.calm;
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
      const key = input.keyboard.labels.of(action?.keys[0] ?? '');
      return { device: seat?.device ?? input.device, key, pad: action?.pad[0] ?? 0 };
    },
    announce(text) {
      if (role === 'play') cabinet.announce(text);
    },
    vibrate(milliseconds) {
      if (!players || !store.settings.vibration) return;
      const { navigator } = cabinet.page.window;
      if (players.touchSeats.length > 0) (navigator as Partial<Navigator>).vibrate?.(milliseconds);
      if (input.device === 'pad')
        input.gamepads.rumble(milliseconds, (pad) => players.hearsPad(pad));
    },
  };
}

/** One tick of a run, shown. Once the run is over the view plays on by itself. */
export function stepInView(run: Run, view: View, ghost?: Run): void {
  const isLive = !run.outcome;
  for (const event of run.step()) view.onEvent(event, run.state);
  if (isLive) ghost?.step();
  view.tick(run.state, ghostState(ghost));
}

export function ghostState(ghost: Run | undefined): unknown {
  return ghost?.outcome ? undefined : ghost?.state;
}

// Bundled and run in a page, which has the Web Audio that Node lacks.
import atlas from '../../atlas.json';
import { readAtlas } from '../../src/framework/atlas.ts';
import { Mixer } from '../../src/framework/audio/mixer.ts';
import { ENGLISH } from '../../src/framework/language.ts';
import { Painter } from '../../src/framework/painter.ts';
import { createLayers } from '../../src/framework/layers.ts';
import { measureViewport } from '../../src/framework/viewport.ts';
import type { Game } from '../../src/games/game.ts';
import { GAMES } from '../../src/games/list.ts';
import { Run, withBots } from '../../src/games/run.ts';
import { createSetup } from '../../src/games/setup.ts';
import type { Stage } from '../../src/games/view.ts';
import { DEFAULT_SETTINGS } from '../../src/shell/save/settings.ts';
import { MENU_TUNE } from '../../src/shell/sounds.ts';
import { stepInView } from '../../src/shell/playing/stage.ts';
import { seconds, TICKS_PER_SECOND } from '../../src/sim/time.ts';

const RATE = 44_100;
const SECONDS = 40;

export interface Levels {
  readonly peak: number;
  readonly rms: number;
}

/** A view that is heard and never drawn. */
function stageFor(sound: Mixer): Stage {
  const canvas = document.createElement('canvas');
  const ctx = canvas.getContext('2d');
  if (!ctx) throw new Error('There is no 2D canvas.');
  return {
    paint: new Painter(ctx, {
      atlas: readAtlas(atlas),
      sheet: canvas,
      layers: createLayers(() => ctx),
    }),
    viewport: measureViewport(960, 540, 1),
    sound,
    t: ENGLISH,
    role: 'play',
    waiting: false,
    calm: false,
    leftHanded: false,
    touchSeats: [],
    best: undefined,
    binding: () => ({ device: 'keys', key: '', pad: 0 }),
    announce: () => undefined,
    vibrate: () => undefined,
  };
}

/** The novice plays, run after run, since it makes the most noise. */
function* ticksOf(game: Game, stage: Stage): Generator<void, never> {
  for (let seed = 1; ; seed++) {
    const setup = createSetup(game, { seed });
    const run = new Run(game, setup, withBots(game, setup, 'novice'));
    const view = game.createView(stage, setup, run.state);
    for (let ending = game.endingTicks; ending > 0; ending -= run.outcome ? 1 : 0) {
      stepInView(run, view);
      yield;
    }
  }
}

async function render(game: Game | undefined, music: number, effects: number): Promise<Levels> {
  const context = new OfflineAudioContext(2, RATE * SECONDS, RATE);
  const mixer = new Mixer(context);
  const play = game && effects > 0 ? ticksOf(game, stageFor(mixer)) : undefined;
  mixer.setVolumes(music / 100, effects / 100);
  // Stopping at every tick keeps the graph as small as it is in play.
  for (let tick = 0; tick < seconds(SECONDS) - 1; tick++) {
    void context.suspend(tick / TICKS_PER_SECOND).then(() => {
      mixer.update(music > 0 ? (game?.tune ?? MENU_TUNE) : undefined);
      play?.next();
      return context.resume();
    });
  }
  const buffer = await context.startRendering();
  let [peak, energy] = [0, 0];
  for (const channel of [0, 1]) {
    for (const sample of buffer.getChannelData(channel)) {
      peak = Math.max(peak, Math.abs(sample));
      energy += sample * sample;
    }
  }
  return { peak, rms: Math.sqrt(energy / (2 * buffer.length)) };
}

/** `id` is a game's, or anything else for the menu. */
export async function measure(
  id: string,
): Promise<Record<'music' | 'effects' | 'loudest', Levels>> {
  const game = GAMES.find((candidate) => candidate.id === id);
  return {
    music: await render(game, DEFAULT_SETTINGS.music, 0),
    effects: await render(game, 0, DEFAULT_SETTINGS.effects),
    loudest: await render(game, 100, 100),
  };
}

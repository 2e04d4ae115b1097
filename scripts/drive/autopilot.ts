// Bundled and run in the page, where a bot can work the keys many times faster than from outside.
import { GAMES } from '../../src/games/list.ts';
import { heldActions } from './bot-hands.ts';
import { isBusy } from './scenes.ts';

type Stroke = readonly [type: 'keydown' | 'keyup', code: string];

/** The keys that were worked before each frame, and the frame at which the scene began. */
export interface Flight {
  readonly frames: readonly (readonly Stroke[])[];
  readonly sceneAt: number;
}

const GIVE_UP_FRAMES = 20_000;

function showFrame(strokes: readonly Stroke[]): void {
  for (const [type, code] of strokes) window.dispatchEvent(new KeyboardEvent(type, { code }));
  window.fakes.ticks(1);
}

/** The expert plays the current run to its busy scene and `more` frames on, if it gets so far. */
export function fly(more: number): Flight | undefined {
  let now = window.cabinet?.snapshot();
  const game = GAMES.find(({ id }) => id === now?.game);
  if (!game) throw new Error('No game is being played.');
  const { actions } = game.controls;
  const bot = game.createBot('expert', now?.seed ?? 0, 0);
  const frames: Stroke[][] = [];
  let held: string[] = [];
  let sceneAt = Infinity;
  return window.fakes.unseen(() => {
    while (now && !now.outcome && frames.length < GIVE_UP_FRAMES) {
      if (isBusy(game.id, now.state, now.tick)) sceneAt = Math.min(sceneAt, frames.length);
      if (frames.length >= sceneAt + more) return { frames, sceneAt };
      const command = bot(now.state);
      const pressed = actions[command.press]?.keys.slice(0, 1) ?? [];
      const wanted = [
        ...heldActions(actions, command).flatMap(({ keys }) => keys.slice(0, 1)),
        ...pressed,
      ];
      const kept = held.filter((code) => wanted.includes(code) && !pressed.includes(code));
      const strokes = [
        ...held.filter((code) => !kept.includes(code)).map((code): Stroke => ['keyup', code]),
        ...[...new Set(wanted)]
          .filter((code) => !kept.includes(code))
          .map((code): Stroke => ['keydown', code]),
      ];
      held = wanted;
      frames.push(strokes);
      showFrame(strokes);
      now = window.cabinet?.snapshot();
    }
    return undefined;
  });
}

export function skip(frames: Flight['frames']): void {
  window.fakes.unseen(() => frames.forEach(showFrame));
}

/** Shows frames at the display's own pace, and returns how many milliseconds that took. */
export async function show(frames: Flight['frames']): Promise<number> {
  const start = await new Promise<number>(window.fakes.realFrame);
  let end = start;
  for (const strokes of frames) {
    showFrame(strokes);
    end = await new Promise<number>(window.fakes.realFrame);
  }
  return end - start;
}

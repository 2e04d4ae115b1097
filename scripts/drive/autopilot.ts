// Bundled and run in the page, where a bot can work the keys many times faster than from outside.
import { GAMES } from '../../src/games/list.ts';
import { controlsOf } from '../../src/games/setup.ts';
import { IDLE } from '../../src/sim/command.ts';
import { heldActions } from './bot-hands.ts';
import { isBusy } from './scenes.ts';

type Stroke = readonly [type: 'keydown' | 'keyup', code: string];

/** The keys that were worked before each frame, and the frame at which the scene began. */
export interface Flight {
  readonly frames: readonly (readonly Stroke[])[];
  readonly sceneAt: number;
  /** The frame at which the second level began, in a game that has levels. */
  readonly levelAt: number | undefined;
}

const GIVE_UP_FRAMES = 20_000;

function levelOf(state: unknown): number | undefined {
  const { level, chase } = state as { level?: number; chase?: number };
  return level ?? chase;
}

function showFrame(strokes: readonly Stroke[]): void {
  for (const [type, code] of strokes) window.dispatchEvent(new KeyboardEvent(type, { code }));
  window.fakes.ticks(1);
}

/** The expert at the keys of the current run: it gives the strokes for each state, or lets go. */
function createPilot(): (state: unknown, isLettingGo?: boolean) => Stroke[] {
  const now = window.cabinet?.snapshot();
  const game = GAMES.find(({ id }) => id === now?.game);
  if (!game) throw new Error('No game is being played.');
  const { actions } = controlsOf(game, now?.mode ?? undefined);
  const bot = game.createBot('expert', now?.seed ?? 0, 0);
  let held: string[] = [];
  return (state, isLettingGo) => {
    const command = isLettingGo ? IDLE : bot(state);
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
    return strokes;
  };
}

/** The expert plays the current run to its busy scene and `more` frames on, if it gets so far. */
export function fly(more: number, isScene = isBusy): Flight | undefined {
  let now = window.cabinet?.snapshot();
  const pilot = createPilot();
  const frames: Stroke[][] = [];
  const firstLevel = levelOf(now?.state);
  let sceneAt = Infinity;
  let levelAt: number | undefined;
  return window.fakes.unseen(() => {
    while (now && !now.outcome && frames.length < GIVE_UP_FRAMES) {
      if (levelOf(now.state) !== firstLevel) levelAt ??= frames.length;
      if (isScene(now.game ?? '', now.state, now.tick)) sceneAt = Math.min(sceneAt, frames.length);
      if (frames.length >= sceneAt + more) return { frames, sceneAt, levelAt };
      const strokes = pilot(now.state);
      frames.push(strokes);
      showFrame(strokes);
      now = window.cabinet?.snapshot();
    }
    return undefined;
  });
}

/** The expert plays the current run, undrawn, for up to this many frames, and then lets go. */
export function playFor(frames: number): void {
  const pilot = createPilot();
  window.fakes.unseen(() => {
    let now = window.cabinet?.snapshot();
    for (let frame = 0; frame < frames && !now?.outcome; frame++) {
      showFrame(pilot(now?.state));
      now = window.cabinet?.snapshot();
    }
    showFrame(pilot(now?.state, true));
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

import { COLOR, MIN_TARGET } from '../../framework/theme.ts';
import { formatClock } from '../../games/kit/format.ts';
import { drawMeter } from '../../games/kit/hud.ts';
import { Run } from '../../games/run.ts';
import type { SpriteName, View } from '../../games/view.ts';
import { cycle } from '../../sim/list.ts';
import { seconds } from '../../sim/time.ts';
import type { Cabinet } from '../cabinet.ts';
import { intentOf } from '../input/press.ts';
import { FULL_SPEED } from '../save/settings.ts';
import type { Screen } from '../screen.ts';
import { speedMark } from '../sharing/lines.ts';
import { createStage, stepInView } from '../stage.ts';
import { bodyOf, inRow, middleOf, strip, type Placeable } from '../ui/layout.ts';
import { button } from '../ui/widgets.ts';
import type { Finished } from './play.ts';

const SPEEDS = [1, 2, 4, 0.5];
const LAST_MOMENTS = seconds(5);

/** A finished run again, rebuilt from its commands. It has no `Attempt`, so it sets no records. */
export function replayScreen(
  cabinet: Cabinet,
  { attempt, run: original, recording }: Finished,
): Screen {
  const { game, setup, limitTicks } = original;
  const stage = createStage(cabinet, game, { role: 'replay' });
  let speed = 1;
  let isPlaying = true;
  let endingTicks = 0;

  function startAt(tick: number): { run: Run; view: View } {
    const run = new Run(game, setup, recording.play, limitTicks);
    while (run.tick < tick && !run.outcome) run.step();
    [isPlaying, endingTicks] = [true, 0];
    return { run, view: game.createView(stage, setup, run.state) };
  }
  let shown = startAt(0);

  function togglePlaying(): void {
    if (endingTicks >= game.endingTicks) shown = startAt(0);
    else isPlaying = !isPlaying;
  }

  const back = (): void => cabinet.screens.pop();
  const item =
    (id: string, label: string, icon: SpriteName, activate: () => void): Placeable =>
    (rect) =>
      button(cabinet, { id, label, icon, rect, activate });
  const bar = (): ReturnType<typeof bodyOf> => {
    const body = bodyOf(cabinet.viewport);
    return middleOf(strip(body, body.h - MIN_TARGET, MIN_TARGET), 460);
  };

  return {
    name: 'replay',
    spoken: 'Replay.',
    focus: 'replay-pause',
    get speed() {
      return speed;
    },
    get still() {
      return !isPlaying;
    },
    get subject() {
      return { game, setup, run: shown.run };
    },
    back,
    onInterrupt() {
      isPlaying = false;
    },
    onPress(press) {
      const isPause = intentOf(press) === 'pause';
      if (isPause) togglePlaying();
      return isPause;
    },
    tick() {
      if (!isPlaying) return;
      stepInView(shown.run, shown.view);
      if (shown.run.outcome && ++endingTicks >= game.endingTicks) isPlaying = false;
      cabinet.redraw();
    },
    draw(alpha) {
      const { run, view } = shown;
      const meter = strip(bar(), -18, 12);
      view.draw(run.state, isPlaying ? alpha : 1);
      drawMeter(cabinet.paint, meter, run.tick / original.tick, COLOR.red);
      const time = `${formatClock(run.tick, 0)} / ${formatClock(original.tick, 0)}`;
      const caption =
        attempt.speed === FULL_SPEED ? 'Replay' : `Replay, played${speedMark(attempt.speed)}`;
      cabinet.paint.text(caption, meter.x, meter.y - 16, { size: 20, align: 'left' });
      cabinet.paint.text(time, meter.x + meter.w, meter.y - 16, { size: 20, align: 'right' });
    },
    buttons: () =>
      inRow(bar(), [
        item(
          'replay-pause',
          isPlaying ? 'Pause' : 'Play',
          isPlaying ? 'ui/pause' : 'ui/play',
          togglePlaying,
        ),
        item('replay-speed', `Speed ×${speed}`, 'ui/fast', () => (speed = cycle(SPEEDS, speed))),
        item(
          'replay-end',
          'Last 5 s',
          'ui/skip',
          () => (shown = startAt(original.tick - LAST_MOMENTS)),
        ),
        item('back', 'Back', 'ui/back', back),
      ]),
  };
}

import { centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TARGET, MIN_TEXT } from '../../framework/theme.ts';
import type { Viewport } from '../../framework/viewport.ts';
import { formatClock } from '../../games/kit/format.ts';
import { drawMeter } from '../../games/kit/hud.ts';
import { Run } from '../../games/run.ts';
import { hostCorner, type View } from '../../games/view.ts';
import { cycle } from '../../sim/list.ts';
import { seconds } from '../../sim/time.ts';
import type { Cabinet } from '../cabinet.ts';
import { intentOf } from '../input/press.ts';
import { FULL_SPEED } from '../save/settings.ts';
import type { Screen } from '../screen.ts';
import { createStage, stepInView } from '../stage.ts';
import { inColumns, inRow, strip } from '../ui/layout.ts';
import { iconButton } from '../ui/widgets.ts';
import type { Finished } from './play.ts';

const SPEEDS = [1, 2, 4, 0.5];
const LAST_MOMENTS = seconds(5);
const DECK = 112;

/** The controls take the end of the long side, so that they cover none of the game. */
function split(whole: Viewport): { game: Viewport; deck: Rect; clock: Rect; buttons: Rect } {
  const { safe, width, height } = whole;
  const corner = hostCorner(whole);
  if (whole.upright) {
    const y = safe.y + safe.h - DECK;
    return {
      game: { ...whole, height: y, safe: { ...safe, h: safe.h - DECK - 12 } },
      deck: { x: 0, y, w: width, h: height - y },
      clock: { ...safe, y: y + 4, h: 36 },
      buttons: { ...safe, y: y + DECK - MIN_TARGET, w: corner.x - safe.x, h: MIN_TARGET },
    };
  }
  const x = safe.x + safe.w - DECK;
  const column = { ...safe, x: x + 10, w: DECK - 10 };
  return {
    game: { ...whole, width: x, safe: { ...safe, w: safe.w - DECK - 12 } },
    deck: { x, y: 0, w: width - x, h: height },
    clock: strip(column, 30, 36),
    buttons: strip(column, 80, corner.y - safe.y - 80),
  };
}

/** A finished run again, rebuilt from its commands. Nothing here can set a record. */
export function replayScreen(cabinet: Cabinet, finished: Finished): Screen {
  const { paint } = cabinet;
  const { attempt, run: original, recording } = finished;
  const { game, setup, limitTicks } = original;
  const surface = {
    paint,
    get viewport() {
      return split(cabinet.viewport).game;
    },
  };
  const stage = createStage(cabinet, game, { role: 'replay', surface });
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
    if (shown.run.outcome && !isPlaying) shown = startAt(0);
    else isPlaying = !isPlaying;
  }

  const back = (): void => cabinet.screens.pop();

  function drawDeck(): void {
    const { deck, clock } = split(cabinet.viewport);
    const { upright } = cabinet.viewport;
    const name = attempt.speed === FULL_SPEED ? 'Replay' : `Run at ${attempt.speed}%`;
    const time = `${formatClock(shown.run.tick, 0)} / ${formatClock(original.tick, 0)}`;
    const style = { size: MIN_TEXT, plain: true, maxWidth: clock.w };
    const { x } = centreOf(clock);
    paint.fill(deck, COLOR.night);
    paint.text(name, upright ? clock.x + 50 : x, clock.y + (upright ? 12 : -14), {
      ...style,
      color: COLOR.gold,
    });
    paint.text(time, x, clock.y + 12, style);
    drawMeter(paint, inset(strip(clock, 24, 12), 2, 0), shown.run.tick / original.tick, COLOR.red);
  }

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
      shown.view.draw(shown.run.state, isPlaying ? alpha : 1);
      drawDeck();
    },
    buttons() {
      const [label, icon] = isPlaying
        ? (['Pause', 'ui/pause'] as const)
        : (['Play', 'ui/play'] as const);
      const items = [
        iconButton(cabinet, ['replay-pause', label, icon], togglePlaying),
        iconButton(cabinet, ['replay-speed', `Speed ×${speed}`, 'ui/fast'], () => {
          speed = cycle(SPEEDS, speed);
        }),
        iconButton(cabinet, ['replay-end', 'Last 5 s', 'ui/skip'], () => {
          shown = startAt(original.tick - LAST_MOMENTS);
        }),
        iconButton(cabinet, ['back', 'Back', 'ui/back'], back),
      ];
      const { buttons } = split(cabinet.viewport);
      return cabinet.viewport.upright ? inRow(buttons, items) : inColumns(buttons, 1, items);
    },
  };
}

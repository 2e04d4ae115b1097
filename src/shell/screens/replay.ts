import { centreOf, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import { wholeOf } from '../../framework/viewport.ts';
import { formatClock, formatScore } from '../../games/kit/format.ts';
import { Playback } from '../playing/playback.ts';
import type { StageServices } from '../playing/stage.ts';
import { scaleOf } from '../runs/ranking.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import { FULL_SPEED } from '../save/settings.ts';
import type { Screen } from '../screen.ts';
import { drawInputLights } from '../ui/input-lights.ts';
import { ReplayDeck } from '../ui/replay-deck.ts';
import { replayLayout } from '../ui/replay-layout.ts';
import type { Ui } from '../ui/ui.ts';

interface Props {
  readonly played: RecordedRun;
  /** The record that stood when it was played. */
  readonly best?: number;
  readonly back: () => void;
}

export function replayScreen(services: StageServices, { played, best, back }: Props): Screen {
  const { ui, input } = services;
  const { game, setup } = played.tape;
  const surface = {
    paint: ui.paint,
    get viewport() {
      return replayLayout(ui.viewport).game;
    },
  };
  const playback = new Playback(services, played, { surface, best });
  const deck = new ReplayDeck(ui, playback, back);
  const isMoving = (): boolean => playback.isPlaying && !input.buttons.isDown('replay-timeline');

  return {
    name: 'replay',
    spoken: ui.t('Replay.'),
    focus: 'replay-timeline',
    tune: game.tune,
    get speed() {
      return deck.speed;
    },
    get still() {
      return !isMoving();
    },
    get subject() {
      return { game, setup, run: playback.run };
    },
    back,
    onInterrupt() {
      playback.isPlaying = false;
    },
    onPress: (press) => deck.hear(press),
    tick() {
      if (!isMoving()) return;
      playback.tick();
      if (!playback.isPlaying) ui.announce(ui.t('Score {score}', { score: scoreOf(ui, playback) }));
      ui.redraw();
    },
    draw(alpha) {
      const { paint, viewport } = ui;
      const layout = replayLayout(viewport);
      paint.fill(wholeOf(viewport), COLOR.night);
      paint.at(0, 0, { scale: layout.game.cssScale / viewport.cssScale }, () => {
        paint.traceBox(wholeOf(layout.game), 0);
        paint.ctx.clip();
        playback.draw(isMoving() ? alpha : 1);
      });
      drawClock(ui, playback, layout.clock);
      drawInputLights(services, played.tape, playback.run.tick, layout.inputs);
    },
    buttons: () => deck.buttons(),
  };
}

function scoreOf({ t }: Ui, { played }: Playback): string {
  return formatScore(played.run.score, scaleOf(played.tape).unit, t);
}

function drawClock(ui: Ui, playback: Playback, area: Rect): void {
  const { paint, t } = ui;
  const { x, y } = centreOf(area);
  const { speed } = playback.played.tape;
  const style = { size: MIN_TEXT, plain: true, maxWidth: area.w };
  const name = speed === FULL_SPEED ? t('Replay') : t('Run at {speed}%', { speed });
  const time = t('{time} / {length}', {
    time: formatClock(playback.run.tick, playback.isPlaying ? 0 : 2, t),
    length: formatClock(playback.length, 0, t),
  });
  paint.text(playback.isOver ? scoreOf(ui, playback) : name, x, y - 12, {
    ...style,
    color: COLOR.gold,
  });
  paint.text(time, x, y + 12, style);
}

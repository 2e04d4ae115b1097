import { COLOR } from '../../../../framework/theme.ts';
import { wholeOf } from '../../../../framework/viewport.ts';
import { NO_PRESS } from '../../../../sim/command.ts';
import { itemAt } from '../../../../sim/list.ts';
import { drawThrough } from '../../../kit/camera.ts';
import { Juice } from '../../../kit/juice.ts';
import { Scoreboard } from '../../../kit/party/scoreboard.ts';
import type { Stage, TouchButton, View } from '../../../view.ts';
import type { Stampede, StampedeEvent } from '../../rules/party/state.ts';
import { PARTY_KEYS } from '../../rules/party/tuning.ts';
import { DAWN } from '../backdrop.ts';
import { drawSky } from '../sky.ts';
import { playClocks, playEvent } from './effects.ts';
import { drawField, type Frame } from './field.ts';
import { drawHands } from './hands.ts';
import { keyRect, layOutStampede } from './layout.ts';
import { drawMissiles } from './missiles.ts';
import { StampedeMotion } from './motion.ts';
import { drawNews } from './news.ts';
import { drawPad } from './pads.ts';

/** The sky of each chase. */
const HOURS = [0, 3, 5];
const FADE_TICKS = 16;

export function createStampedeView(stage: Stage, first: Stampede): View<Stampede, StampedeEvent> {
  const juice = new Juice(stage);
  const scoreboard = new Scoreboard(stage, first);
  let motion = new StampedeMotion(first);
  // A replay makes a new view for each jump, which must not take up the last one's poses.
  let [shown, hasTicked] = [first.tick, false];
  const frameOf = (state: Stampede, between = 1): Frame => {
    const { alpha, clock } = juice.moment(between);
    return { stage, state, layout: layOutStampede(stage), motion, alpha, clock, shown };
  };

  return {
    onEvent(event, state) {
      if (event.kind === 'ready') motion = new StampedeMotion(state);
      motion.onEvent(event);
      playEvent(juice, frameOf(state), event);
    },
    tick(state) {
      hasTicked = true;
      juice.tick();
      scoreboard.tick(state);
      motion.tick(state);
      if (motion.stepped) playClocks(juice, state);
    },
    draw(state, between) {
      if (hasTicked) shown++;
      hasTicked = false;
      const frame = frameOf(state, stage.waiting ? 1 : between);
      drawWorld(frame, juice);
      const hasPads = stage.role !== 'attract' && state.phase.kind !== 'over';
      if (hasPads) for (const runner of state.runners) drawPad(frame, runner);
      drawMissiles(frame);
      if (stage.role === 'attract') return;
      drawNews(frame, scoreboard);
      juice.drawFloaters(frame.alpha);
    },
    touchButtons: ({ phase }) => (phase.kind === 'over' ? [] : touchButtons(stage)),
    // The key that shows a keyboard's letters to be other than those drawn is not the player's slip.
    resolve: ({ seat, command, revealedLayout }, { runners }) =>
      revealedLayout && command.press !== itemAt(runners, seat).key
        ? { ...command, press: NO_PRESS }
        : command,
  };
}

function drawWorld(frame: Frame, juice: Juice): void {
  const { stage, state, layout, alpha } = frame;
  const { paint, viewport } = stage;
  const { phase, chase } = state;
  // Only the road shakes. The keys hold still, to be read.
  drawThrough(paint, { centre: { x: 0, y: 0 } }, juice.offset, () => {
    drawSky(stage, layout.lens, phase.kind === 'over' ? DAWN : itemAt(HOURS, chase - 1));
    drawField(frame);
    drawHands(frame);
  });
  juice.drawParticles(alpha);
  if (phase.kind !== 'ready' || chase === 1 || phase.age >= FADE_TICKS) return;
  paint.at(0, 0, { alpha: 1 - phase.age / FADE_TICKS }, () =>
    paint.fill(wholeOf(viewport), COLOR.ink),
  );
}

/** The keys are drawn for every device, so a touch seat's buttons only lie over them. */
function touchButtons(stage: Stage): TouchButton[] {
  const { lanes } = layOutStampede(stage);
  return stage.touchSeats.flatMap((seat) =>
    PARTY_KEYS.map((action, key) => {
      const rect = keyRect(itemAt(lanes, seat).pad, key);
      return { action, seat, rect, draw: () => undefined };
    }),
  );
}

import { keyCapIn } from '../../framework/input/key-names.ts';
import { inset, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { drawKeycap } from '../../games/kit/glyphs.ts';
import { controlsOf } from '../../games/setup.ts';
import { AXIS_MAX, isHeld, type Command } from '../../sim/command.ts';
import { peopleIn } from '../../sim/seats.ts';
import { boundActions, SOLO } from '../input/bindings.ts';
import { WAYS } from '../input/press.ts';
import type { Tape } from '../runs/tape.ts';
import type { Uses } from '../services.ts';
import { drawDiagram } from './controls-card.ts';

/** A press lasts one tick, which is too short to see. */
const AFTERGLOW_TICKS = 6;
/** A stick or a drag lights a direction once it is this far over. */
const LIGHTS_AT = AXIS_MAX / 8;

/** What the player was pressing as `tick` ended, on the watcher's own keys. */
export function drawInputLights(
  { ui, input, store }: Uses<'ui' | 'input' | 'store'>,
  { game, setup, recording }: Tape,
  tick: number,
  area: Rect,
): void {
  const controls = controlsOf(game, setup.mode);
  const actions = boundActions({ game, controls, layout: SOLO }, store.save);
  const seat = peopleIn(setup)[0] ?? 0;
  const lately = Array.from({ length: Math.min(tick, AFTERGLOW_TICKS) }, (_, ago): Command => {
    return recording.play(seat, undefined, tick - 1 - ago);
  });
  const [now] = lately;
  ui.paint.panel(area, COLOR.dusk, 12, 0);
  drawDiagram(controls, actions, inset(area, 2, 0), (action, at, size) => {
    const index = actions.indexOf(action);
    const way = action.direction && WAYS[action.direction];
    const isPushed = !!now && !!way && now.x * way.x + now.y * way.y > LIGHTS_AT;
    const isLit =
      isPushed || (now && isHeld(now, index)) || lately.some(({ press }) => press === index);
    drawKeycap(
      ui.paint,
      keyCapIn(ui.t, input.keyboard.labels.of(action.keys[0] ?? '')),
      at,
      size,
      isLit,
    );
  });
}

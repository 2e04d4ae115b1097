import { easeOutBack } from '../../../framework/ease.ts';
import { around } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { progress } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { TILE, toWorld } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import type { Gate, GauntletState, Passage } from '../rules/gauntlet/state.ts';
import { GATE } from '../rules/gauntlet/tuning.ts';
import type { Moment } from './moment.ts';
import { drawArc } from './signs.ts';

const SWING_TICKS = 7;
/** A gate rattles for this long before it lets the cats through again. */
const RATTLE_TICKS = 40;

/** A narrow run right through the wall, under an arch. It stands still, so it is scenery. */
export function paintHole(paint: Paint, hole: Passage, ground: string): void {
  const at = toWorld(hole);
  const run = (across: number, along: number, color: string): void => {
    const [w, h] = hole.way === 'x' ? [along, across] : [across, along];
    paint.fill(around({ x: at.x, y: at.y + (hole.way === 'x' ? 4 : 0) }, w, h), color);
  };
  run(27, TILE - 4, COLOR.ink);
  run(21, TILE, ground);
  paint.sprite('key-master/hole', at.x, at.y, { scale: 0.92 });
}

export function drawGates(paint: Paint, { state, clock }: Moment<GauntletState>): void {
  for (const gate of state.gates) {
    const at = toWorld(gate);
    const { shutTicks } = gate;
    const closing = easeOutBack((GATE.shutTicks - shutTicks) / SWING_TICKS);
    const shut = shutTicks > 0 ? closing * progress(shutTicks, 0, SWING_TICKS) : 0;
    const rattle = shutTicks > 0 && shutTicks < RATTLE_TICKS ? Math.sin(clock * 1.4) * 2 : 0;
    drawGate(paint, gate, { x: at.x + rattle, y: at.y }, shut);
    if (shutTicks > SWING_TICKS) {
      // Over the gatepost, which leaves the gate itself in view.
      const dial = gate.way === 'x' ? { x: at.x, y: at.y - 34 } : { x: at.x + 34, y: at.y };
      paint.oval(dial.x, dial.y, 11, 11, COLOR.ink);
      drawArc(paint, dial, 4.5, shutTicks / GATE.shutTicks, COLOR.cream, 7);
    }
  }
}

/** Two leaves, which are folded back over the walls at 0 and meet across the corridor at 1. */
function drawGate(paint: Paint, { way }: Gate, { x, y }: Point, shut: number): void {
  paint.at(x, y, { rotation: way === 'x' ? Math.PI / 2 : 0 }, () => {
    // The sill joins the open leaves into one thing, and shows where they will shut.
    paint.fill(around({ x: 0, y: 0 }, TILE, 10), `${COLOR.sky}44`);
    for (const side of [-1, 1]) {
      const swing = { scaleX: side * Math.cos(Math.PI * shut) };
      paint.at((side * TILE) / 2, 0, swing, () => {
        paint.sprite('key-master/gate', 0, 0, { anchorX: 0 });
      });
    }
  });
}

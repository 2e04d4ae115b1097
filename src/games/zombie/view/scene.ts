// The world at one instant, and how to draw it. Play and the pictures both come through here.
import type { Rect } from '../../../framework/rect.ts';
import { progress, wrap } from '../../../sim/math.ts';
import type { Paint } from '../../view.ts';
import { project, type Lens } from './lens.ts';
import { drawPuppet, type Puppet } from './puppet.ts';
import { drawCobbles, drawGate, HAZE, lamps, roadsideProps, type Standee } from './roadside.ts';

export interface Figure extends Puppet {
  readonly across: number;
  readonly depth: number;
}

export interface Scene {
  /** Steps that the player has come. */
  readonly travel: number;
  readonly clock: number;
  readonly figures: readonly Figure[];
  readonly gate?: { readonly depth: number; readonly shut: number };
  /** Anything else that stands on the road. */
  readonly others?: readonly Standee[];
}

/** Draws over the backdrop. */
export function drawScene(paint: Paint, area: Rect, lens: Lens, scene: Scene): void {
  const { travel, clock, figures, gate, others = [] } = scene;
  const standees: Standee[] = [
    ...roadsideProps(paint, area, lens, travel),
    ...lamps(paint, lens, travel),
    ...others,
    ...figures.map((figure) => ({
      depth: figure.depth,
      draw: () => drawFigure(paint, lens, figure),
    })),
  ];
  if (gate) {
    standees.push({ depth: gate.depth, draw: () => drawGate(paint, lens, gate.depth, gate.shut) });
  }
  drawBats(paint, area, lens, clock);
  drawCobbles(paint, lens, travel);
  for (const standee of standees.sort((a, b) => b.depth - a.depth)) {
    if (standee.depth < HAZE.to) standee.draw();
  }
}

function drawFigure(paint: Paint, lens: Lens, figure: Figure): void {
  paint.at(0, 0, { alpha: progress(figure.depth, HAZE.to, HAZE.from) }, () => {
    drawPuppet(paint, project(lens, figure.across, figure.depth), figure);
  });
}

function drawBats(paint: Paint, area: Rect, { horizon, reach }: Lens, clock: number): void {
  for (let bat = 0; bat < 3; bat++) {
    const x = area.x - 40 + wrap(clock * (0.5 + bat * 0.13) + 110 + bat * 70, area.w + 500);
    const y = horizon - reach * (0.24 + bat * 0.04 + Math.sin(clock / 37 + bat * 2) * 0.03);
    paint.icon('zombie/bat', x, y, reach * (0.075 - bat * 0.012), {
      frame: clock / 11 + bat * 0.6,
    });
  }
}

// The world at one instant, and how to draw it. Play and the pictures both come through here.
import type { Rect } from '../../../framework/rect.ts';
import { wrap } from '../../../sim/math.ts';
import type { Paint } from '../../view.ts';
import { project, type Lens } from './lens.ts';
import { boundsAt, drawPuppet, type Puppet } from './puppet.ts';
import {
  clearnessAt,
  drawCobbles,
  drawGate,
  HAZE,
  lamps,
  roadsideProps,
  type Standee,
} from './roadside.ts';

export interface Figure extends Puppet {
  readonly across: number;
  readonly depth: number;
  /** For one of a crowd, who keeps a place: it is posed afresh as this changes, and copied between. */
  readonly take?: string;
}

export interface Scene {
  /** Steps that the player has come. */
  readonly travel: number;
  readonly clock: number;
  readonly figures: readonly Figure[];
  readonly gate?: { readonly depth: number; readonly shut: number };
  /** The depth beyond which something hides the scenery. */
  readonly sight?: number;
  /** Anything else that stands on the road. */
  readonly others?: readonly Standee[];
}

/** Draws over the backdrop. */
export function drawScene(paint: Paint, area: Rect, lens: Lens, scene: Scene): void {
  const { travel, clock, figures, gate, sight = HAZE.to, others = [] } = scene;
  const standees: Standee[] = [
    ...roadsideProps(paint, area, lens, travel, sight),
    ...lamps(paint, lens, travel, sight),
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
  drawCobbles(paint, area, lens, travel);
  for (const standee of standees.sort((a, b) => b.depth - a.depth)) {
    if (standee.depth < HAZE.to) standee.draw();
  }
}

function drawFigure(paint: Paint, lens: Lens, figure: Figure): void {
  const { across, depth, take, sunk } = figure;
  const spot = project(lens, across, depth);
  const draw = (target: Paint): void => drawPuppet(target, spot, figure);
  if (take !== undefined) {
    const edition = `${take}/${sunk}`;
    paint.cached(`zombie/extra/${across}`, boundsAt(spot), draw, { edition });
  } else paint.at(0, 0, { alpha: clearnessAt(depth) }, () => draw(paint));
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

import type { Look } from '../../framework/atlas.ts';
import { Surface } from '../../framework/display.ts';
import { centreOf, inset, type Rect } from '../../framework/rect.ts';
import { MIN_TEXT } from '../../framework/theme.ts';
import { measureViewport } from '../../framework/viewport.ts';
import type { Game } from '../../games/game.ts';
import { formatScore } from '../../games/kit/format.ts';
import { medalsOf, modeOf } from '../../games/setup.ts';
import type { Paint, SpriteName } from '../../games/view.ts';
import { Attract } from '../attract.ts';
import type { Cabinet } from '../cabinet.ts';
import { freePlan } from '../plan.ts';
import { MEDAL_NAMES, medalFor, recordKey, type Medal } from '../save/records.ts';
import { FULL_SPEED } from '../save/settings.ts';
import { drawMedal } from './decor.ts';
import { strip } from './layout.ts';
import { drawFocusRing, INK_TEXT } from './widgets.ts';

export const WINDOW_RADIUS = 12;
const PLAQUE_HEIGHT = 92;
const WIDE_PLAQUE_HEIGHT = 66;

export interface Card {
  readonly title: string;
  readonly color: string;
  readonly note: string;
  readonly medals: readonly (Medal | undefined)[];
  drawWindow(window: Rect): void;
}

/** A small cabinet: a window, and beneath it the name, a note and medals. */
export function drawCard(
  paint: Paint,
  card: Card,
  place: Rect,
  look: Look,
  focused: boolean,
): void {
  const lift = look === 'down' ? -3 : focused || look === 'over' ? 5 : 0;
  const isWide = place.w > 215;
  paint.panel({ ...place, y: place.y + 6 }, '#1b153099', 18, 0);
  paint.at(0, -lift, {}, () => {
    if (focused) drawFocusRing(paint, inset(place, -2), 18);
    paint.panel(place, card.color, 18);
    const inner = inset(place, 8);
    const window = strip(inner, 0, inner.h - (isWide ? WIDE_PLAQUE_HEIGHT : PLAQUE_HEIGHT));
    card.drawWindow(window);

    const { x } = centreOf(place);
    const top = window.y + window.h;
    paint.text(card.title, x, top + 21, { size: 25, maxWidth: inner.w - 4 });
    const shelf = strip(inner, window.h + 40, inner.h - window.h - 40);
    paint.panel(shelf, '#fff4dcdd', 10, 0);
    const step = card.medals.length > 3 ? 22 : 26;
    const medalsWidth = card.medals.length * step;
    const note = {
      ...INK_TEXT,
      size: MIN_TEXT,
      maxWidth: shelf.w - 14 - (isWide ? medalsWidth : 0),
    };
    if (isWide) paint.text(card.note, shelf.x + 8, shelf.y + 13, { ...note, align: 'left' });
    else paint.text(card.note, x, shelf.y + 13, note);
    const first = isWide ? shelf.x + shelf.w - medalsWidth - 2 : x - medalsWidth / 2;
    card.medals.forEach((medal, index) => {
      drawMedal(paint, medal, first + (index + 0.5) * step, shelf.y + shelf.h - 14, 26);
    });
  });
}

/** The best score in the first mode that has one, and each mode's best medal. */
export function progressOf({ store }: Cabinet, game: Game): Pick<Card, 'note' | 'medals'> {
  const { speed } = store.settings;
  const boards = game.modes.map((mode) =>
    (mode.tracks ?? [{ id: null }]).map(({ id: track }) => {
      const best = store.save.records[recordKey(game, { mode: mode.id, track }, speed)]?.[0]?.score;
      return { mode, best, medal: medalFor(mode.ranking.better, medalsOf(mode, track), best) };
    }),
  );
  const shown = boards.flat().find(({ best }) => best !== undefined);
  const mark = speed === FULL_SPEED ? '' : ` (${speed}%)`;
  return {
    note:
      shown?.best === undefined
        ? 'No score yet'
        : `Best ${formatScore(shown.best, shown.mode.ranking.unit)}${mark}`,
    medals: boards.map((tracks) =>
      MEDAL_NAMES.findLast((name) => tracks.some(({ medal }) => medal === name)),
    ),
  };
}

/** Attract mode in a card's window. It has a canvas of its own, so the view sees a whole screen. */
export class Preview {
  private readonly surface: Surface<SpriteName>;
  private attract: Attract | undefined;
  private shape = '';

  constructor(private readonly cabinet: Cabinet) {
    this.surface = new Surface(cabinet.page.window.document.createElement('canvas'), cabinet.art);
  }

  tick(): void {
    this.attract?.tick();
  }

  stop(): void {
    this.attract = undefined;
  }

  draw(game: Game, window: Rect, alpha: number, opacity: number): void {
    const { cabinet, surface } = this;
    const { paint, viewport } = cabinet;
    const shape = `${window.w}×${window.h}@${viewport.pixelScale}`;
    if (shape !== this.shape)
      surface.resize(measureViewport(window.w, window.h, viewport.pixelScale));
    this.shape = shape;
    this.attract ??= new Attract(
      cabinet,
      game,
      freePlan(cabinet, game, { mode: modeOf(game, undefined).id }).setup,
      surface,
    );
    surface.beginFrame();
    if (!this.attract.draw(alpha)) return;
    paint.at(0, 0, { alpha: opacity }, () => {
      paint.traceBox(inset(window, 2), WINDOW_RADIUS - 2);
      paint.ctx.clip();
      paint.ctx.drawImage(surface.canvas, window.x, window.y, window.w, window.h);
    });
  }
}

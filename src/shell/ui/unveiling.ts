import type { Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Uses } from '../services.ts';
import { WINDOW_RADIUS } from './game-card.ts';

/** Milliseconds of a frame after which no further poster is begun. */
const BUDGET = 12;

/** Posters whose art comes after the menu appear a few a frame, so that it answers meanwhile. */
export class Unveiling {
  private readonly isNeeded: boolean;
  private readonly shown = new Set<string>();
  private deadline: number | undefined;

  constructor(private readonly services: Uses<'ui' | 'world'>) {
    this.isNeeded = !services.ui.hasArt;
  }

  beginFrame(): void {
    this.deadline = undefined;
  }

  draw(id: string, window: Rect, drawPoster: (window: Rect) => void): void {
    const { ui, world } = this.services;
    if (ui.hasArt && !this.shown.has(id)) {
      const now = world.stopwatch();
      if (now <= (this.deadline ??= now + BUDGET)) this.shown.add(id);
      else if (this.isNeeded) ui.redraw();
    }
    if (!this.isNeeded || this.shown.has(id)) drawPoster(window);
    else ui.paint.panel(window, COLOR.night, WINDOW_RADIUS);
  }
}

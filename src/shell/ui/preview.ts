import type { Surface } from '../../framework/display.ts';
import { inset, type Rect } from '../../framework/rect.ts';
import { measureViewport } from '../../framework/viewport.ts';
import type { Game } from '../../games/game.ts';
import { createSetup } from '../../games/setup.ts';
import type { SpriteName } from '../../games/view.ts';
import { progress } from '../../sim/math.ts';
import { seconds } from '../../sim/time.ts';
import { Attract, type AttractServices } from '../playing/attract.ts';
import { CARD_LIFT, WINDOW_RADIUS } from './game-card.ts';

/** A card shows its poster for this long before it comes to life. */
const [STARTS_AFTER, FADE] = [seconds(1.1), seconds(0.3)];

/** Attract mode in a card's window. It has a canvas of its own, so the view sees a whole screen. */
export class Preview {
  private readonly surface: Surface<SpriteName>;
  private watched: Game | undefined;
  private watchedTicks = 0;
  private attract: Attract | undefined;
  /** Where its card's window was last drawn. */
  private area: Rect | undefined;
  private shape = '';

  constructor(private readonly services: AttractServices) {
    this.surface = services.ui.createSurface();
  }

  /** `game` is the one that the player is looking at, if any. */
  tick(game: Game | undefined): void {
    const { ui } = this.services;
    if (game !== this.watched) {
      if (this.attract) ui.forgetGame();
      [this.watched, this.watchedTicks, this.attract] = [game, 0, undefined];
      ui.redraw();
    }
    this.attract?.tick();
    // The posters are cached by now, and their sprites are large.
    if (++this.watchedTicks === STARTS_AFTER) ui.forgetGame();
    if (this.watchedTicks > STARTS_AFTER && game) ui.redraw(this.area);
  }

  draw(game: Game, window: Rect, alpha: number): void {
    const { services, surface } = this;
    const { paint, viewport } = services.ui;
    const opacity = progress(this.watchedTicks, STARTS_AFTER, STARTS_AFTER + FADE);
    if (game !== this.watched) return;
    this.area = inset(window, 0, -CARD_LIFT);
    if (opacity === 0) return;
    const shape = `${window.w}×${window.h}@${viewport.pixelScale}`;
    if (shape !== this.shape)
      surface.resize(measureViewport(window.w, window.h, viewport.pixelScale));
    this.shape = shape;
    this.attract ??= new Attract(services, game, createSetup(game, { seed: 0 }), surface);
    surface.beginFrame();
    if (!this.attract.draw(alpha)) return;
    paint.at(0, 0, { alpha: opacity }, () => {
      paint.traceBox(inset(window, 2), WINDOW_RADIUS - 2);
      paint.ctx.clip();
      paint.ctx.drawImage(surface.canvas, window.x, window.y, window.w, window.h);
    });
  }
}

import { frameAt, ticksOf } from './animation.ts';
import {
  SHEET_DENSITY,
  type Atlas,
  type Look,
  type Size,
  type Spot,
  type Sprite,
} from './atlas.ts';
import { CUTOUT_MARGIN, shrinkFor, type CutOut } from './cutouts.ts';
import type { LayerOptions, Layers } from './layers.ts';
import { alignPixels, sceneZoom, wholeZoom } from './pixel-art.ts';
import type { Rect } from './rect.ts';
import { drawText, fitLine, fitParagraph, LINE_HEIGHT, textWidth, type TextStyle } from './text.ts';
import { COLOR } from './theme.ts';

/** What every painter draws from. */
export interface Art {
  readonly atlas: Atlas;
  /** All the sprites of an atlas with one sheet. An atlas with more needs `cutOut`. */
  readonly sheet: CanvasImageSource;
  /** Where given, sprites are drawn from this and not straight from `sheet`. */
  readonly cutOut?: CutOut;
  readonly layers: Layers;
  /** Whether this picture, or else any, has yet to arrive. */
  readonly lacks?: (spot?: Spot) => boolean;
  /** How many times finer the canvas is at its sharpest. Pixel art is sized for that. */
  readonly coarseness?: () => number;
  /** Small text is drawn up to this many times larger, as far as its place has room. */
  readonly lettering?: { readonly boost: number };
}

/** Text of this size is large already. */
const LARGE_SIZE = 30;

export interface Pose {
  readonly scale?: number;
  /** On top of `scale`; negative flips. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** Radians, clockwise about the anchor. */
  readonly rotation?: number;
  readonly alpha?: number;
  /** The point that stands at x, y, as a share of the sprite's size. Its centre unless given. */
  readonly anchorX?: number;
  readonly anchorY?: number;
  /** Rounded down and wrapped, so a clock will do. */
  readonly frame?: number;
  /** In place of `frame`: ticks since the animation began, which then plays at its own pace. */
  readonly tick?: number;
  /** With `tick`: stay on the last frame and do not loop. */
  readonly once?: boolean;
  readonly look?: Look;
  /** Pixel art keeps its exact size, as tiles must to meet, though its pixels may be uneven. */
  readonly exact?: boolean;
}

/** Draws in the context's current transform. A sprite at scale 1 has its SVG's size. */
export class Painter<Name extends string> {
  /** In a scene, a sprite at its own scale is exact, whatever the zoom. */
  private isInScene = false;

  constructor(
    private target: CanvasRenderingContext2D,
    private readonly art: Art,
  ) {}

  /** The screen's, or a layer's while `cached` paints one. */
  get ctx(): CanvasRenderingContext2D {
    return this.target;
  }

  private find(name: Name): Sprite {
    const sprite = this.art.atlas.get(name);
    if (!sprite) throw new Error(`The atlas has no entry "${name}".`);
    return sprite;
  }

  sizeOf(name: Name): Size {
    const { w, h, pixelSize = 1 / SHEET_DENSITY } = this.find(name);
    return { width: w * pixelSize, height: h * pixelSize };
  }

  /** How long an animation takes to stop, or to go round once if it never stops. */
  ticksOf(name: Name): number {
    return ticksOf(this.find(name));
  }

  sprite(name: Name, x: number, y: number, pose: Pose = {}): void {
    const { ctx } = this;
    const { scale = 1, scaleX = 1, scaleY = 1, rotation = 0, alpha = 1, tick } = pose;
    const sprite = this.find(name);
    const { w, h, frames, pixelSize = 1 / SHEET_DENSITY } = sprite;
    const frame = tick === undefined ? (pose.frame ?? 0) : frameAt(sprite, tick, pose.once);
    const source = frames.at(Math.floor(frame) % (frames.length || 1)) ?? sprite[pose.look ?? 'up'];
    if (this.art.lacks?.(source)) return;
    const left = -w * (pose.anchorX ?? 0.5);
    const top = -h * (pose.anchorY ?? 0.5);
    const across = scale * scaleX * pixelSize;
    const down = scale * scaleY * pixelSize;
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    ctx.save();
    if (alpha !== 1) ctx.globalAlpha *= Math.max(0, alpha);
    ctx.transform(cos * across, sin * across, -sin * down, cos * down, x, y);
    const { exact = this.isInScene && scale === 1 } = pose;
    if (sprite.pixelSize) alignPixels(ctx, { x: left, y: top, w, h }, exact);
    if (this.art.cutOut) {
      const shrink = shrinkFor(ctx);
      const cutout = this.art.cutOut(sprite, source, shrink);
      ctx.drawImage(cutout, CUTOUT_MARGIN, CUTOUT_MARGIN, w / shrink, h / shrink, left, top, w, h);
    } else {
      ctx.drawImage(this.art.sheet, source.x, source.y, w, h, left, top, w, h);
    }
    ctx.restore();
  }

  /** A sprite centred on x, y and scaled so that its longer side is `size`. */
  icon(name: Name, x: number, y: number, size: number, pose?: Pose): void {
    const { width, height } = this.sizeOf(name);
    const { pixelSize } = this.find(name);
    const most = size / Math.max(width, height);
    const scale =
      pixelSize && !pose?.exact ? wholeZoom(this.ctx, this.atSharpest(pixelSize), most) : most;
    this.sprite(name, x, y, { ...pose, scale });
  }

  /**
   * Runs `draw` for a world of pixel art that is centred in `area`, with tiles that meet. It is at a
   * whole multiple where that nearly fills the area, and keeps its size when the resolution drops.
   */
  pixelScene(world: Size, pixelSize: number, area: Rect, draw: () => void): void {
    const most = Math.min(area.w / world.width, area.h / world.height);
    const scale = sceneZoom(this.ctx, this.atSharpest(pixelSize), most);
    const x = area.x + (area.w - world.width * scale) / 2;
    const y = area.y + (area.h - world.height * scale) / 2;
    this.at(x, y, { scale }, () => {
      this.snap();
      this.isInScene = true;
      try {
        draw();
      } finally {
        this.isInScene = false;
      }
    });
  }

  private atSharpest(pixelSize: number): number {
    return pixelSize * (this.art.coarseness?.() ?? 1);
  }

  private boosted(size: number): number {
    return Math.max(size, Math.min(size * (this.art.lettering?.boost ?? 1), LARGE_SIZE));
  }

  text(text: string, x: number, y: number, style: TextStyle): void {
    const size = fitLine(this.ctx, text, style, this.boosted(style.size));
    drawText(this.ctx, text, x, y, size === style.size ? style : { ...style, size });
  }

  textWidth(text: string, size: number): number {
    return textWidth(this.ctx, text, this.boosted(size));
  }

  /** Wraps text to an area's width, smaller if need be, and centres it on the area's height. */
  paragraph(text: string, area: Rect, style: TextStyle): void {
    const { lines, size } = fitParagraph(
      this.ctx,
      text,
      area,
      style.size,
      this.boosted(style.size),
    );
    const x = style.align === 'left' ? area.x : area.x + area.w / 2;
    lines.forEach((line, index) => {
      const y = area.y + area.h / 2 + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT;
      drawText(this.ctx, line, x, y, { ...style, size, maxWidth: area.w });
    });
  }

  fill({ x, y, w, h }: Rect, color: string | CanvasGradient): void {
    this.ctx.fillStyle = color;
    this.ctx.fillRect(x, y, w, h);
  }

  /** A rounded box with an ink outline; an `outline` of 0 leaves it off. */
  panel(rect: Rect, color: string, radius = 15, outline = 4): void {
    this.traceBox(rect, radius);
    this.fillPath(color, outline);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, color: string, outline = 0): void {
    this.ctx.beginPath();
    this.ctx.ellipse(x, y, Math.abs(radiusX), Math.abs(radiusY), 0, 0, Math.PI * 2);
    this.fillPath(color, outline);
  }

  /** Starts a path in the shape of a rounded box, to stroke or to clip with. */
  traceBox({ x, y, w, h }: Rect, radius: number): void {
    this.ctx.beginPath();
    this.ctx.roundRect(x, y, w, h, Math.max(0, radius));
  }

  /** Fills the current path, and outlines it in ink. */
  fillPath(color: string, outline = 0): void {
    this.ctx.fillStyle = color;
    this.ctx.fill();
    if (outline > 0) this.strokePath(COLOR.ink, outline);
  }

  strokePath(color: string, width: number): void {
    this.ctx.strokeStyle = color;
    this.ctx.lineWidth = width;
    this.ctx.lineJoin = 'round';
    this.ctx.stroke();
  }

  /** Runs `draw` with the origin moved to x, y, then restores the context. */
  at(x: number, y: number, pose: Omit<Pose, 'frame' | 'look'>, draw: () => void): void {
    const { ctx } = this;
    const { scale = 1, scaleX = 1, scaleY = 1, rotation = 0, alpha = 1 } = pose;
    ctx.save();
    ctx.globalAlpha *= Math.max(0, alpha);
    ctx.translate(x, y);
    ctx.rotate(rotation);
    ctx.scale(scale * scaleX, scale * scaleY);
    draw();
    ctx.restore();
  }

  /** Moves the origin to the nearest canvas pixel, so sprites keep step with cached layers. */
  snap(): void {
    const { a, b, c, d, e, f } = this.ctx.getTransform();
    this.ctx.setTransform(a, b, c, d, Math.round(e), Math.round(f));
  }

  /**
   * Draws what `paint` would within `bounds`, from a cache. Moving the origin is free; a new key,
   * bounds, scale or rotation paints again. `paint` runs once for each piece that comes into view,
   * is told the piece's `area` so that it can skip the rest, and must draw the same every time.
   */
  cached(
    key: string,
    bounds: Rect,
    paint: (painter: Painter<Name>, area: Rect) => void,
    options?: LayerOptions,
  ): void {
    const screen = this.target;
    const paintOn = (layer: CanvasRenderingContext2D, area: Rect): void => {
      this.target = layer;
      try {
        paint(this, area);
      } finally {
        this.target = screen;
      }
    };
    this.art.layers.draw(screen, key, bounds, paintOn, options);
  }
}

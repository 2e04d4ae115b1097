import { readAtlas } from './atlas.ts';
import { createLayers } from './layers.ts';
import { Painter, type Art } from './painter.ts';
import { measureViewport, type Insets, type Viewport } from './viewport.ts';

function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const ctx = canvas.getContext('2d', settings);
  if (!ctx) throw new Error('This browser could not provide a 2D canvas.');
  return ctx;
}

export async function loadArt(page: Document, json: unknown, sheetUrl: string): Promise<Art> {
  const image = page.createElement('img');
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error('The sprite sheet is not a readable picture.'));
    image.src = sheetUrl;
  });
  const atlas = readAtlas(json, image);
  const createCanvas = (width: number, height: number): HTMLCanvasElement =>
    Object.assign(page.createElement('canvas'), { width, height });

  // A vector sheet would be rasterised anew for every sprite drawn straight from it. This bitmap is
  // made in main memory, so it outlives a lost graphics context, and it draws faster than a canvas.
  const scratch = contextOf(createCanvas(image.width, image.height), { willReadFrequently: true });
  scratch.drawImage(image, 0, 0);
  const sheet = await createImageBitmap(scratch.canvas);
  scratch.canvas.width = 0;
  return {
    atlas,
    sheet,
    layers: createLayers((width, height) => contextOf(createCanvas(width, height))),
  };
}

/** Below this many canvas pixels a unit, plain sampling skips sheet pixels and sprites shimmer. */
const MIPMAP_BELOW = 0.75;

/** A canvas that has device pixels and is drawn on in interface units. */
export class Surface<Name extends string> {
  readonly paint: Painter<Name>;
  viewport: Viewport = measureViewport(960, 540, 1);

  constructor(
    readonly canvas: HTMLCanvasElement,
    art: Art,
  ) {
    this.paint = new Painter(contextOf(canvas, { alpha: false }), art);
  }

  /** Also clears the canvas, and whatever an interrupted frame left in its context. */
  resize(viewport: Viewport): void {
    this.viewport = viewport;
    this.canvas.width = Math.max(1, Math.round(viewport.width * viewport.pixelScale));
    this.canvas.height = Math.max(1, Math.round(viewport.height * viewport.pixelScale));
  }

  beginFrame(): void {
    const { ctx } = this.paint;
    const { pixelScale } = this.viewport;
    ctx.setTransform(pixelScale, 0, 0, pixelScale, 0, 0);
    ctx.imageSmoothingQuality = pixelScale < MIPMAP_BELOW ? 'medium' : 'low';
  }
}

/** The page's style sheet turns the device's safe-area insets into this element's padding. */
export function notchesOf(element: Element): Insets {
  const style = getComputedStyle(element);
  const side = (name: string): number => parseFloat(style.getPropertyValue(`padding-${name}`)) || 0;
  return { top: side('top'), right: side('right'), bottom: side('bottom'), left: side('left') };
}

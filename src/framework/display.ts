import { MAIN_SHEET, readAtlas } from './atlas.ts';
import { createCutouts } from './cutouts.ts';
import { createLayers, type Layers } from './layers.ts';
import { Painter, type Art } from './painter.ts';
import type { Rect } from './rect.ts';
import { measureViewport, type Insets, type Viewport } from './viewport.ts';

type SheetUrls = ReadonlyMap<string, string>;

function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const ctx = canvas.getContext('2d', settings);
  if (!ctx) throw new Error('This browser could not provide a 2D canvas.');
  return ctx;
}

function loadSheet(page: Document, url: string): Promise<HTMLImageElement> {
  const image = page.createElement('img');
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error('The sprite sheet is not a readable picture.'));
    image.src = url;
  });
}

/** Takes an atlas with the address of its one sheet, or of each of its sheets by name. */
export async function loadArt(
  page: Document,
  json: unknown,
  sheetUrl: string | SheetUrls,
): Promise<Art> {
  const urls = typeof sheetUrl === 'string' ? new Map([[MAIN_SHEET, sheetUrl]]) : sheetUrl;
  const { art, finish } = await beginArt(page, json, urls);
  await finish(new Map());
  return art;
}

/** Art to draw with at once. Sprites of other sheets are left out until `finish` has brought them. */
export async function beginArt(
  page: Document,
  json: unknown,
  urls: SheetUrls,
): Promise<{ art: Art; finish: (others: SheetUrls) => Promise<void> }> {
  const sheets = new Map<string, HTMLImageElement>();
  // One at a time: a drawing is parsed on the main thread, and input is heard in between.
  const load = async (some: SheetUrls): Promise<void> => {
    for (const [name, url] of some) sheets.set(name, await loadSheet(page, url));
  };
  await load(urls);
  const [sheet] = sheets.values();
  if (!sheet) throw new Error('There is no sprite sheet.');
  let isWhole = false;
  return {
    art: {
      atlas: readAtlas(json),
      sheet,
      cutOut: createCutouts(sheets),
      layers: layersIn(page),
      lacks: (spot) => !isWhole && !(spot && sheets.has(spot.sheet ?? MAIN_SHEET)),
    },
    async finish(others) {
      await load(others);
      readAtlas(json, sheets);
      isWhole = true;
    },
  };
}

export function layersIn(page: Document): Layers {
  return createLayers((width, height, opaque) =>
    contextOf(Object.assign(page.createElement('canvas'), { width, height }), { alpha: !opaque }),
  );
}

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
    const { pixelScale } = this.viewport;
    this.paint.ctx.setTransform(pixelScale, 0, 0, pixelScale, 0, 0);
  }

  /** Keeps `draw` to an area. It is cut at whole pixels, where old and new meet without a seam. */
  within({ x, y, w, h }: Rect, draw: () => void): void {
    const { ctx } = this.paint;
    const { pixelScale } = this.viewport;
    const [left, top] = [Math.floor(x * pixelScale), Math.floor(y * pixelScale)];
    ctx.save();
    ctx.resetTransform();
    ctx.beginPath();
    ctx.rect(left, top, Math.ceil(w * pixelScale) + 1, Math.ceil(h * pixelScale) + 1);
    ctx.clip();
    this.beginFrame();
    draw();
    ctx.restore();
  }
}

/** The page's style sheet turns the device's safe-area insets into this element's padding. */
export function notchesOf(element: Element): Insets {
  const style = getComputedStyle(element);
  const side = (name: string): number => parseFloat(style.getPropertyValue(`padding-${name}`)) || 0;
  return { top: side('top'), right: side('right'), bottom: side('bottom'), left: side('left') };
}

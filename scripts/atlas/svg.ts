import type { XastElement } from 'svgo';
import { SHEET_DENSITY, type Size } from '../../src/framework/atlas.ts';
import { decode, type Picture } from './bitmap.ts';
import { blaming, readText } from './files.ts';
import { minify } from './nest.ts';
import { editXml } from './xml.ts';

/** As in a browser, where one px is one interface unit. */
const PX_PER_UNIT = new Map([
  ['', 1],
  ['px', 1],
  ['pt', 96 / 72],
  ['pc', 96 / 6],
  ['in', 96],
  ['cm', 96 / 2.54],
  ['mm', 96 / 25.4],
]);

/** Root styles that would overrule the size, or let a drawing spill onto its neighbours. */
const LAYOUT_STYLE = /(^|;)\s*(width|height|overflow)\s*:[^;]*/g;

/** What browsers draw differently from one another, or what would reach into other sprites. */
const NOT_PLAIN_VECTOR = /<(\w+:)?(text|image|foreignObject|style|script)\b|^<[^>]*\btransform=/;

/** Reads a drawing and restates it at its size in sheet pixels, so that every renderer agrees. */
export function openSvg(file: string): Promise<Picture & { readonly svg?: string }> {
  return blaming(file, () => {
    let size: Size | undefined;
    const svg = editXml(readText(file), (element, isRoot) => {
      if (isRoot) size = resize(element);
      else if (/(^|:)image$/.test(element.name)) requireEmbedded(element);
    });
    if (!size) throw new Error('It has no <svg> element.');
    const picture = { ...size, load: () => blaming(file, () => decode(Buffer.from(svg))) };
    // Minifying inlines most style sheets.
    const isPlain = !NOT_PLAIN_VECTOR.test(svg) || !NOT_PLAIN_VECTOR.test(minify(svg));
    return isPlain ? { ...picture, svg } : picture;
  });
}

function resize({ name, attributes }: XastElement): Size {
  if (!/(^|:)svg$/.test(name)) throw new Error(`It starts with <${name}>, not <svg>.`);
  const { width, height } = measure(attributes);
  const pixels = (units: number): number => Math.max(1, Math.round(units * SHEET_DENSITY));
  const size = { width: pixels(width), height: pixels(height) };
  attributes.xmlns = 'http://www.w3.org/2000/svg';
  attributes.viewBox ||= `0 0 ${width} ${height}`;
  attributes.width = `${size.width}`;
  attributes.height = `${size.height}`;
  attributes.style &&= attributes.style.replace(LAYOUT_STYLE, '').replace(/^;/, '');
  if (!attributes.style) delete attributes.style;
  delete attributes.overflow;
  delete attributes.x;
  delete attributes.y;
  return size;
}

/** In interface units. The viewBox supplies whatever width and height leave open. */
function measure(attributes: Record<string, string>): Size {
  const [, , across = NaN, down = NaN] = (attributes.viewBox ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const [givenWidth, givenHeight] = [lengthOf(attributes.width), lengthOf(attributes.height)];
  const width = givenWidth ?? (givenHeight === undefined ? across : (givenHeight * across) / down);
  const height = givenHeight ?? (width * down) / across;
  if ([width, height].every((side) => side > 0 && side < Infinity)) return { width, height };
  throw new Error('Its <svg> needs a width and a height above 0, or a viewBox.');
}

function lengthOf(text: string | undefined): number | undefined {
  const length = text?.trim().toLowerCase();
  if (!length || length === 'auto' || length.endsWith('%')) return undefined;
  const unit = /[a-z]*$/.exec(length)?.[0] ?? '';
  const px = Number(length.slice(0, length.length - unit.length)) * (PX_PER_UNIT.get(unit) ?? NaN);
  if (!Number.isNaN(px)) return px;
  throw new Error(`The size "${length}" is not a number of px, pt, pc, in, cm or mm.`);
}

function requireEmbedded({ attributes }: XastElement): void {
  const link = attributes.href ?? attributes['xlink:href'];
  if (link && !link.trim().startsWith('data:')) {
    throw new Error(`It links to "${link}", which would come out blank. Embed that picture.`);
  }
}

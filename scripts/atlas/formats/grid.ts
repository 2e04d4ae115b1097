// A plain sheet of equal cells, described by a few lines of JSON.
import type { Size } from '../../../src/framework/atlas.ts';
import { isCount, isList, isObject, type JsonObject } from '../../../src/framework/json.ts';
import { itemAt } from '../../../src/sim/list.ts';
import { sizeText } from '../bitmap.ts';
import { MAX_PICTURES } from '../limits.ts';
import { countOf, requireOnly } from './fields.ts';
import { requireUniqueKeys, type Literal } from './literals.ts';
import {
  butItIs,
  imageOf,
  plainFrame,
  ungarbled,
  type Frame,
  type Page,
  type Role,
} from './page.ts';

const FIELDS = 'cell image margin spacing columns rows count duration animations'.split(' ');

export function isGrid({ cell }: JsonObject): boolean {
  return cell !== undefined && !(isObject(cell) && 'x' in cell);
}

/** The cells, in reading order, are the frames of the sprite `name`. */
export function readGrid(literal: Literal, name: string): Page {
  const json = literal.value;
  requireUniqueKeys(literal);
  requireOnly(FIELDS, json);
  const cell = cellOf(json.cell);
  const margin = countOf(json, 'margin', 0) ?? 0;
  const spacing = countOf(json, 'spacing', 0) ?? 0;

  function framesOn(picture: Size): Frame[] {
    function cellsAlong(side: keyof Size, field: string): number {
      const step = cell[side] + spacing;
      const count = Math.floor((picture[side] - margin + spacing) / step);
      const spare = picture[side] - (margin + count * step - spacing);
      if (count > 0 && spare <= margin + spacing) return count;
      const problem = `Its ${sizeText(picture)} picture does not divide into ${sizeText(cell)} cells`;
      throw new Error(`${problem}. Check "cell", "margin" and "spacing", or state "${field}".`);
    }
    const columns = countOf(json, 'columns', 1) ?? cellsAlong('width', 'columns');
    const rows = countOf(json, 'rows', 1) ?? cellsAlong('height', 'rows');
    const count = countOf(json, 'count', 1) ?? columns * rows;
    if (count > MAX_PICTURES) {
      throw new Error(`It has ${count} cells, beyond the limit of ${MAX_PICTURES} pictures.`);
    }
    return rolesOf(json, name, count).map((roles, index) => {
      const x = margin + (index % columns) * (cell.width + spacing);
      const y = margin + Math.floor(index / columns) * (cell.height + spacing);
      return { ...plainFrame(name, { x, y, ...cell }, roles), label: `${index}` };
    });
  }
  return { format: 'grid', image: imageOf(json.image), framesOn };
}

function cellOf(cell: unknown): Size {
  const [width, height] = isObject(cell) ? [cell.w, cell.h] : [cell, cell];
  if (isCount(width) && isCount(height) && width * height > 0) return { width, height };
  throw new Error(`"cell" needs to be like 16 or { "w": 16, "h": 24 }, ${butItIs(cell)}.`);
}

/** For each cell, its places in the whole sprite and in the named animations. */
function rolesOf(json: JsonObject, name: string, count: number): Role[][] {
  const duration = countOf(json, 'duration', 1);
  const roles = Array.from({ length: count }, (_, index): Role[] => [
    { sprite: name, part: `${index}`, duration },
  ]);
  const { animations = {} } = json;
  if (!isObject(animations)) throw new Error('"animations" needs to be like { "walk": [0, 1] }.');
  const isCell = (cell: unknown): cell is number => isCount(cell) && cell < count;
  for (const [animation, cells] of Object.entries(animations)) {
    if (!isList(cells) || cells.length === 0 || !cells.every(isCell)) {
      const need = `a list of cells from 0 to ${count - 1}`;
      throw new Error(`The animation "${animation}" needs ${need}, ${butItIs(cells)}.`);
    }
    const sprite = `${name}/${ungarbled(animation)}`;
    cells.forEach((cell, step) => itemAt(roles, cell).push({ sprite, part: `${step}`, duration }));
  }
  return roles;
}

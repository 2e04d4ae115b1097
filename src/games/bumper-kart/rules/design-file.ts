// A track as a JSON file. docs/tracks.md has the format.
import { msg } from '../../../sim/message.ts';
import type { Corner } from './geometry.ts';
import { WORLD } from './tuning.ts';
import { countProps, FIELDS, ITEM_KINDS, itemFrom, LIMITS, SHARE, THEME_IDS } from './design.ts';
import { tidyName, Unreadable, within } from './design.ts';
import type { Design, Field, Item, Problem } from './design.ts';

type Fields = Readonly<Record<string, unknown>>;

const PARTS = ['name', 'theme', 'road', 'start', 'shortcut', 'items'];

function refuse(text: string, values?: Problem['values']): never {
  throw new Unreadable({ text, values });
}

function quoted(value: unknown): string {
  // Nesting can go deeper than the stack, so only a flat list is spelled out.
  const isFlat = (part: unknown): boolean => typeof part !== 'object' || part === null;
  if (!isFlat(value) && !(Array.isArray(value) && value.every(isFlat))) return '{…}';
  const text = JSON.stringify(value ?? null);
  return text.length > 30 ? `${text.slice(0, 30)}…` : text;
}

function fieldsOf(value: unknown, where: string): Fields {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Fields;
  return refuse(msg('{where} must be an object, not {value}.'), { where, value: quoted(value) });
}

/** A misspelt field would otherwise be lost without a word. */
function requireKnown(fields: Fields, known: readonly string[], where: string): void {
  const stray = Object.keys(fields).find((name) => !known.includes(name));
  if (stray === undefined) return;
  const values = { where, name: quoted(stray), known: known.join(', ') };
  refuse(msg('{where} has no field {name}. Its fields are: {known}.'), values);
}

function listOf(value: unknown, where: string, most: number): readonly unknown[] {
  if (!Array.isArray(value)) {
    refuse(msg('{where} must be a list, not {value}.'), { where, value: quoted(value) });
  }
  if (value.length <= most) return value;
  const values = { where, count: value.length, most };
  return refuse(msg('{where} has {count} entries, and the limit is {most}.'), values);
}

function oneOf<Value>(choices: readonly Value[], value: unknown, where: string): Value {
  const given = typeof value === 'string' ? value.trim().toLowerCase() : value;
  const values = { where, value: quoted(value), known: choices.join(', ') };
  return (
    choices.find((choice) => choice === given) ??
    refuse(msg('{where} cannot be {value}. Choose from: {known}.'), values)
  );
}

function readField(field: Field, given: unknown, where: string): string | number {
  const value = given ?? field.usual;
  if ('choices' in field) return oneOf(field.choices, value, where);
  const { least, most } = field;
  if (typeof value === 'number' && value >= least && value <= most) return within(field, value);
  const values = { where, least, most, value: quoted(value) };
  return refuse(msg('{where} must be a number from {least} to {most}, not {value}.'), values);
}

function readCorner(value: unknown, where: string): Corner {
  const [x, y, given, ...rest] = Array.isArray(value) ? (value as unknown[]) : [];
  const radius = given ?? undefined;
  const isRadius = radius === undefined || (typeof radius === 'number' && radius >= 0);
  const values = { where, value: quoted(value), ...WORLD };
  if (typeof x !== 'number' || typeof y !== 'number' || !isRadius || rest.length > 0) {
    refuse(msg('{where} must be [x, y] or [x, y, radius], in numbers, not {value}.'), values);
  }
  if (!(x >= 0 && x <= WORLD.width && y >= 0 && y <= WORLD.height)) {
    refuse(msg('{where} is off the field, which is {width} by {height}: {value}.'), values);
  }
  const point = [Math.round(x) + 0, Math.round(y) + 0] as const;
  return radius === undefined ? point : [...point, Math.round(Math.min(radius, LIMITS.radius)) + 0];
}

/** A point that repeats the one before, or in a loop the first, adds at most its radius. */
function readCorners(value: unknown, where: string, most: number, isLoop: boolean): Corner[] {
  const corners: Corner[] = [];
  const list = listOf(value, where, Infinity);
  for (const [index, given] of list.entries()) {
    const corner = readCorner(given, `${where}[${index}]`);
    const isAt = (other?: Corner): boolean => other?.[0] === corner[0] && other[1] === corner[1];
    const twin = corners.length - 1;
    if (!isAt(corners[twin])) corners.push(corner);
    else if (corner.length > 2) corners[twin] = corner;
  }
  const [first, last] = [corners[0], corners[corners.length - 1]];
  if (isLoop && first && last && first !== last && first[0] === last[0] && first[1] === last[1]) {
    corners.pop();
    if (first.length === 2) corners[0] = last;
  }
  if (corners.length <= most) return corners;
  const values = { where, count: corners.length, most };
  return refuse(msg('{where} has {count} corners, and the limit is {most}.'), values);
}

function readItem(value: unknown, index: number): Item {
  const where = `items[${index}]`;
  const fields = fieldsOf(value, where);
  const kind = oneOf(ITEM_KINDS, fields.kind, `${where}.kind`);
  requireKnown(fields, ['kind', ...Object.keys(FIELDS[kind])], where);
  return itemFrom(kind, (name, field) => readField(field, fields[name], `${where}.${name}`));
}

function readName(value: unknown): string {
  if (typeof value !== 'string') {
    refuse(msg('{where} must be text, not {value}.'), { where: 'name', value: quoted(value) });
  }
  const name = tidyName(value);
  if (Array.from(name).length <= LIMITS.name) return name;
  return refuse(msg('The name is too long: the limit is {most} characters.'), {
    most: LIMITS.name,
  });
}

/** Throws `Unreadable`. What it returns is within the limits, but may be no good to drive. */
export function readDesign(json: unknown): Design {
  if (typeof json !== 'object' || json === null || !('road' in json)) {
    refuse(msg('That is not a track: it has no "road".'));
  }
  const fields = json as Fields;
  requireKnown(fields, PARTS, 'track');
  const design = {
    name: readName(fields.name ?? ''),
    theme: oneOf(THEME_IDS, fields.theme ?? THEME_IDS[0], 'theme'),
    road: readCorners(fields.road, 'road', LIMITS.corners, true),
    start: Number(readField(SHARE, fields.start ?? 0, 'start')),
    shortcut: readCorners(fields.shortcut ?? [], 'shortcut', LIMITS.shortcutCorners, false),
    items: listOf(fields.items ?? [], 'items', LIMITS.items).map(readItem),
  };
  if (design.shortcut.length === 1) refuse(msg('A shortcut needs two ends.'));
  const values = { count: countProps(design.items), most: LIMITS.props };
  if (values.count <= values.most) return design;
  return refuse(msg('The track has {count} props, and the limit is {most}.'), values);
}

export function readFile(text: string): Design {
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (error) {
    refuse(msg('That track is not valid JSON: {cause}'), { cause: (error as Error).message });
  }
  return readDesign(json);
}

/** One corner or item a line, and nothing that is as usual. */
export function writeFile({ name, theme, road, start, shortcut, items }: Design): string {
  const spaced = (entry: unknown): string => JSON.stringify(entry).replace(/[,:]/g, '$& ');
  const list = (entries: readonly unknown[]): string =>
    entries.length > 0 ? `[\n    ${entries.map(spaced).join(',\n    ')}\n  ]` : '';
  const parts = Object.entries({
    name: JSON.stringify(name),
    theme: JSON.stringify(theme),
    road: list(road) || '[]',
    start: start > 0 ? String(start) : '',
    shortcut: list(shortcut),
    items: list(items),
  });
  const lines = parts.flatMap(([part, text]) => (text ? [`  "${part}": ${text}`] : []));
  return `{\n${lines.join(',\n')}\n}\n`;
}

// A track as one line of text that survives a chat. docs/tracks.md has the format.
import { hashText } from '../../../sim/hash.ts';
import { itemAt } from '../../../sim/list.ts';
import { msg } from '../../../sim/message.ts';
import type { Medals } from '../../game.ts';
import type { Corner } from './geometry.ts';
import { FIELDS, ITEM_KINDS, itemFrom, LIMITS, SHARE, THEME_IDS, Unreadable } from './design.ts';
import type { Design, Field } from './design.ts';
import { readDesign } from './design-file.ts';

export interface Coded {
  readonly design: Design;
  /** The time trial's, once bots have proved the track. */
  readonly medals: Medals | undefined;
}

export const MARKER = 'JCTRACK';
const VERSION = '1';
/** Crockford's base 32. It has no U, so no stretch of a track can look like a run's marker. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const SEAL_LENGTH = 10;
const HEAD_LENGTH = MARKER.length + VERSION.length + SEAL_LENGTH;
const NO_RADIUS = 1023;
const DAMAGED = { text: msg('That track code is damaged.') };

const bits = (value: number, width: number): string => value.toString(2).padStart(width, '0');

function toText(binary: string): string {
  return binary.replace(/.{1,5}/g, (group) => ALPHABET.charAt(parseInt(group.padEnd(5, '0'), 2)));
}

const toBinary = (text: string): string =>
  text.replace(/./g, (digit) => bits(ALPHABET.indexOf(digit) & 31, 5));

const sealOf = (body: string): string => toText(bits(body.length, 15) + bits(hashText(body), 35));

/** A choice has room for eight, so that more can be added. */
function widthOf(field: Field): number {
  return 'choices' in field ? 3 : ((field.most - field.least) * field.parts).toString(2).length;
}

function writeField(field: Field, value: string | number): string {
  if ('choices' in field) return bits(field.choices.indexOf(value), widthOf(field));
  return bits(Math.round((Number(value) - field.least) * field.parts), widthOf(field));
}

function writeList<Entry>(entries: readonly Entry[], write: (entry: Entry) => string): string {
  return bits(entries.length, 7) + entries.map(write).join('');
}

/** All that decides a race: everything but the name. */
function writeShape({ theme, road, start, shortcut, items }: Design): string {
  const corner = ([x, y, radius = NO_RADIUS]: Corner): string =>
    bits(x, 12) + bits(y, 11) + bits(radius, 10);
  return [
    bits(THEME_IDS.indexOf(theme), 4),
    writeList(road, corner),
    writeField(SHARE, start),
    writeList(shortcut, corner),
    writeList(items, (item) => {
      const values: Readonly<Record<string, string | number>> = { ...item };
      const fields = Object.entries<Field>(FIELDS[item.kind]);
      const written = fields.map(([name, field]) => writeField(field, values[name] ?? 0));
      return bits(ITEM_KINDS.indexOf(item.kind), 4) + written.join('');
    }),
  ].join('');
}

/** Stands for a track's shape, so that records outlive a new name and never an edit. */
export function keyOf(design: Design): string {
  const shape = writeShape(design);
  const halves = [shape, toText(shape)].map((text) => hashText(text).toString(36).padStart(7, '0'));
  return `own-${halves.join('')}`;
}

export function writeCode(design: Design, medals?: Medals): string {
  const points = Array.from(design.name, (character) => character.codePointAt(0) ?? 0);
  const body = toText(
    writeShape(design) +
      writeList(points, (point) => (point < 128 ? `0${bits(point, 7)}` : `1${bits(point, 21)}`)) +
      (medals ? `1${medals.map((ticks) => bits(ticks, 16)).join('')}` : '0'),
  );
  return MARKER + VERSION + sealOf(body) + body;
}

function readBody(body: string): Coded {
  const binary = toBinary(body);
  let offset = 0;
  const take = (width: number): number => parseInt(binary.slice(offset, (offset += width)), 2);
  const list = <Entry>(read: () => Entry): Entry[] => Array.from({ length: take(7) }, read);
  const field = (of: Field): unknown => {
    const value = take(widthOf(of));
    return 'choices' in of ? itemAt(of.choices, value) : of.least + value / of.parts;
  };
  const corner = (): number[] => {
    const [x, y, radius] = [take(12), take(11), take(10)];
    return radius === NO_RADIUS ? [x, y] : [x, y, radius];
  };
  const design = readDesign({
    theme: itemAt(THEME_IDS, take(4)),
    road: list(corner),
    start: field(SHARE),
    shortcut: list(corner),
    items: list(() => itemFrom(itemAt(ITEM_KINDS, take(4)), (_, of) => field(of))),
    name: String.fromCodePoint(...list(() => take(take(1) ? 21 : 7))),
  });
  const medals = take(1) ? ([take(16), take(16), take(16)] as const) : undefined;
  if (offset > binary.length) throw new Unreadable(DAMAGED);
  return { design, medals };
}

/** Reads the code that `text` starts with. Throws `Unreadable`. */
export function readCode(text: string): Coded {
  const newer = { text: msg('That track is from a newer version.') };
  const version = text.charAt(MARKER.length);
  const seal = text.slice(HEAD_LENGTH - SEAL_LENGTH, HEAD_LENGTH);
  const end = HEAD_LENGTH + parseInt(toBinary(seal.slice(0, 3)), 2);
  const body = text.slice(HEAD_LENGTH, end);
  if (version > VERSION && version <= '9') throw new Unreadable(newer);
  if (!(end <= text.length)) throw new Unreadable({ text: msg('That track code was cut short.') });
  if (!text.startsWith(MARKER + VERSION) || sealOf(body) !== seal) throw new Unreadable(DAMAGED);
  try {
    return readBody(body);
  } catch (error) {
    // The seal holds, so a theme or an item that is not listed was added later.
    throw error instanceof RangeError ? new Unreadable(newer) : error;
  }
}

/** Undefined unless `text` is a whole code. */
export function tryCode(text: string): Coded | undefined {
  try {
    return text.startsWith(MARKER) ? readCode(text) : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** The text from its first whole code on, or else from its first marker, without a chat's litter. */
export function findCode(text: string): string | undefined {
  const squeezed = text
    .slice(0, LIMITS.input)
    .replace(/%[0-9a-f]{2}|&(gt|nbsp);|<w?br ?\/?>/gi, '')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  const found = squeezed
    .split(MARKER)
    .slice(1)
    .map((rest) => MARKER + rest);
  return found.find(tryCode) ?? found[0];
}

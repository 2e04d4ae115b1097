// A track as its maker gives it. One table of fields serves the file, the code and the editor.
// Codes hold places in these lists and depend on these ranges: only add, and only at the end.
import { clamp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Corner } from './geometry.ts';
import type { CoinKind, PropKind, ThemeId } from './state.ts';

export const THEME_IDS: readonly ThemeId[] = ['fairground', 'dock', 'ice-rink', 'canyon', 'moon'];

export const LIMITS = {
  /** Characters of a file, or of a message with a code in it. */
  input: 100_000,
  name: 40,
  corners: 64,
  shortcutCorners: 6,
  radius: 1000,
  items: 60,
  props: 200,
} as const;

interface Stacked {
  readonly side: number;
  readonly size: number;
  readonly of: PropKind;
}

/** `at` is a share of the lap from the finish line, and `side` is to the driver's right. */
export type Item = { readonly at: number } & (
  | ({ readonly kind: 'pile' | 'line' } & Stacked)
  | ({ readonly kind: 'coins' } & Readonly<Record<'left' | 'middle' | 'right', CoinKind>>)
  | ({ readonly kind: 'bumper' } & Readonly<
      Record<'side' | 'radius' | 'swing' | 'seconds', number>
    >)
  | { readonly kind: 'turntable'; readonly radius: number; readonly direction: 1 | -1 }
  | { readonly kind: 'belt'; readonly direction: 1 | -1 }
  | { readonly kind: 'slick'; readonly side: number; readonly radius: number }
);
export type ItemKind = Item['kind'];

export interface Design {
  readonly name: string;
  readonly theme: ThemeId;
  readonly road: readonly Corner[];
  /** Moves the finish line on from the road's first point, by this share of the lap. */
  readonly start: number;
  /** Empty where there is none. */
  readonly shortcut: readonly Corner[];
  readonly items: readonly Item[];
}

/** What is wrong, as a message to translate, and where on the field. */
export interface Problem {
  readonly text: string;
  readonly values?: Readonly<Record<string, string | number>>;
  readonly at?: Point;
}

export interface Range {
  readonly least: number;
  readonly most: number;
  /** Values are rounded to this many parts of a unit. */
  readonly parts: number;
  /** Without one, a file must give the field. */
  readonly usual?: number;
}
interface Choice {
  readonly choices: readonly (string | number)[];
  readonly usual: string | number;
}
export type Field = Range | Choice;

const whole = (least: number, most: number, usual: number): Range => ({
  least,
  most,
  parts: 1,
  usual,
});
export const SHARE: Range = { least: 0, most: 1, parts: 1000 };
const [at, side] = [SHARE, whole(-100, 100, 0)];
const of = (usual: PropKind): Choice => ({ choices: ['crate', 'barrel', 'cone', 'fence'], usual });
const coin = (usual: CoinKind): Choice => ({ choices: ['red', 'blue'], usual });
const direction: Choice = { choices: [1, -1], usual: 1 };

export const FIELDS = {
  pile: { at, side, size: whole(1, 4, 3), of: of('crate') },
  line: { at, side, size: whole(1, 8, 4), of: of('fence') },
  coins: { at, left: coin('red'), middle: coin('blue'), right: coin('red') },
  bumper: {
    at,
    side,
    radius: whole(20, 44, 28),
    swing: whole(0, 160, 0),
    seconds: { least: 2, most: 8, parts: 10, usual: 3.4 },
  },
  turntable: { at, radius: whole(120, 200, 140), direction },
  belt: { at, direction },
  slick: { at, side, radius: whole(50, 100, 70) },
} as const satisfies Record<ItemKind, Record<string, Field>>;
export const ITEM_KINDS = Object.keys(FIELDS) as readonly ItemKind[];

/** The nearest value that a code can hold. Adding zero turns -0 into 0. */
export function within({ least, most, parts }: Range, value: number): number {
  return Math.round(clamp(value, least, most) * parts) / parts + 0;
}

/** Builds an item field by field. */
export function itemFrom(kind: ItemKind, valueOf: (name: string, field: Field) => unknown): Item {
  const fields = Object.entries<Field>(FIELDS[kind]);
  const values = fields.map(([name, field]) => [name, valueOf(name, field)] as const);
  return { kind, ...Object.fromEntries(values) } as Item;
}

/** An item with these values, as far as they fit it, and the usual ones for the rest. */
export function createItem(kind: ItemKind, given: Readonly<Record<string, unknown>>): Item {
  return itemFrom(kind, (name, field) => {
    const value = given[name] ?? field.usual;
    return 'choices' in field ? value : within(field, Number(value));
  });
}

/** One line of plain text: nothing unseen, and nothing that turns the words around it. */
export function tidyName(name: string): string {
  return name.replace(/[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
}

export function countProps(items: readonly Item[]): number {
  return items.reduce((sum, item) => {
    if (item.kind === 'line') return sum + item.size;
    return item.kind === 'pile' ? sum + (item.size * (item.size + 1)) / 2 : sum;
  }, 0);
}

/** Thrown for input that cannot be read as a track at all. */
export class Unreadable extends Error {
  constructor(readonly problem: Problem) {
    super(problem.text);
  }
}

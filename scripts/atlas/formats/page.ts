// What every kind of sheet data is read into.
import type { Size } from '../../../src/framework/atlas.ts';
import type { Point } from '../../../src/sim/vector.ts';

/** Hears of what was skipped or guessed at. */
export type Note = (text: string) => void;

/** A part that a picture plays in a sprite. One picture may play many. */
export interface Role {
  readonly sprite: string;
  /** `up`, `over`, `down` or a frame's number. */
  readonly part: string;
  /** In milliseconds. */
  readonly duration?: number;
  readonly stopAfter?: number;
  /** Whether the packer chose the sprite's name, which then gives way to an artist's. */
  readonly isDerived?: boolean;
}

export interface Frame {
  /** As the file has it, for messages. */
  readonly label: string;
  readonly name: string;
  readonly roles: readonly Role[];
  /** The part that trimming kept: its corner on the sheet and its upright size. */
  readonly kept: Point & Size;
  /** Whether the sheet holds it turned a quarter clockwise. */
  readonly rotated: boolean;
  /** Where the kept part stands in the whole. It may stick out. */
  readonly offset: Point;
  readonly whole: Size;
  /** Where the data itself marks it as pixel art. */
  readonly pixelSize?: number;
}

/** One picture's frames. A multipack file has several pages. */
export interface Page {
  readonly format: 'packed' | 'aseprite' | 'condensed' | 'grid';
  readonly image?: string;
  /** The picture's size, where the data states it. */
  readonly size?: Size;
  readonly framesOn: (picture: Size) => readonly Frame[];
}

/** Only these go, so that `walk.1` keeps its name. Aseprite ends an unsaved sprite with a dot. */
const FRAME_EXTENSION = /\.(png|webp|jpe?g|gif|tiff?|avif|bmp|tga|psd|svgz?|ase|aseprite|)$/i;

export function nameOfFrame(label: string, index: number): string {
  const name = label
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '')
    .replace(FRAME_EXTENSION, '');
  if (name.trim() === '') throw new Error(`Frame number ${index + 1} has no name.`);
  return ungarbled(name);
}

export function ungarbled(name: string): string {
  if (name.includes('\uFFFD')) throw new Error(`The name "${name}" is garbled. Save as UTF-8.`);
  return name;
}

export function imageOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value.replaceAll('\\', '/') : undefined;
}

/** A frame that is neither trimmed nor turned. */
export function plainFrame(name: string, kept: Point & Size, roles: readonly Role[]): Frame {
  return { label: name, name, roles, kept, rotated: false, offset: { x: 0, y: 0 }, whole: kept };
}

export function liesOn(picture: Size, { kept, rotated }: Frame): boolean {
  const [width, height] = rotated ? [kept.height, kept.width] : [kept.width, kept.height];
  return kept.x + width <= picture.width && kept.y + height <= picture.height;
}

/** The end of a message about a field that holds the wrong thing. */
export function butItIs(value: unknown): string {
  if (value === undefined) return 'but it is missing';
  if (typeof value === 'symbol') return 'but it is code, which is never run';
  return `but it is ${JSON.stringify(value).slice(0, 40)}`;
}

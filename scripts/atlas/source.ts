import type { Picture } from './bitmap.ts';
import type { Role } from './formats/page.ts';

/** One picture to pack. Its size is in sheet pixels. */
export interface Source extends Picture {
  /** Such as `zombie/key`, `zombie/key.over` or `zombie/walk.2`. */
  readonly name: string;
  readonly roles: readonly Role[];
  /** Where it came from, for messages. */
  readonly origin: string;
  /** The paths that it is read from, the picture's first. */
  readonly files: readonly [picture: string, ...data: string[]];
  /** Whether its name may also make it a state or a frame of another sprite. */
  readonly mayJoin?: boolean;
  /** Its drawing, if that can ship as vector. */
  readonly svg?: string;
  /** Interface units to a pixel, if it is pixel art. */
  readonly pixelSize?: number;
  /** Whether its file was compressed with loss. */
  readonly isLossy?: boolean;
}

export function byName(a: Source, b: Source): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}

/** The role that a name such as `key`, `key.over` or `walk.02` gives. */
export function roleOf(name: string): Role {
  const [, sprite = name, part = 'up'] = /^(.+)\.(over|down|\d+)$/.exec(name) ?? [];
  return { sprite, part: part.replace(/^0+\B/, '') };
}

/** The first folder in a sprite's name, or none. */
export function folderOf(name: string): string {
  return name.slice(0, Math.max(0, name.indexOf('/')));
}

// A game's id names folders, an address, save keys and a constant, and has to suit them all.
import { readdirSync } from 'node:fs';
import path from 'node:path';

const MAX_LENGTH = 24;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;
/** Names that stand where a game's id does: in builds, saves, buttons, commands and examples. */
const RESERVED = new Set(
  `site index dist coverage shots test-results cabinet daily menu options store constructor
  star-catcher hover`.split(/\s+/),
);
/** Where a game has a folder or a page of its own. */
const HOMES = ['src/games', 'sprites', 'tests/games', 'docs/games'];

export function constantOf(id: string): string {
  return id.toUpperCase().replaceAll('-', '_');
}

export function titleOf(id: string): string {
  return id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** Why the id will not do in the project at `root`, if it will not. */
export function faultOf(root: string, id: string): string | undefined {
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(id)) {
    return 'it must be small letters a to z, digits and single hyphens, and begin with a letter';
  }
  if (id.length > MAX_LENGTH) return `it is longer than ${MAX_LENGTH} characters`;
  if (WINDOWS_DEVICE.test(id)) return 'Windows keeps that name for a device';
  const taken = namesakeOf(root, id);
  if (taken) return `${taken} has that name`;
  return RESERVED.has(id) ? 'the cabinet keeps that name for itself' : undefined;
}

function namesakeOf(root: string, id: string): string | undefined {
  const inHomes = HOMES.flatMap((home) =>
    readdirSync(path.join(root, home)).map((name) => `${home}/${name}`),
  );
  // The import rules know a game by its folder's name, so no other folder of code may share it.
  const folders = readdirSync(path.join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => !path.extname(name))
    .map((name) => `src/${name.replaceAll(path.sep, '/')}`);
  // Windows and macOS do not tell names apart by their case.
  const stemOf = (place: string): string => path.basename(place).replace(/\..*/, '').toLowerCase();
  return [...inHomes, ...folders, 'src'].find((place) => stemOf(place) === id);
}

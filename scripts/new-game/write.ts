// Copies the template into a project. The template is real code, which is checked where it stands.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { writeAtlas } from '../atlas/write.ts';
import { faultOf, titleOf } from './id.ts';
import { LIST_FILE, withGame } from './list.ts';

const TEMPLATE = 'scripts/new-game/template';
const TEMPLATE_FOLDER = fileURLToPath(new URL('template', import.meta.url));
const { posix } = path;

/** Where each part of the template goes. */
function placesFor(id: string): Record<string, string> {
  return {
    game: `src/games/${id}`,
    sprites: `sprites/${id}`,
    tests: `tests/games/${id}`,
    'page.md': `docs/games/${id}.md`,
  };
}

/** A path from the project's root, as it is once the template has been copied. */
function copyOf(file: string, id: string): string {
  const [part = '', ...rest] = posix.relative(TEMPLATE, file).split('/');
  const place = placesFor(id)[part];
  return place ? posix.join(place, ...rest) : file;
}

function adapt(file: string, text: string, id: string): string {
  const moveImport = (_: string, target: string): string => {
    const copy = copyOf(posix.join(posix.dirname(file), target), id);
    const way = posix.relative(posix.dirname(copyOf(file, id)), copy);
    return `from '${way.startsWith('.') ? way : `./${way}`}'`;
  };
  return (
    text
      .replaceAll('template-id', id)
      .replaceAll('Template Title', titleOf(id))
      .replace(/from '(\.[^']+)'/g, moveImport)
      // The template's sprites are in no atlas, but the copy's are, so there the names are checked.
      .replaceAll(' as SpriteName', ' satisfies SpriteName')
  );
}

async function formatted(filepath: string, text: string): Promise<string> {
  if (filepath.endsWith('.svg')) return text;
  return format(text, { ...(await resolveConfig(filepath)), filepath });
}

/** Writes the game and lists it, or else changes nothing. Gives the places that it wrote. */
export async function writeGame(root: string, id: string): Promise<string[]> {
  const fault = faultOf(root, id);
  if (fault) throw new Error(`"${id}" will not do as an id: ${fault}.`);
  const listFile = path.resolve(root, LIST_FILE);
  const oldList = readFileSync(listFile, 'utf8');
  const newList = await formatted(listFile, withGame(oldList, id));
  const places = Object.values(placesFor(id));
  const names = readdirSync(TEMPLATE_FOLDER, { recursive: true, encoding: 'utf8' });
  try {
    for (const name of names.filter((one) => path.extname(one))) {
      const file = posix.join(TEMPLATE, name.replaceAll(path.sep, '/'));
      const text = adapt(file, readFileSync(path.join(TEMPLATE_FOLDER, name), 'utf8'), id);
      const copy = path.resolve(root, copyOf(file, id));
      mkdirSync(path.dirname(copy), { recursive: true });
      writeFileSync(copy, await formatted(copy, text));
    }
    writeFileSync(listFile, newList);
    await writeAtlas({ from: path.join(root, 'sprites'), out: root, withSheet: false });
  } catch (error) {
    for (const place of places) rmSync(path.join(root, place), { recursive: true, force: true });
    writeFileSync(listFile, oldList);
    throw error;
  }
  return places;
}

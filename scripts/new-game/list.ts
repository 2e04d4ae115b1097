import { constantOf } from './id.ts';

export const LIST_FILE = 'src/games/list.ts';
/** A challenge code has four bits for a game's place in the list. */
const MOST_GAMES = 16;

/** The list's code with a new game at its end. */
export function withGame(code: string, id: string): string {
  const name = constantOf(id);
  const [whole, head, items = ''] = /(export const GAMES\b[^=]*= \[)([^\]]*)\]/.exec(code) ?? [];
  if (!whole || !head) throw new Error(`${LIST_FILE} has no list like "GAMES = [...]" to add to.`);
  if (code.split(/\W+/).includes(name)) {
    throw new Error(`"${id}" will not do as an id: ${LIST_FILE} already has a ${name}.`);
  }
  const before = items.trim().replace(/,$/, '');
  if (before.split(',').length >= MOST_GAMES) {
    throw new Error(`The cabinet is full: its codes have room for ${MOST_GAMES} games.`);
  }
  return code
    .replace(whole, () => `${head}${before}${before && '\n,'} ${name}]`)
    .replace(
      /(?:^import [^;]+;\r?\n)+/m,
      `$&import { GAME as ${name} } from './${id}/index.ts';\n`,
    );
}

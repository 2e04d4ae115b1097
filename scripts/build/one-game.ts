// What makes a game's own edition: its name, its art, and a list of games with it alone on it.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { build, mergeConfig, parseSync, Visitor, type Plugin } from 'vite';
import type { Game } from '../../src/games/game.ts';
import { itemAt } from '../../src/sim/list.ts';
import { blaming, listFiles } from '../atlas/files.ts';
import { folderOf, type Source } from '../atlas/source.ts';
import { oneOf } from '../command-line.ts';
import { COLLECTION_FILE, publicAddress, readCollection, type Collection } from './collection.ts';
import { configOf, type Edition } from './edition.ts';
import { gameIcon } from './icons.ts';

const ICON_SIZE = 48;
/** A sprite's name in quotes, or the start of one that a template completes. */
const SPRITE_MENTION = /['"`]([\w-]+\/[^'"`$\n]*)(\$?)/g;

/** Writes the game's page and zip, and returns the folder that they are in. */
export async function buildGame(
  game: Game,
  games: readonly Game[],
  art: readonly Source[],
  folder?: string,
): Promise<string> {
  if (folder !== undefined && path.relative('.', folder) === '')
    throw new Error("A page in the project's own folder would overwrite its index.html.");
  const own = await gameEdition(game, games, await readCollection(), art);
  const edition = { ...own, folder: folder ?? own.folder };
  const plugins = [listOnly(games.indexOf(game), games.length)];
  await build(mergeConfig(configOf(edition), { configFile: false, logLevel: 'warn', plugins }));
  return edition.folder;
}

export async function gameEdition(
  game: Game,
  games: readonly Game[],
  collection: Collection,
  sources: readonly Source[],
): Promise<Edition> {
  // A misspelt id would otherwise cost a game its address in silence.
  await blaming(COLLECTION_FILE, () => {
    for (const listed of collection.games.keys()) oneOf('game', listed, games, ({ id }) => id);
  });
  const { description, address, icon } = collection.games.get(game.id) ?? {};
  const png = await gameIcon(game, sources, ICON_SIZE, icon);
  const others = games.filter((other) => other !== game).map(({ id }) => id);
  return {
    id: game.id,
    name: game.title,
    description: description ?? itemAt(game.modes, 0).goal,
    // Its codes mean the same in the cabinet, so that address does where it has none of its own.
    address: publicAddress(process.env.PUBLIC_URL) || address || collection.address,
    icon: `data:image/png;base64,${(await png.png({ palette: true }).toBuffer()).toString('base64')}`,
    folder: path.join('dist', game.id),
    alone: {
      lineUp: games.map(({ id, title, editor }) => ({
        id,
        title,
        editor: editor && { marker: editor.marker },
      })),
      hasEditor: game.editor !== undefined,
      art: artWithout(others, sources),
    },
  };
}

/** Leaves out other games' folders, but for the sprites there that the remaining code names. */
function artWithout(others: readonly string[], sources: readonly Source[]): Source[] {
  const isOthers = (file: string): boolean =>
    others.some((id) => file.startsWith(path.join('src', 'games', id, path.sep)));
  const mentions = listFiles('src')
    .filter((file) => !isOthers(file))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(SPRITE_MENTION)]);
  const isNamed = (sprite: string): boolean =>
    mentions.some(([, name = '', isStart]) =>
      isStart ? sprite.startsWith(name) : sprite === name,
    );
  return sources.filter(
    ({ name, roles }) =>
      !others.includes(folderOf(name)) || roles.some(({ sprite }) => isNamed(sprite)),
  );
}

/** Cuts src/games/list.ts down to the game at one place, so that the bundler drops the others. */
export function listOnly(place: number, count: number): Plugin {
  return {
    name: 'list-only',
    transform: {
      filter: { id: /\/src\/games\/list\.ts$/ },
      handler(code) {
        let cut: string | undefined;
        new Visitor({
          ArrayExpression({ start, end, elements }) {
            const game = elements.length === count ? elements[place] : undefined;
            if (!game) return;
            cut ??= `${code.slice(0, start)}[${code.slice(game.start, game.end)}]${code.slice(end)}`;
          },
        }).visit(parseSync('list.ts', code).program);
        return cut ?? this.error('src/games/list.ts must list the games one by one, in one array.');
      },
    },
  };
}

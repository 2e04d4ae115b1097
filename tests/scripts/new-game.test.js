import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { writeAtlas } from '../../scripts/atlas/write.ts';
import { faultOf } from '../../scripts/new-game/id.ts';
import { withGame } from '../../scripts/new-game/list.ts';
import { writeGame } from '../../scripts/new-game/write.ts';
import { folderOf, frameAt, noise, png } from './atlas-fixtures.js';

const LIST = `import type { Game } from './game.ts';

export const GAMES: readonly Game[] = [];
`;
/** The id in the docs' examples. */
const ID = 'space-cats';

/** The framework and the kit, with no game yet. */
function createProject(files = {}) {
  const root = folderOf(files);
  const isGame = (file) => /^src.games.(?!kit$)[\w-]+$/.test(file);
  for (const part of ['src/sim', 'src/framework', 'src/games', '.prettierrc.json']) {
    cpSync(part, path.join(root, part), { recursive: true, filter: (file) => !isGame(file) });
  }
  for (const home of ['sprites', 'tests/games', 'docs/games']) {
    mkdirSync(path.join(root, home), { recursive: true });
  }
  writeFileSync(path.join(root, 'src/games/list.ts'), LIST);
  return root;
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name));

/** Gives a function that type-checks the game as it then stands. */
function createChecker(root) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, types: [] });
  const host = ts.createCompilerHost(options);
  const [parse, libraries] = [host.getSourceFile, new Map()];
  host.getSourceFile = (file, ...rest) => {
    if (!file.endsWith('.d.ts')) return parse(file, ...rest);
    if (!libraries.has(file)) libraries.set(file, parse(file, ...rest));
    return libraries.get(file);
  };
  return () => {
    const own = filesIn(path.join(root, 'src/games', ID)).filter((file) => file.endsWith('.ts'));
    const program = ts.createProgram(own, options, host);
    const faults = own
      .map((file) => program.getSourceFile(file))
      .flatMap((file) => [
        program.getSyntacticDiagnostics(file),
        program.getSemanticDiagnostics(file),
      ]);
    return ts.formatDiagnostics(faults.flat(), host);
  };
}

/** Each block of code on a page, with the file that the line above it names. */
function examplesIn(page) {
  const blocks = readFileSync(page, 'utf8').matchAll(/(.*)\n\n```(\w+)\n([^]*?)```/g);
  return [...blocks].map(([, above, kind, code]) => ({
    file: /^`(.+)`$/.exec(above)[1],
    kind,
    code,
  }));
}

function follow(root, { file, kind, code }) {
  const place = path.join(root, file);
  if (kind !== 'diff') return writeFileSync(place, code);
  const [before, after] = [/^\+.*\n/gm, /^-.*\n/gm].map((other) =>
    code.replace(other, '').replace(/^./gm, ''),
  );
  const text = readFileSync(place, 'utf8');
  expect(text).toContain(before);
  writeFileSync(place, text.replace(before, after));
}

async function drawArt(root) {
  const frames = {
    'cat 0.aseprite': frameAt(0, 0, 16, 16),
    'cat 1.aseprite': frameAt(16, 0, 16, 16),
  };
  const frameTags = [{ name: 'walk', from: 0, to: 1, direction: 'forward' }];
  const art = {
    'cat.json': { frames, meta: { app: 'https://www.aseprite.org/', image: 'cat.png', frameTags } },
    'cat.png': await png(noise(32, 16)),
    'fish.png': await png(noise(8, 8)),
  };
  cpSync(folderOf(art), path.join(root, 'sprites', ID), { recursive: true });
  await writeAtlas({ from: path.join(root, 'sprites'), out: root, withSheet: false });
}

test("a new game is listed and compiles, and so does each of the docs' examples", async () => {
  const root = createProject();
  await writeGame(root, ID);
  expect(readFileSync(path.join(root, 'src/games/list.ts'), 'utf8')).toContain('= [SPACE_CATS];');
  const texts = filesIn(root).filter((file) => file.includes(ID) && path.extname(file));
  expect(texts.filter((file) => /template/i.test(readFileSync(file, 'utf8')))).toEqual([]);

  const typeFaults = createChecker(root);
  const examples = ['docs/making-a-game.md', 'docs/toolkit.md'].flatMap(examplesIn);
  for (const example of examples.filter(({ kind }) => kind !== 'ts')) follow(root, example);
  await drawArt(root);
  expect(typeFaults()).toBe('');

  for (const file of filesIn(path.join(root, 'src/games', ID)).filter(path.extname)) rmSync(file);
  for (const example of examples.filter(({ kind }) => kind === 'ts')) follow(root, example);
  expect(typeFaults()).toBe('');
});

test.each([
  ...['', 'Cats', '2048', 'space cats', 'a--b', 'cats-', '../cats'].map((id) => [
    id,
    'small letters',
  ]),
  ['a'.repeat(25), 'longer than 24'],
  ['nul', 'Windows'],
  ['zombie', 'src/games/zombie has'],
  ['kit', 'src/games/kit has'],
  ['maze', 'src/games/maze has'],
  ['run', 'src/games/run.ts has'],
  ['ui', 'sprites/ui has'],
  ['shell', 'src/shell has'],
  ['rules', '/rules has'],
  ['site', 'keeps that name'],
])('"%s" will not do as an id', (id, cause) => {
  expect(faultOf('.', id)).toContain(cause);
});

test('a list that is full, or has that name, is not added to', () => {
  const full = LIST.replace('[];', `[${Array(16).fill('ONE').join()}];`);
  expect(() => withGame(full, 'cats')).toThrow('room for 16');
  expect(() => withGame(LIST, 'games')).toThrow('already has a GAMES');
});

test('a fault on the way leaves the project as it was', async () => {
  const root = createProject({ 'sprites/other/broken.png': 'Not a picture' });
  const before = filesIn(root);
  await expect(writeGame(root, ID)).rejects.toThrow('broken.png');
  expect(filesIn(root)).toEqual(before);
  expect(readFileSync(path.join(root, 'src/games/list.ts'), 'utf8')).toBe(LIST);
});

test('the command names the cause, and exits with 1', () => {
  const words = ['--import', 'tsx', 'scripts/new-game.ts', 'kit'];
  expect(spawnSync(process.execPath, words, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: '"kit" will not do as an id: src/games/kit has that name.\n',
  });
});

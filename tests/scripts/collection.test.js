import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { readSources } from '../../scripts/atlas/sources.ts';
import { opensLinks, publicAddress, readCollection } from '../../scripts/build/collection.ts';
import { buildGame, gameEdition, listOnly } from '../../scripts/build/one-game.ts';
import { pageHead } from '../../scripts/build/page-head.ts';
import { titled } from '../../scripts/store/lettering.ts';
import { GAMES } from '../../src/games/list.ts';

const folder = mkdtempSync(path.join(tmpdir(), 'collection-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  const file = path.join(folder, 'collection.json');
  writeFileSync(file, content);
  return readCollection(file);
}

describe('collection.json', () => {
  const text = '{ "name": " Café Jam ", "address": "https://example.org/jam" }\r\n';

  test.each([
    ['UTF-8', text],
    ['UTF-8 with a byte-order mark', `\uFEFF${text}`],
    ['UTF-16, as PowerShell writes it', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('is read in %s', async (_, content) => {
    expect(await read(content)).toEqual({
      name: 'Café Jam',
      description: '',
      address: 'https://example.org/jam',
      games: new Map(),
    });
  });

  test.each([
    ['{ "name": "A", }', 'It is not valid JSON'],
    ['[]', 'It must be an object'],
    ['{}', 'It needs a "name".'],
    ['{ "name": 7 }', '"name" must be text'],
    ['{ "name": "A", "adress": "" }', '"adress" is no setting. Choose from: name,'],
    ['{ "game": {} }', '"game" is no setting. Choose from: name, description, address, games.'],
    ['{ "name": "A", "games": { "zombie": { "name": "Z" } } }', '"name" is no setting.'],
    ['{ "name": "A", "address": "example.org" }', '"address" must be a whole http or https'],
    ['{ "name": "A", "games": { "zombie": "x" } }', '"zombie" must be an object'],
  ])('%s names the cause', async (content, message) => {
    await expect(read(content)).rejects.toThrow(`collection.json: ${message}`);
  });

  test('a name that the type face cannot spell is left off pictures, with a warning', async () => {
    const warn = vi.spyOn(console, 'warn').mockReturnValue();
    onTestFinished(() => warn.mockRestore());
    const create = { width: 200, height: 50, channels: 3, background: 'black' };
    const blank = await sharp({ create }).png().toBuffer();
    const isWritten = async (name) => {
      const pixels = titled(blank, name, { x: 0, y: 0, w: 200, h: 50 }).removeAlpha().raw();
      return (await pixels.toBuffer()).some(Boolean);
    };
    expect([await isWritten('Zoë’s'), await isWritten('Łódź')]).toEqual([true, false]);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('lacks a letter of "Łódź"')]]);
  });

  test('a name stays text in the page', () => {
    const { handler } = pageHead({ name: '<b>"A" & $& {{icon}}', icon: 'x' }).transformIndexHtml;
    expect(handler('<title>{{name}}</title>')).toBe(
      '<title>&#60;b&#62;&#34;A&#34; &#38; $&#38; {{icon}}</title>',
    );
  });
});

describe('a public address', () => {
  test('must be a whole one', () => {
    expect([publicAddress(), publicAddress('https://example.org/a')]).toEqual([
      '',
      'https://example.org/a',
    ]);
    expect(() => publicAddress('example.org')).toThrow('PUBLIC_URL must be');
  });

  test('opens links, unless it is a store page on itch.io', () => {
    const addresses = ['https://example.org', 'https://snitch.io', 'https://a.itch.io/b', ''];
    expect(addresses.map(opensLinks)).toEqual([true, true, false, false]);
  });
});

describe('a game alone', async () => {
  const sources = await readSources('sprites');
  const speedway = GAMES.find(({ id }) => id === 'speedway');
  const editionWith = (listing) =>
    gameEdition(
      speedway,
      GAMES,
      { name: 'All', address: 'https://example.org/all', games: new Map([['speedway', listing]]) },
      sources,
    );

  test('has its own name, and does without a listing', async () => {
    expect(await editionWith(undefined)).toMatchObject({
      name: 'Speedway',
      description: speedway.modes[0].goal,
      address: 'https://example.org/all',
      icon: expect.stringMatching(/^data:image\/png;base64,/),
      folder: path.join('dist', 'speedway'),
    });
  });

  test('takes what its listing says', async () => {
    const listing = { description: 'Fast.', address: 'https://example.org/one' };
    expect(await editionWith(listing)).toMatchObject(listing);
    await expect(editionWith({ icon: 'speedway/none' })).rejects.toThrow('which is no sprite');
  });

  test('a listing under a misspelt id is refused', async () => {
    const collection = { games: new Map([['speedwya', {}]]) };
    await expect(gameEdition(speedway, GAMES, collection, sources)).rejects.toThrow(
      'collection.json: Unknown game "speedwya". Choose from: zombie,',
    );
  });

  test("has all its own art, and none of Zombie Escape's", async () => {
    const names = (art, id) => art.map(({ name }) => name).filter((name) => name.startsWith(id));
    const { art } = (await editionWith(undefined)).alone;
    expect(names(art, 'speedway/')).toEqual(names(sources, 'speedway/'));
    expect(names(art, 'zombie/')).toEqual([]);
  });

  test.each(['.', '', process.cwd()])('is not built over the source page in "%s"', async (out) => {
    await expect(buildGame(speedway, GAMES, sources, out)).rejects.toThrow('would overwrite');
  });

  test('is the only one left on the list', () => {
    const { handler } = listOnly(1, 3).transform;
    expect(handler('export const GAMES: Game[] = [a, make(b, [1]), c];')).toBe(
      'export const GAMES: Game[] = [make(b, [1])];',
    );
  });
});

import { cp, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createServer } from 'vite';
import { BUILT_PAGE } from '../../scripts/drive/site.ts';
import { expect, test as base } from './support/fixtures.js';
import { savedBy } from './support/steps.js';

/** One small game, since every reload fetches each of the page's modules. */
const LIST = `import { STAR_CATCHER } from '../../examples/star-catcher.ts';
export const GAMES = [STAR_CATCHER];`;
const GAME = 'examples/star-catcher.ts';
/** The jar's speed in the rules, and what three saves make of it. */
const SPEED = '* JAR_SPEED';
const [SYNTAX_ERROR, THROW, HALF_SPEED] = ['* * 0.01', '* HALF', '* 0.01'];

/** The project's own dev server, on a scratch copy that the test may edit. */
const test = base.extend({
  project: async ({}, use) => {
    const root = await realpath(await mkdtemp(path.join(tmpdir(), 'jam-dev-')));
    const at = (file) => path.join(root, file);
    for (const part of ['index.html', 'src', 'locales', 'sprites/ui', GAME]) {
      await cp(part, at(part), { recursive: true });
    }
    const modules = await realpath('node_modules');
    await symlink(modules, at('node_modules'), 'junction');
    await writeFile(at('src/games/list.ts'), LIST);
    const server = await createServer({
      configFile: 'vite.config.js',
      root,
      cacheDir: at('.cache'),
      logLevel: 'silent',
      server: { host: '127.0.0.1', port: 0, fs: { allow: [root, modules] } },
    });
    await server.listen();
    const edit = async (file, from, to) =>
      writeFile(at(file), (await readFile(at(file), 'utf8')).replace(from, to));
    await use({ url: server.resolvedUrls.local[0], edit });
    await server.close();
    await rm(root, { recursive: true });
  },
});

test.use({ viewport: { width: 640, height: 360 } });

test('the built page has nothing of the overlay', async () => {
  const page = await readFile(BUILT_PAGE, 'utf8');
  const signs = {
    'attach.ts': 'jam-cabinet.dev',
    'panel/panel.ts': 'dev-overlay',
    'panel/panel.css': 'data-fold',
    'rehearsal.ts': 'Rehearsal',
    'take.ts': 'until-press',
  };
  for (const [file, sign] of Object.entries(signs)) {
    expect(await readFile(`src/dev/${file}`, 'utf8')).toContain(sign);
    expect(page.includes(sign), sign).toBe(false);
  }
});

test('a save returns to the same tick, through two mistakes and their mending', async ({
  page,
  cabinet,
  project,
  errors,
}) => {
  const button = (id) => page.locator(`[data-dev="${id}"]`);
  const note = page.locator('#dev-overlay .note');
  await cabinet.open(`${project.url}?game=star-catcher&seed=1`);
  await expect(button('overlay')).toHaveText('Dev');
  await cabinet.click('play');
  await cabinet.until(({ tick }) => tick > 0, 1);
  await cabinet.hold('ArrowRight');
  await cabinet.advance(10);
  await cabinet.hold();
  const before = await cabinet.advance(30);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  expect((await cabinet.snapshot()).screen).toBe('paused');

  await project.edit(GAME, SPEED, SYNTAX_ERROR);
  await expect(page.locator('#progress')).toContainText('Mend it and save');
  await expect(page.locator('vite-error-overlay')).toContainText('star-catcher.ts');
  await project.edit(GAME, SYNTAX_ERROR, THROW);
  await expect(note).toHaveText(`Tick 1 of ${before.tick} now throws: HALF is not defined`);
  await cabinet.press('F9');
  expect((await cabinet.snapshot()).screen).toBe('error');
  errors.length = 0;
  await project.edit(GAME, THROW, HALF_SPEED);
  await expect(note).toHaveText(`Replayed to tick ${before.tick}.`);
  const after = await cabinet.advance(20);
  expect(after).toMatchObject({
    screen: 'play',
    tick: before.tick,
    state: { star: before.state.star },
  });
  expect(before.state.jar.x).toBeCloseTo(0.7);
  expect(after.state.jar.x).toBeCloseTo(0.6);

  await expect(button('pause')).toBeHidden();
  await cabinet.press('F2', 'F7', 'F7', 'F9');
  await page.getByText('state', { exact: true }).click();
  await expect(page.locator('#dev-overlay .tree')).toContainText('jar{x: 0.6, y: 1}');
  await expect(page.locator('#dev-overlay footer')).toContainText(
    `Tick ${before.tick - 1} of ${before.tick}`,
  );
  for (const id of ['bot', 'speed', 'pause']) await button(id).click();
  expect(await page.evaluate(() => document.activeElement.id)).not.toBe('dev-overlay');
  expect((await cabinet.advance(20)).tick).toBe(before.tick - 1 + 10);
  await cabinet.press('F10', 'F10', 'F10', 'F2');
  await expect(button('pause')).toBeHidden();
  expect((await cabinet.untilResult()).outcome.score).toBeGreaterThan(0);
  expect((await savedBy(cabinet))?.records ?? {}).toEqual({});
});

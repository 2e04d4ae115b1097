import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { expect, test } from './support/fixtures.js';
import { CLASSIC, escape, nameOf, savedBy, screenOf } from './support/steps.js';

const EXAMPLE = new URL('../../examples/host.html', import.meta.url);

/** The example on another site than the game, with the frame's `src` changed as its author would. */
async function serveExample(source, attributes = '') {
  const html = (await readFile(EXAMPLE, 'utf8')).replace(
    /src="\.\.[^"]*"/,
    `src="${source}" ${attributes}`,
  );
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(html),
  );
  await new Promise((resolve) => server.unref().listen(0, '127.0.0.1', resolve));
  return `http://localhost:${server.address().port}/`;
}

const pressInFrame = (cabinet, id) =>
  cabinet.page.frameLocator('iframe').locator(`[data-id="${id}"]`).dispatchEvent('click');
const typesHeard = (page) => () =>
  page.evaluate(() => window.heard.map(({ type }) => type).join(' '));

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.heard = [];
    addEventListener('message', ({ data }) => window.heard.push(data));
  }),
);

test('the example host pauses a cross-site run, and lists a result that verifies', async ({
  page,
  cabinet,
  site,
}) => {
  await cabinet.open(await serveExample(site.gameUrl(`${CLASSIC}&lock=1`)));
  await expect(page.locator('#status')).toHaveText('Ready when you are.');
  await cabinet.frame.locator('[data-id="play"]').click({ force: true });
  await page.locator('#mute').click();
  await expect.poll(() => cabinet.frame.evaluate(() => window.heard.length)).toBe(1);
  expect(await screenOf(cabinet)).toBe('play');
  await page.locator('#pause').click();
  await expect(page.locator('#status')).toHaveText('Paused.');
  expect(await screenOf(cabinet)).toBe('paused');
  await cabinet.press('KeyP');
  const { outcome, tick } = await escape(cabinet);
  await expect.poll(typesHeard(page)).toBe('ready start pause resume result');

  const result = await page.evaluate(() => window.heard.at(-1));
  expect(result).toMatchObject({ game: 'zombie', mode: 'classic', seed: 1, ticks: tick, outcome });
  const verify = ['--import', 'tsx', 'scripts/verify.ts', result.code, '--json'];
  const findings = JSON.parse(execFileSync(process.execPath, verify, { encoding: 'utf8' }));
  expect(findings).toMatchObject({ score: outcome.score, ranked: true });
  expect(result).toMatchObject(findings);
  await expect(page.locator('li b')).toHaveCount(1);
  await expect(page.locator('#status')).toContainText('takes place 1');
  expect((await savedBy(cabinet)).settings.muted).toBeUndefined();
});

test('the example works from a file', async ({ page, cabinet }) => {
  await cabinet.open(EXAMPLE.href);
  await pressInFrame(cabinet, 'play');
  await page.locator('#pause').click();
  await expect(page.locator('#status')).toHaveText('Paused.');
});

test('a sandboxed frame talks too, and is muted from its load event on', async ({
  page,
  cabinet,
  site,
}) => {
  const mute = `this.contentWindow.postMessage({ target: 'jam-cabinet', type: 'mute' }, '*')`;
  await cabinet.open(
    await serveExample(site.gameUrl(), `sandbox="allow-scripts" onload="${mute}"`),
  );
  await expect.poll(typesHeard(page)).toBe('ready');
  await expect.poll(() => nameOf(cabinet, 'mute')).toBe('Turn sound on');
});

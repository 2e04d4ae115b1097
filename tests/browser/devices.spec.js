// Devices and browsers that mislead. The rules for gamepads and clocks also have unit tests.
import { readFileSync } from 'node:fs';
import { bundle } from '../../scripts/bundle.ts';
import { BUILT_PAGE } from '../../scripts/drive/site.ts';
import { PAD } from '../../src/framework/input/pad-buttons.ts';
import { expect, test } from './support/fixtures.js';

const TOO_OLD = /too old.*Safari 16\.4, Chrome 110, Firefox 115/;
const moduleAt = (path, name) =>
  bundle(new URL(`../../src/framework/${path}`, import.meta.url), name);

test.use({ viewport: { width: 480, height: 270 } });

test('one press of Start on a pad that is listed twice pauses, and stays paused', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl('game=speedway&seed=1'));
  await cabinet.click('play');
  await cabinet.until(({ tick }) => tick > 0);
  for (const buttons of [[PAD.start], []]) {
    await cabinet.frame.evaluate(
      (state) => {
        for (const index of [0, 1]) window.fakes.pad(index, state);
      },
      { buttons },
    );
    await cabinet.advance(40, false);
  }
  expect((await cabinet.snapshot()).screen).toBe('paused');
});

test.describe('a release in another form', () => {
  /** Gives a function that reads what the pointers have said so far. */
  async function listen(page, frame = page) {
    const content = await moduleAt('input/pointers.ts', 'pointers');
    await frame.setContent('<main style="position: fixed; inset: 0; touch-action: none"></main>');
    await frame.addScriptTag({ content });
    await frame.evaluate(() => {
      window.said = [];
      new window.pointers.Pointers(document.querySelector('main'), () => 1, {
        down: ({ start }) => window.said.push(`down ${start.x}`),
        up: ({ start }, cancelled) => window.said.push(`${cancelled ? 'cancel' : 'up'} ${start.x}`),
        move() {},
        hover() {},
      });
    });
    return () => frame.evaluate(() => window.said.join(', '));
  }

  test('the main button, while another is down', async ({ page }) => {
    const said = await listen(page);
    await page.mouse.move(50, 50);
    await page.mouse.down();
    await page.mouse.down({ button: 'right' });
    await page.mouse.up();
    expect(await said()).toBe('down 50, up 50');
  });

  test('the mouse, outside the frame', async ({ page }) => {
    await page.setContent('<body style="margin: 0"><iframe style="border: 0"></iframe>');
    const said = await listen(page, page.frames()[1]);
    await page.mouse.move(50, 50);
    await page.mouse.down();
    await page.mouse.move(400, 250);
    await page.mouse.up();
    expect(await said()).toBe('down 50, up 50');
  });

  test.describe('by touch', () => {
    test.use({ hasTouch: true });

    const swallow = (page, ...types) =>
      page.evaluate((all) => {
        for (const type of all) addEventListener(type, (event) => event.stopPropagation(), true);
      }, types);

    test('only touchend or touchcancel arrives', async ({ page, cabinet }) => {
      const said = await listen(page);
      await swallow(page, 'pointerup', 'pointercancel', 'lostpointercapture');
      await cabinet.touch({ x: 50, y: 50 }, 0);
      await cabinet.touch({ x: 300, y: 50 }, 1);
      await cabinet.lift(0);
      await expect.poll(said).toBe('down 50, down 300, up 50');
      await cabinet.cancelTouches();
      await expect.poll(said).toBe('down 50, down 300, up 50, cancel 300');
    });

    test('only the loss of capture arrives', async ({ page, cabinet }) => {
      const said = await listen(page);
      await swallow(page, 'pointerup', 'touchend');
      await cabinet.touch({ x: 50, y: 50 });
      await cabinet.lift();
      await expect.poll(said).toBe('down 50, cancel 50');
    });

    test('nothing arrives until the next touch', async ({ page, cabinet }) => {
      const said = await listen(page);
      await swallow(page, 'pointerup', 'touchend', 'lostpointercapture');
      await cabinet.touch({ x: 50, y: 50 });
      await cabinet.lift();
      await cabinet.touch({ x: 300, y: 50 });
      await expect.poll(said).toBe('down 50, cancel 50, down 300');
    });
  });
});

test('a panned sound is as loud as any other, and on its side', async ({ page }) => {
  await page.addScriptTag({ content: await moduleAt('audio/mixer.ts', 'audio') });
  const energiesAt = (pan) =>
    page.evaluate(async (pan) => {
      const context = new OfflineAudioContext(2, 11_025, 44_100);
      const mixer = new window.audio.Mixer(context);
      mixer.setVolumes(0, 0.7);
      mixer.play([{ wave: 'sine', pitch: 440, seconds: 0.2, volume: 0.2 }], { pan, pitch: 1 });
      const sound = await context.startRendering();
      return [0, 1].map((side) => sound.getChannelData(side).reduce((sum, x) => sum + x * x, 0));
    }, pan);
  const [centre] = await energiesAt(0);
  for (const pan of [-1, -0.4, 0.01, 0.7]) {
    const [left, right] = await energiesAt(pan);
    expect(Math.abs(10 * Math.log10((left + right) / (2 * centre)))).toBeLessThan(0.2);
    expect(Math.sign(right - left)).toBe(Math.sign(pan));
  }
});

test("sound is declared as playback, which an iPhone's silent switch leaves alone", async ({
  cabinet,
  site,
  page,
}) => {
  await page.addInitScript(() => (navigator.audioSession = { type: 'auto' }));
  await cabinet.open(site.gameUrl());
  await cabinet.press('ArrowDown');
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe('playback');
});

for (const feature of [
  'CanvasRenderingContext2D.prototype.roundRect',
  'Array.prototype.toSorted',
  'window.CompressionStream',
]) {
  test(`a browser without ${feature} is told that it is too old`, async ({ page, site }) => {
    await page.addInitScript(`delete ${feature}`);
    await page.goto(site.gameUrl());
    await expect(page.getByText(TOO_OLD)).toBeVisible();
    expect(await page.evaluate(() => 'cabinet' in window)).toBe(false);
  });
}

test('so is a browser that cannot read the script', async ({ page, errors }) => {
  const html = readFileSync(BUILT_PAGE, 'utf8');
  await page.setContent(html.replace(/<script [^>]*type="module"[^>]*>/, '$& newer syntax;'));
  await expect(page.getByText(TOO_OLD)).toBeVisible();
  await expect.poll(() => errors).toEqual([expect.stringMatching(/Unexpected identifier/)]);
  errors.length = 0;
});

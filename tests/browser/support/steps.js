// Steps that several specs share. Most play Zombie Escape's classic mode: it is exact and short.
import { expect } from '@playwright/test';

export const ZOMBIE_KEYS = ['KeyQ', 'KeyW', 'KeyE', 'KeyA', 'KeyS', 'KeyD'];
export const CLASSIC = 'game=zombie&mode=classic&seed=1';

/** Presses Play on a title screen, and waits for the run's first tick. */
export async function startRun(cabinet) {
  await cabinet.click('play');
  return cabinet.until(({ tick }) => tick > 0, 1);
}

/** Wins a classic run, leaving `gap` sixtieths of a second between keys. */
export async function escape(cabinet, { keys = ZOMBIE_KEYS, gap = 5 } = {}) {
  for (let now = await cabinet.until(({ tick }) => tick > 0, 1); !now.outcome;) {
    expect(now.screen).toBe('play');
    await cabinet.press(keys[now.state.key]);
    now = await cabinet.advance(gap);
  }
  return cabinet.untilResult();
}

export async function clickThrough(cabinet, ...ids) {
  for (const id of ids) await cabinet.click(id);
  return cabinet.snapshot();
}

export const screenOf = async (cabinet) => (await cabinet.snapshot()).screen;
export const buttonOf = (cabinet, id) => cabinet.frame.locator(`[data-id="${id}"]`);
export const nameOf = (cabinet, id) => buttonOf(cabinet, id).getAttribute('aria-label');
export const focusOf = (cabinet) => cabinet.frame.evaluate(() => document.activeElement.dataset.id);

export function savedBy(cabinet) {
  return cabinet.frame.evaluate(() => JSON.parse(localStorage.getItem('jam-cabinet')));
}

/** Starts the first page with this in storage. A reload keeps what the page has made of it. */
export function storeFirst(page, items) {
  return page.addInitScript((first) => {
    if (location.hostname !== '127.0.0.1' || localStorage.length > 0) return;
    for (const [key, text] of Object.entries(first)) localStorage.setItem(key, text);
  }, items);
}

export function setHidden(cabinet, isHidden) {
  return cabinet.frame.evaluate(
    (value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    isHidden ? 'hidden' : 'visible',
  );
}

/** The words painted on the canvas during `action`. */
export async function textsDrawn(cabinet, action) {
  await cabinet.frame.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    window.fillText ??= prototype.fillText;
    window.drawn = [];
    prototype.fillText = function (...details) {
      window.drawn.push(details[0]);
      window.fillText.apply(this, details);
    };
  });
  await action();
  return cabinet.frame.evaluate(() => window.drawn);
}

export function pictureOf(cabinet) {
  return cabinet.frame.evaluate(() => document.querySelector('canvas').toDataURL());
}

/** Gives a file to the button with that id, and waits for the page to say `message`. */
export async function importFile(cabinet, text, message, id = 'import') {
  const [chooser] = await Promise.all([
    cabinet.page.waitForEvent('filechooser'),
    cabinet.click(id),
  ]);
  // Safari opens no input that is outside the document.
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  await chooser.setFiles({ name: 'file.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await expect.poll(() => cabinet.spoken()).toContain(message);
}

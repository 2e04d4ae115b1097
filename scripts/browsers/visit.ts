import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { By, until, type WebDriver } from 'selenium-webdriver';
import sharp from 'sharp';
import type { Snapshot } from '../../src/shell/snapshot.ts';
import type { Site } from '../drive/site.ts';

export const PATIENCE = 120_000;
/** A blank or one-colour canvas spreads its values far less than this. */
const LEAST_CONTRAST = 15;

/** The page in a browser that WebDriver works, on the real clock. */
export class Visit {
  constructor(
    readonly browser: WebDriver,
    readonly site: Site,
    private readonly name: string,
  ) {}

  /** By way of a blank page, since a change of fragment alone loads nothing. */
  async open(url: string): Promise<void> {
    await this.browser.get('about:blank');
    await this.browser.get(url);
  }

  look(): Promise<Snapshot> {
    return this.browser.executeScript('return window.cabinet?.snapshot() ?? {}');
  }

  async reach(screen: string): Promise<void> {
    await this.until(`the screen "${screen}"`, async () => (await this.look()).screen === screen);
  }

  async until(what: string, isSo: () => Promise<unknown>): Promise<void> {
    await this.browser.wait(isSo, PATIENCE, `Waited in vain for ${what}.`);
  }

  async click(id: string): Promise<void> {
    await this.browser.wait(until.elementLocated(By.css(`[data-id="${id}"]`)), PATIENCE).click();
  }

  async hold(key: string, milliseconds: number): Promise<void> {
    await this.browser.actions().keyDown(key).pause(milliseconds).keyUp(key).perform();
  }

  async shoot(subject: string): Promise<void> {
    const picture = Buffer.from(await this.browser.takeScreenshot(), 'base64');
    await writeFile(`shots/${this.name}-${subject}.png`, picture);
    const { channels } = await sharp(picture).stats();
    const isDrawn = channels.slice(0, 3).every(({ stdev }) => stdev > LEAST_CONTRAST);
    assert(isDrawn, 'The picture is blank.');
  }
}

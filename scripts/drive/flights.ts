import type { Game } from '../../src/games/game.ts';
import { bundle } from '../bundle.ts';
import type * as inPage from './autopilot.ts';
import type { Driver } from './driver.ts';
import type { Site } from './site.ts';

declare global {
  /** Present in a page that `Flights` has opened. */
  const autopilot: typeof inPage;
}

const SEEDS_TO_TRY = 40;

/** Where a game for several has no bot, Play leads to its lobby. This seats two people and starts. */
export async function passLobby(driver: Driver): Promise<void> {
  if ((await driver.snapshot()).screen !== 'lobby') return;
  await driver.hold('KeyW', 'ArrowUp', 'ArrowLeft');
  await driver.hold();
  await driver.click('play');
}

/** Takes a page to a game's busiest scene. */
export class Flights {
  private readonly script = bundle(new URL('autopilot.ts', import.meta.url), 'autopilot');

  constructor(private readonly site: Site) {}

  /** Opens a page, with the autopilot at hand. */
  async open(driver: Driver, url: string): Promise<void> {
    await driver.open(url);
    await driver.frame.addScriptTag({ content: await this.script });
  }

  async start(driver: Driver, game: Game, seed: number): Promise<void> {
    await this.open(driver, this.site.gameUrl(`game=${game.id}&seed=${seed}`));
    await driver.press('Enter');
    await passLobby(driver);
  }

  /** Tries seeds until one reaches the scene, and leaves the page `more` frames into it. */
  async find(driver: Driver, game: Game, more: number): Promise<inPage.Flight & { seed: number }> {
    for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
      await this.start(driver, game, seed);
      const flight = await driver.frame.evaluate((frames) => autopilot.fly(frames), more);
      if (flight) return { ...flight, seed };
    }
    throw new Error(`None of ${SEEDS_TO_TRY} seeds reached the busy scene of ${game.title}.`);
  }
}

import type { Browser } from '@playwright/test';
import type { Game } from '../../src/games/game.ts';
import { GAMES } from '../../src/games/list.ts';
import { dailyGames } from '../../src/shell/sharing/daily.ts';
import { itemAt } from '../../src/sim/list.ts';
import { seconds } from '../../src/sim/time.ts';
import { byKeys, byTouch, playAsBot, type Hands } from '../drive/bot-hands.ts';
import { Driver } from '../drive/driver.ts';
import { Flights, passLobby } from '../drive/flights.ts';
import type { Site } from '../drive/site.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const SIZES: readonly Size[] = [
  { width: 960, height: 540 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];

/** A page of one size, worked by touch if it is a phone's, and by keys and mouse otherwise. */
export interface Camera {
  readonly driver: Driver;
  readonly open: (query?: string) => Promise<void>;
  choose(id: string): Promise<void>;
  handsFor(game: Game): Hands;
  /** Starts a run in that mode, with the autopilot at hand. */
  start(game: Game, mode: string, seed: number): Promise<void>;
  reachScene(game: Game): Promise<void>;
  /** Lets `settle` ticks pass first; by default, enough for a fade. */
  shoot(name: string, settle?: number): Promise<void>;
}

const PHONE_SIDE = 480;

export async function withCamera(
  browser: Browser,
  site: Site,
  viewport: Size,
  use: (camera: Camera) => Promise<void>,
): Promise<void> {
  const hasTouch = Math.min(viewport.width, viewport.height) < PHONE_SIDE;
  const context = await browser.newContext({
    viewport,
    hasTouch,
    deviceScaleFactor: hasTouch ? 1.5 : 1,
  });
  const driver = new Driver(await context.newPage());
  driver.page.on('console', (message) => console.error(message.text()));
  const flights = new Flights(site);
  await use({
    driver,
    open: (query) => driver.open(site.gameUrl(query)),
    choose: (id) => (hasTouch ? driver.tap(id) : driver.click(id)),
    handsFor: (game) => (hasTouch ? byTouch(driver, game) : byKeys(driver, game)),
    async start(game, mode, seed) {
      await flights.open(driver, site.gameUrl(`game=${game.id}&mode=${mode}&seed=${seed}`));
      await driver.click('play');
      await passLobby(driver);
    },
    async reachScene(game) {
      await flights.find(driver, game, seconds(0.4));
      if (!hasTouch) return;
      // A touch brings up the touch controls.
      await driver.touch({ x: 2, y: viewport.height / 2 });
      await driver.lift();
    },
    async shoot(name, settle = 15) {
      const path = `shots/${name}-${viewport.width}x${viewport.height}.png`;
      await driver.advance(settle);
      await driver.page.screenshot({ path });
      console.log(path);
    },
  });
  await context.close();
}

/** Each mode's title, help and two moments of play, and then the game's busiest scene. */
export async function shootGame(camera: Camera, game: Game): Promise<void> {
  const { driver } = camera;
  for (const mode of game.modes) {
    const name = `${game.id}-${mode.id}`;
    await camera.open(`game=${game.id}&mode=${mode.id}&seed=1`);
    await camera.shoot(`${name}-title`);
    await camera.choose('help');
    await camera.shoot(`${name}-help`);
    await camera.choose('back');
    await camera.choose('play');
    await passLobby(driver);
    const hands = camera.handsFor({ ...game, controls: mode.controls ?? game.controls });
    for (const second of [4, 12]) {
      const until = ({ tick }: { tick: number }): boolean => tick >= seconds(second);
      await playAsBot(driver, game, hands, { skill: 'regular', stride: 5, until });
      await camera.shoot(`${name}-play-${second}s`, 1);
    }
  }
  await camera.reachScene(game);
  await camera.shoot(`${game.id}-busy`, 1);
}

export async function shootShell(camera: Camera): Promise<void> {
  const visit = async (id: string, inside?: () => Promise<void>): Promise<void> => {
    await camera.choose(id);
    await camera.shoot(id);
    await inside?.();
    await camera.choose('back');
  };
  await camera.open(`game=${itemAt(GAMES, 0).id}&seed=1`);
  await camera.choose('play');
  await playAsBot(camera.driver, itemAt(GAMES, 0), camera.handsFor(itemAt(GAMES, 0)), {
    stride: 5,
    until: ({ tick }) => tick > seconds(6),
  });
  await camera.choose('pause');
  await camera.shoot('paused');
  await camera.choose('resume');
  await camera.driver.untilResult();
  await camera.shoot('result');
  await visit('replay');
  await visit('challenge');
  await camera.choose('menu');
  await camera.shoot('menu');
  await camera.shoot('menu-attract', seconds(2));
  await visit('options', () => visit('controls'));
  for (const id of ['code', 'records', 'credits']) await visit(id);
  await camera.choose('daily');
  await camera.shoot('daily-round');
  for (let round = 0; round < dailyGames(GAMES).length; round++) {
    await camera.choose('play');
    await camera.driver.until(({ outcome }) => outcome !== null, seconds(5));
    const { game } = await camera.driver.untilResult();
    await camera.shoot(`daily-result-${game ?? ''}`);
    await camera.choose('next');
  }
  await camera.shoot('daily-card');

  for (const game of GAMES.filter(({ modes }) => itemAt(modes, 0).seats > 1)) {
    await camera.open(`game=${game.id}`);
    await visit('lobby');
    if (game.options.length > 0) await visit('game-options');
  }
}

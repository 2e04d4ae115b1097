import { spawn } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { Builder, By, Key, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import sharp from 'sharp';
import type { Game } from '../src/games/game.ts';
import { GAMES } from '../src/games/list.ts';
import type { Snapshot } from '../src/shell/snapshot.ts';
import { hashState } from '../src/sim/hash.ts';
import { seconds } from '../src/sim/time.ts';
import { oneOf, runCommand } from './command-line.ts';
import { serveSite, type Site } from './drive/site.ts';
import { untouchedState } from './play-out.ts';
import { findOnPath, requireProgram } from './programs.ts';

const USAGE = `Usage: npm run browsers -- [firefox] [webkit]
Starts each game in those browsers, presses its keys, and writes a picture into shots/.
WebKit needs a display: without one, put xvfb-run -a before the command.`;
const PATIENCE = 120_000;
/** A blank or one-colour canvas spreads its values far less than this. */
const LEAST_CONTRAST = 15;

const BROWSERS = {
  firefox() {
    const driver = findOnPath('geckodriver');
    if (!driver)
      throw new Error("geckodriver is not on the PATH. Take Mozilla's or conda-forge's.");
    const binary = findOnPath('firefox') ?? requireProgram('firefox-esr', 'firefox-esr');
    return {
      driver,
      capabilities: {
        browserName: 'firefox',
        'moz:firefoxOptions': { binary, args: ['-headless'] },
      },
    };
  },
  webkit() {
    const driver = requireProgram('WebKitWebDriver', 'webkit2gtk-driver');
    return { driver, capabilities: { browserName: 'MiniBrowser' } };
  },
};

async function tryGame(browser: WebDriver, site: Site, game: Game, file: string): Promise<object> {
  const look = (): Promise<Snapshot> =>
    browser.executeScript('return window.cabinet?.snapshot() ?? {}');
  await browser.get(site.gameUrl(`game=${game.id}&seed=1`));
  await browser.wait(async () => (await look()).screen === 'title', PATIENCE);
  await browser.findElement(By.css('[data-id="play"]')).click();

  const keys = game.controls.actions.map(({ keys: [code = ''] }) =>
    code.startsWith('Arrow')
      ? Key[`ARROW_${code.slice(5).toUpperCase()}` as 'ARROW_UP']
      : code.slice(3).toLowerCase(),
  );
  let now = await look();
  for (let turn = 0; now.tick < seconds(5) && now.screen === 'play' && !now.outcome; turn++) {
    const key = keys[turn % keys.length] ?? '';
    await browser.actions().keyDown(key).pause(450).keyUp(key).perform();
    now = await look();
  }
  const picture = Buffer.from(await browser.takeScreenshot(), 'base64');
  await writeFile(file, picture);
  const { channels } = await sharp(picture).stats();
  return {
    starts: now.tick > 0 && now.screen !== 'error',
    takesInput: hashState(now.state) !== hashState(untouchedState(game, 1, now.tick)),
    draws: channels.slice(0, 3).every(({ stdev }) => stdev > LEAST_CONTRAST),
  };
}

async function tryBrowser(name: keyof typeof BROWSERS, site: Site): Promise<boolean> {
  const { driver, capabilities } = BROWSERS[name]();
  const port = await findFreePort('127.0.0.1');
  const server = spawn(driver, [`--port=${port}`], { stdio: 'ignore' });
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, PATIENCE);
    const browser = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    try {
      await browser.manage().window().setRect({ width: 960, height: 620 });
      const results: Record<string, object> = {};
      for (const game of GAMES)
        results[game.id] = await tryGame(browser, site, game, `shots/${name}-${game.id}.png`);
      console.log(name, (await browser.getCapabilities()).getBrowserVersion());
      console.table(results);
      return Object.values(results).every((checks) => Object.values(checks).every(Boolean));
    } finally {
      await browser.quit();
    }
  } finally {
    server.kill();
  }
}

await runCommand(USAGE, async () => {
  const all = ['firefox', 'webkit'] as const;
  const { positionals } = parseArgs({ allowPositionals: true });
  const names =
    positionals.length > 0 ? positionals.map((name) => oneOf('browser', name, all)) : all;
  await mkdir('shots', { recursive: true });
  const site = await serveSite();
  try {
    for (const name of names) {
      if (!(await tryBrowser(name, site))) throw new Error(`A game failed in ${name}.`);
    }
  } finally {
    site.close();
  }
});

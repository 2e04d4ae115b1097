import { spawn } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { messageOf } from '../src/framework/json.ts';
import { CHECKS } from './browsers/checks.ts';
import { PATIENCE, Visit } from './browsers/visit.ts';
import { oneOf, runCommand } from './command-line.ts';
import { serveSite, type Site } from './drive/site.ts';
import { findOnPath, requireProgram } from './programs.ts';

const USAGE = `Usage: npm run browsers -- [firefox] [webkit]
Plays each game in those browsers, replays the released run codes, and tries the editor, a party,
a language, a frame and the offline site. It writes pictures into shots/.
WebKit needs a display: without one, put xvfb-run -a before the command.`;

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
      console.log(name, (await browser.getCapabilities()).getBrowserVersion());
      const visit = new Visit(browser, site, name);
      let isSound = true;
      for (const [claim, check] of CHECKS) {
        const fault = await check(visit).then(() => undefined, messageOf);
        console.log(fault === undefined ? `  ok      ${claim}` : `  FAILED  ${claim}: ${fault}`);
        isSound &&= fault === undefined;
      }
      return isSound;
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
      if (!(await tryBrowser(name, site))) throw new Error(`A check failed in ${name}.`);
    }
  } finally {
    site.close();
  }
});

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
];
const WITH_APT = 'apt-get update && apt-get install -y --no-install-recommends chromium';
const WITH_PLAYWRIGHT = 'npx playwright install chromium';

function findBrowser(): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((file) => existsSync(file));
}

/** The path of Chrome or Chromium, installing one if there is none. */
export function browserPath(): string {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is "${CHROME_PATH}", and there is no such file.`);
  }
  const mayUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  let found = findBrowser();
  for (const command of mayUseApt ? [WITH_APT, WITH_PLAYWRIGHT] : [WITH_PLAYWRIGHT]) {
    if (found) break;
    console.error(`No Chrome or Chromium was found. Running: ${command}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
    found = findBrowser();
  }
  if (found) return found;
  throw new Error(
    `No Chrome or Chromium could be installed. Set CHROME_PATH, or run: ${WITH_PLAYWRIGHT}`,
  );
}

/** Playwright's own list of disabled features makes storage throw in a cross-site frame. */
export function launchOptions({ framesHaveStorage = true } = {}): LaunchOptions {
  return {
    executablePath: browserPath(),
    args: ['--disable-gpu', ...(framesHaveStorage ? ['--disable-features=Translate'] : [])],
  };
}

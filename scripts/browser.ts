import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { aptCommand, findOnPath, mayUseApt, runInstaller } from './programs.ts';

/** Chromium without its windows and services, so it starts and opens a page with less work. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const NAMES = [
  HEADLESS_SHELL,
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
const WITH_PLAYWRIGHT = 'npx playwright install chromium';

export function findBrowser(): string | undefined {
  const places = [...NAMES.map(findOnPath), ...USUAL_PLACES, chromium.executablePath()];
  return places.find((file) => file && existsSync(file));
}

/** The path of Chrome or Chromium, installing one if there is none. */
function browserPath(): string {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is "${CHROME_PATH}", and there is no such file.`);
  }
  if (!findBrowser() && mayUseApt()) runInstaller(aptCommand(HEADLESS_SHELL));
  if (!findBrowser()) runInstaller(WITH_PLAYWRIGHT);
  const found = findBrowser();
  if (found) return found;
  throw new Error(
    `No Chrome or Chromium could be installed. Set CHROME_PATH, or run: ${WITH_PLAYWRIGHT}`,
  );
}

/** Chrome would start a process for each of these with every new profile, and none is ever shown. */
const UNUSED_FEATURES = [
  'Translate',
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'InitialWebUI',
  'WebUIReloadButton',
];

/** It replaces Playwright's list of disabled features, which denies storage to a cross-site frame. */
export function launchOptions(...flags: string[]): LaunchOptions {
  return {
    executablePath: browserPath(),
    args: ['--disable-gpu', `--disable-features=${UNUSED_FEATURES.join()}`, ...flags],
  };
}

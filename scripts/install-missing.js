// Lets `npm start`, `npm test` and `npm pack` work on a fresh clone. It may import no package.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { nodeComplaint } from '../bin/node-range.js';

const ROOT = new URL('..', import.meta.url);
/** The flags undo what a surrounding `npm install --global`, `--omit` or `--dry-run` set. */
const INSTALL =
  'npm ci --include=dev --include=optional --ignore-scripts --global=false --dry-run=false';

const fileAt = (path) => new URL(path, ROOT);
const readJson = (path) => JSON.parse(readFileSync(fileAt(path), 'utf8'));

function libcOfThisMachine() {
  process.report.excludeNetwork = true;
  return process.report.getReport().header.glibcVersionRuntime ? 'glibc' : 'musl';
}

/** The optional packages that matter are the native ones, each built for one kind of machine. */
function isNeededHere({ optional, os, cpu, libc }) {
  if (!optional) return true;
  if (!os?.includes(process.platform) || (cpu && !cpu.includes(process.arch))) return false;
  return !libc || libc.includes(libcOfThisMachine());
}

/** Why the packages must be installed, if they must. */
function findFault() {
  // npm writes this file last.
  if (!existsSync(fileAt('node_modules/.package-lock.json'))) return 'No install has finished.';
  for (const [folder, locked] of Object.entries(readJson('package-lock.json').packages)) {
    if (!folder || !isNeededHere(locked)) continue;
    if (!existsSync(fileAt(`${folder}/package.json`))) return `${folder} is missing.`;
    const { version } = readJson(`${folder}/package.json`);
    if (version !== locked.version) return `${folder} is ${version}, not ${locked.version}.`;
  }
  return undefined;
}

/** Gives the exit status. All output goes to stderr, since `simulate --json` owns stdout. */
function installMissing() {
  const complaint = nodeComplaint();
  if (complaint) {
    console.error(complaint);
    return 1;
  }
  const fault = findFault();
  if (!fault) return 0;
  // `npm ci` would empty the folder behind the link, which other checkouts use.
  if (lstatSync(fileAt('node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error(`${fault} node_modules is a link, so it is left as it is.`);
    return 0;
  }
  console.error(`${fault} Installing the packages.`);
  return spawnSync(INSTALL, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}

process.exitCode = installMissing();

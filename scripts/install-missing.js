// Lets `npm start`, `npm test` and `npm pack` work on a fresh clone. It may import no package.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { devDependencies } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const isInstalled = (name) => existsSync(new URL(`node_modules/${name}/package.json`, root));

if (!Object.keys(devDependencies).every(isInstalled)) {
  // The flags undo what a surrounding `npm install --global`, `--omit=dev` or `--dry-run` set.
  const command = 'npm ci --include=dev --ignore-scripts --global=false --dry-run=false';
  // Its output goes to stderr, since a caller such as `simulate --json` owns stdout.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}

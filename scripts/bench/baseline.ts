// The release that the phone's targets are measured against.
import { spawnSync } from 'node:child_process';
import { mkdtemp, readFile, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const BASELINE = 'aaaba3b';
const ROOT = fileURLToPath(new URL('../../', import.meta.url));

function run(problem: string, command: string, args: string[], cwd: string, env = {}): void {
  const { status, stderr, error } = spawnSync(command, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${problem}\n${error?.message ?? stderr.trim()}`);
}

/** Its page, built in a temporary folder with today's packages. */
export async function buildBaseline(): Promise<Buffer> {
  const folder = await mkdtemp(path.join(tmpdir(), 'jam-cabinet-'));
  try {
    // An index of its own leaves the working copy's as it is.
    const index = { GIT_INDEX_FILE: path.join(folder, 'index') };
    const missing = `Commit ${BASELINE} is not here. This needs a git clone with its whole history: git fetch --unshallow`;
    run(missing, 'git', ['read-tree', BASELINE], ROOT, index);
    const failed = `Commit ${BASELINE} did not build.`;
    run(failed, 'git', ['checkout-index', '--all', `--prefix=${folder}/`], ROOT, index);
    await symlink(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
    run(failed, process.execPath, ['node_modules/vite/bin/vite.js', 'build'], folder);
    return await readFile(path.join(folder, 'dist', 'index.html'));
  } finally {
    await rm(folder, { recursive: true });
  }
}

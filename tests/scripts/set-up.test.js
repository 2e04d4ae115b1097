import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { nodeComplaint } from '../../bin/node-range.js';
import LOCK from '../../package-lock.json';
import MANIFEST from '../../package.json';

const RANGE = '^20.19 || ^22.13 || >=24';
const PACKAGES = {
  'node_modules/plain': { version: '1.0.0' },
  'node_modules/native': { version: '1.0.0', optional: true, os: [process.platform] },
};
const NOT_FOR_HERE = {
  'node_modules/other-system': { version: '1.0.0', optional: true, os: ['plan9'] },
  'node_modules/other-chip': { ...PACKAGES['node_modules/native'], cpu: ['z80'] },
  'node_modules/other-libc': { ...PACKAGES['node_modules/native'], libc: ['bionic'] },
};

/** A whole install of a small project, with an `npm` that only says how it was called. */
function createCheckout() {
  const folder = mkdtempSync(path.join(tmpdir(), 'set-up-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const at = (file) => path.join(folder, file);
  function write(file, text) {
    mkdirSync(path.dirname(at(file)), { recursive: true });
    writeFileSync(at(file), text, { mode: 0o755 });
  }
  const lock = (packages) => write('package-lock.json', JSON.stringify({ packages }));
  for (const file of ['package.json', 'bin', 'scripts/install-missing.js'])
    cpSync(file, at(file), { recursive: true });
  for (const name of Object.keys(PACKAGES)) write(`${name}/package.json`, '{"version":"1.0.0"}');
  write('node_modules/.package-lock.json', '{}');
  write('npm', '#!/bin/sh\necho npm "$@"\nexit 7');
  write('npm.cmd', '@echo npm %*\r\n@exit /b 7');
  lock({ '': {}, ...PACKAGES, ...NOT_FOR_HERE });

  function run(command = 'scripts/install-missing.js', version = process.versions.node) {
    const [script, ...words] = command.split(' ');
    const pose = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
    const options = { encoding: 'utf8', env: { ...process.env, PATH: folder } };
    return spawnSync(process.execPath, ['--import', pose, at(script), ...words], options);
  }
  return { at, lock, run, remove: (file) => rmSync(at(file), { recursive: true }) };
}

describe('the range of Node', () => {
  test('is stated alike for installing and for every npm script', () => {
    expect([MANIFEST.engines.node, MANIFEST.devEngines.runtime.version]).toEqual([RANGE, RANGE]);
  });

  test('has these edges', () => {
    const inside = ['20.19.0', '20.20.2', '22.13.0', '24.0.0', '25.1.0'];
    const outside = ['18.20.8', '20.9.0', '20.18.3', '21.19.0', '22.12.0', '23.13.0'];
    expect([...inside, ...outside].filter((version) => nodeComplaint(version))).toEqual(outside);
  });

  test('is named before anything is installed, and by the server', () => {
    const { run, remove } = createCheckout();
    const stderr = `Jam Cabinet needs Node ${RANGE}, and this is Node 22.11.0.\n`;
    remove('node_modules');
    expect(run(undefined, '22.11.0')).toMatchObject({ status: 1, stderr });
    expect(run('bin/jam-cabinet.js --help', '22.11.0')).toMatchObject({ status: 0, stderr });
  });
});

describe('installing', () => {
  test('a whole install is left alone', () => {
    expect(createCheckout().run()).toMatchObject({ status: 0, stdout: '', stderr: '' });
  });

  test.each([
    ['a fresh clone', ({ remove }) => remove('node_modules'), 'No install has finished'],
    [
      'an interrupted install',
      ({ remove }) => remove('node_modules/.package-lock.json'),
      'No install has finished',
    ],
    [
      'an install without a native package',
      ({ remove }) => remove('node_modules/native'),
      'node_modules/native is missing',
    ],
    [
      'an install from another lock file',
      ({ lock }) => lock({ 'node_modules/plain': { version: '1.1.0' } }),
      'node_modules/plain is 1.0.0, not 1.1.0',
    ],
  ])("%s is installed afresh, with npm's status", (_, spoil, reason) => {
    const checkout = createCheckout();
    spoil(checkout);
    const { status, stdout, stderr } = checkout.run();
    expect([status, stdout]).toEqual([7, '']);
    expect(stderr).toContain(`${reason}. Installing the packages.\nnpm ci --include=dev`);
  });

  test('packages that are shared through a link are never emptied', () => {
    const { at, remove, run } = createCheckout();
    remove('node_modules/plain');
    renameSync(at('node_modules'), at('shared'));
    symlinkSync(at('shared'), at('node_modules'), 'junction');
    expect(run()).toMatchObject({ status: 0, stderr: expect.stringMatching(/left as it is.\n$/) });
  });

  test('the lock file names no registry', () => {
    expect(Object.values(LOCK.packages).filter(({ resolved }) => resolved)).toEqual([]);
  });
});

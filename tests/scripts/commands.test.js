import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

function node(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, args, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

describe('simulate', () => {
  const simulate = (line) => node('--import', 'tsx', 'scripts/simulate.ts', ...line.split(' '));

  test('--json gives one report for each seed', async () => {
    const reports = JSON.parse(
      (await simulate('zombie --mode classic --skill expert --runs 2 --seed 7 --json')).stdout,
    );
    const common = {
      won: true,
      timedOut: false,
      hash: expect.stringMatching(/^[\da-f]{8}$/),
      wrongPresses: expect.any(Number),
    };
    expect(reports).toMatchObject([
      { ...common, seed: 7, score: reports[0].ticks },
      { ...common, seed: 8 },
    ]);
  });

  test.each([
    ['pong', 'Unknown game "pong". Choose from: zombie,'],
    ['zombie --runs 1e9', '--runs takes a whole number from 1 to 100000, not "1e9".'],
    [
      'bumper-kart --mode race --option track=moon',
      'Unknown track "moon". Choose from: fairground,',
    ],
  ])('%s names the cause', async (line, message) => {
    expect(await simulate(line)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('jam-cabinet', () => {
  let folder;
  let command;
  beforeAll(async () => {
    folder = await mkdtemp(path.join(tmpdir(), 'jam-cabinet-'));
    command = path.join(folder, 'bin/jam-cabinet.js');
    for (const file of ['bin', 'package.json'])
      await cp(file, path.join(folder, file), { recursive: true });
    await mkdir(path.join(folder, 'dist'));
    await writeFile(path.join(folder, 'dist/index.html'), 'The page');
  });
  afterAll(() => rm(folder, { recursive: true }));

  test('serves the page alone, on loopback, and says when its port is taken', async () => {
    const server = spawn(process.execPath, [command, '--port', '0']);
    onTestFinished(() => server.kill());
    const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
    expect(await (await fetch(`${address}?game=zombie`)).text()).toBe('The page');
    expect((await fetch(`${address}bin/jam-cabinet.js`)).status).toBe(404);
    expect(await node(command, '--port', port)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is in use'),
    });
  });

  test('a bad port names the cause', async () => {
    expect((await node(command, '--port', '70000')).stderr).toContain(
      'from 0 to 65535, not "70000"',
    );
  });
});

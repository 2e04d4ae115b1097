import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import RUN_CODES from '../golden/run-codes.json';

const { code, findings } = RUN_CODES.find(({ findings }) => findings.game === 'zombie');

function verify(words, INIT_CWD = '') {
  const command = ['--import', 'tsx', 'scripts/verify.ts', ...words];
  return spawnSync(process.execPath, command, {
    encoding: 'utf8',
    env: { ...process.env, INIT_CWD },
  });
}

test('an unquoted line is worth what its run scores, not what it claims', () => {
  const { stdout, status } = verify(['--json', '-', '9,999,999', 'points', code]);
  expect([status, JSON.parse(stdout)]).toEqual([0, findings]);
});

test('a file is found from where npm was called', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'verify-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, 'my run.txt'), `${code}\r\n`);
  expect(verify(['my run.txt'], folder).stdout).toContain(`score: ${findings.score}\n`);
});

test.each([
  [code.slice(0, -3), 'That run was cut short.'],
  ['K5PB9-B3X9F-61BZP-TGDYZ', 'a short code alone holds nothing to check'],
])('bad input %# names its cause, with status 1', (text, cause) => {
  expect(verify([text])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

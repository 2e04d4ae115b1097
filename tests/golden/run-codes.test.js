import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/list.ts';
import { findingsOf } from '../../src/shell/runs/findings.ts';
import { finishWork, playThrough } from '../../src/shell/runs/recorded-run.ts';
import { receive } from '../../src/shell/sharing/inbox.ts';
import { RELEASED } from '../support/released.js';
import RUN_CODES from './run-codes.json';

test.each(RUN_CODES)(
  'a code of $findings.game $findings.mode gives the same run',
  async (pinned) => {
    const { tape } = await receive(GAMES, pinned.code);
    expect(findingsOf(finishWork(playThrough(tape)))).toMatchObject(pinned.findings);
  },
);

test('every released mode has one; `npm run golden -- --codes` adds what is missing', () => {
  expect(RUN_CODES.map(({ findings }) => `${findings.game} ${findings.mode}`)).toEqual(
    expect.arrayContaining(
      RELEASED.flatMap((game) => game.modes.map(({ id }) => `${game.id} ${id}`)),
    ),
  );
});

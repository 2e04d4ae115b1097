import { monkey } from '../../scripts/drive/monkey.ts';
import { expect, test } from './support/fixtures.js';

test.use({ viewport: { width: 640, height: 360 }, hasTouch: true });

test('a short monkey run meets no error, dead end or lost record', async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl());
  expect(await monkey(cabinet, 1, 500)).toEqual(expect.arrayContaining(['menu', 'title', 'play']));
});

import path from 'node:path';
import { parseArgs } from 'node:util';
import { sizeText } from './atlas/bitmap.ts';
import { writeAtlas } from './atlas/write.ts';
import { runCommand } from './command-line.ts';

const SOURCES = 'sprites';
const USAGE = `Usage: npm run -s atlas -- [--from DIR --out DIR]
Packs ${SOURCES}/ into the project's atlas.json, or with --out writes atlas.json and sheet.png there.
It takes SVG, PNG, sheets from TexturePacker, Aseprite and others, and plain grids: see docs/sprites.md.`;

await runCommand(USAGE, async () => {
  const { from = SOURCES, out } = parseArgs({
    options: { from: { type: 'string' }, out: { type: 'string' } },
  }).values;
  if (from === '' || out === '') throw new Error('--from and --out each need a folder.');
  if (out === undefined && path.resolve(from) !== path.resolve(SOURCES)) {
    throw new Error(`--from needs --out, since the project's atlas.json is only for ${SOURCES}/.`);
  }
  const { sheets, costs } = await writeAtlas({
    from,
    out: out ?? '.',
    withSheet: out !== undefined,
  });
  for (const { line } of costs) console.warn(line);
  const count = sheets.flatMap(({ pictures }) => pictures).length;
  console.log(
    `Packed ${count} picture${count === 1 ? '' : 's'} into ${sheets.map(sizeText).join(', ')}.`,
  );
});

import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { atlasText } from './atlas/entries.ts';
import { pack } from './atlas/pack.ts';
import { sheetPng } from './atlas/sheet.ts';
import { readSources } from './atlas/sources.ts';
import { runCommand } from './command-line.ts';

await runCommand('Usage: npm run -s atlas -- [--from DIR --out DIR]', async () => {
  const { from = 'sprites', out } = parseArgs({
    options: { from: { type: 'string' }, out: { type: 'string' } },
  }).values;
  const packing = pack(await readSources(from));
  const text = atlasText(packing.pictures);
  if (out !== undefined) {
    const sheet = await sheetPng(packing);
    await mkdir(out, { recursive: true });
    await writeFile(path.join(out, 'sheet.png'), sheet);
  }
  await writeFile(path.join(out ?? '.', 'atlas.json'), text);
  console.log(
    `Packed ${packing.pictures.length} pictures into ${packing.width}×${packing.height}.`,
  );
});

import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { SHEET_DENSITY } from '../../src/framework/atlas.ts';
import { messageOf } from '../../src/framework/json.ts';

/** One picture to pack. Its size is in sheet pixels. */
export interface Source {
  /** Such as `zombie/key`, `zombie/key.over` or `zombie/walk.2`. */
  readonly name: string;
  /** Where it came from, for messages. */
  readonly file: string;
  readonly format: 'svg' | 'png';
  readonly data: Buffer;
  readonly width: number;
  readonly height: number;
}

export async function readSources(folder: string): Promise<Source[]> {
  const files = (await readdir(folder, { recursive: true }))
    .map((file) => file.split(path.sep).join('/'))
    .filter((file) => /\.(svg|png)$/i.test(file))
    .sort();
  return Promise.all(files.map((file) => readSource(folder, file)));
}

async function readSource(folder: string, file: string): Promise<Source> {
  const data = await readFile(path.join(folder, file));
  const format = /\.svg$/i.test(file) ? 'svg' : 'png';
  const scale = format === 'svg' ? SHEET_DENSITY : 1;
  try {
    const { width, height } = await sharp(data).metadata();
    const name = file.replace(/\.\w+$/, '');
    return { name, file, format, data, width: width * scale, height: height * scale };
  } catch (cause) {
    throw new Error(`${file} is not a readable picture: ${messageOf(cause)}`, { cause });
  }
}

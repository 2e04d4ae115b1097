import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';
import { writeAtlas } from '../../scripts/atlas/write.ts';
import { readAtlas } from '../../src/framework/atlas.ts';
import { createRandom, nextInt } from '../../src/sim/random.ts';

/** A temporary folder of files by path. Anything but text or bytes is written as JSON. */
export function folderOf(files) {
  const folder = mkdtempSync(path.join(tmpdir(), 'atlas-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** Random colour and alpha in every pixel, so that any shift, turn or rounding shows. */
export function noise(width, height, seed = 1) {
  const random = createRandom(seed, 'noise');
  const bytes = Array.from({ length: width * height * 4 }, () => nextInt(random, 256));
  return { width, height, data: Buffer.from(bytes) };
}

export function image({ data, width, height }) {
  return sharp(data, { raw: { width, height, channels: 4 } });
}

export const png = (bitmap) => image(bitmap).png().toBuffer();

export async function bitmapOf(pipeline) {
  const { data, info } = await pipeline.raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

export function crop(bitmap, left, top, width, height) {
  return bitmapOf(image(bitmap).extract({ left, top, width, height }));
}

export function svg(body, attributes = 'width="10" height="10"') {
  return `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;
}

/** An untrimmed frame, as the tools write it. */
export function frameAt(x, y, w, h) {
  return {
    frame: { x, y, w, h },
    rotated: false,
    trimmed: false,
    spriteSourceSize: { x: 0, y: 0, w, h },
    sourceSize: { w, h },
  };
}

/** Packs a folder and reads the result back through the page's loader. */
export async function packFolder(from, out = folderOf({})) {
  const notes = [];
  await writeAtlas({ from, out, withSheet: true }, (note) => notes.push(note));
  const sheet = await bitmapOf(sharp(readFileSync(path.join(out, 'sheet.png'))));
  const atlas = readAtlas(JSON.parse(readFileSync(path.join(out, 'atlas.json'), 'utf8')), sheet);
  return {
    atlas,
    notes,
    names: [...atlas.keys()],
    /** `part` is a look or a frame's number. */
    pixels(name, part = 'up') {
      const sprite = atlas.get(name);
      const { x, y } = sprite[part] ?? sprite.frames[part];
      return crop(sheet, x, y, sprite.w, sprite.h);
    },
  };
}

export const packFiles = (files) => packFolder(folderOf(files));

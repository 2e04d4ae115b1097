import { readFile } from 'node:fs/promises';
import { transformWithOxc } from 'vite';

/** A TypeScript file's `code` as JavaScript, and its source `map`. */
export async function stripTypes(file) {
  return transformWithOxc(await readFile(file, 'utf8'), file);
}

import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type TypeScript from 'typescript';
import { messageOf } from '../../src/framework/json.ts';
import { MAX_FILES, MAX_TEXT_MEGABYTES } from './limits.ts';

// Required, because importing it makes Node scan all 9 MB for exports first.
export const ts = createRequire(import.meta.url)('typescript') as typeof TypeScript;

/** What systems and tools leave behind: `.DS_Store`, `._hero.png`, `.git` and the like. */
const LITTER = /^(\.|(__MACOSX|node_modules)$)/;

/** Runs one file's work so that whatever goes wrong is told with that file's name. */
export async function blaming<Result>(
  file: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    const message = messageOf(cause).trim();
    // Parsers recurse, so that is what an exhausted stack means here.
    const isDeep = cause instanceof RangeError && message.includes('call stack');
    throw new Error(`${file}: ${isDeep ? 'It is nested too deeply to be read.' : message}`, {
      cause,
    });
  }
}

/** The paths of all files under a folder. */
export function listFiles(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${folder} is not a folder.`);
  }
  const [folders, files] = [[folder], [] as string[]];
  for (const current of folders) {
    for (const name of readdirSync(current).filter((entry) => !LITTER.test(entry))) {
      const entry = path.join(current, name);
      const stats = statSync(entry, { throwIfNoEntry: false });
      if (stats?.isDirectory()) folders.push(entry);
      // A dangling link is kept, so that reading it reports the missing picture.
      else if (!stats || stats.isFile()) files.push(entry);
      if (folders.length + files.length > MAX_FILES) {
        throw new Error(`${folder} holds more than the limit of ${MAX_FILES} files.`);
      }
    }
  }
  return files.sort();
}

/** Names that Windows and macOS take to be the same are the same on every system. */
export function fold(file: string): string {
  return file.normalize().toLowerCase();
}

export function withoutExtension(file: string): string {
  return file.slice(0, file.length - path.extname(file).length);
}

export function requireAtMost(megabytes: number, file: string): void {
  const { size } = statSync(file);
  if (size === 0) throw new Error('The file is empty.');
  if (size > megabytes * 2 ** 20) throw new Error(`The file is over the ${megabytes} MB limit.`);
}

/** UTF-8, or UTF-16 with a byte-order mark: the compiler's reader knows both. */
export function readText(file: string): string {
  requireAtMost(MAX_TEXT_MEGABYTES, file);
  const text = ts.sys.readFile(file);
  if (text === undefined) throw new Error('The file cannot be read.');
  return text;
}

/** Writes drafts and then renames them, so that a failed write leaves the old files as they were. */
export function replaceFiles(contents: ReadonlyMap<string, string | Buffer>): void {
  const draftOf = (file: string): string =>
    path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}`);
  for (const file of contents.keys()) {
    mkdirSync(path.dirname(file), { recursive: true });
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error(`${file} cannot be written, because it is a folder.`);
    }
  }
  try {
    for (const [file, content] of contents) writeFileSync(draftOf(file), content);
    for (const file of contents.keys()) renameSync(draftOf(file), file);
  } finally {
    for (const file of contents.keys()) rmSync(draftOf(file), { force: true });
  }
}

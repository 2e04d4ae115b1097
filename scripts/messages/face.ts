import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { create, type Font } from 'fontkit';

/** The type face that the page ships: the file that its style sheet names. */
export function faceFile(root: string): string {
  const sheet = path.resolve(root, 'src/page.css');
  const address = /@font-face[^}]*url\('(.+?)'\)/.exec(readFileSync(sheet, 'utf8'))?.[1];
  if (!address) throw new Error('src/page.css names no type face.');
  return createRequire(sheet).resolve(address);
}

export function openFace(root: string): Font {
  return create(readFileSync(faceFile(root))) as Font;
}

// Minifies drawings, so that many can stand side by side in one SVG.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { optimize, VERSION, type PluginConfig } from 'svgo';
import type { Point } from '../../src/sim/vector.ts';
import { replaceFiles } from './files.ts';

/** Minifying takes most of a build's time, and few drawings change between builds. */
const CACHE = fileURLToPath(new URL('../../node_modules/.cache/sprites/', import.meta.url));

/** Stands in for the prefix of ids, so that what is cached does not depend on a drawing's place. */
const PREFIX = 'nestedprefix';
const PLUGINS: PluginConfig[] = [
  { name: 'preset-default', params: { overrides: { inlineStyles: { onlyMatchedOnce: false } } } },
  { name: 'prefixIds', params: { prefix: PREFIX, delim: '_' } },
  'removeXMLNS',
];

export function minify(svg: string): string {
  const recipe = JSON.stringify([VERSION, PLUGINS, svg]);
  const file = `${CACHE}${createHash('sha256').update(recipe).digest('hex')}.svg`;
  if (existsSync(file)) return readFileSync(file, 'utf8');
  const { data } = optimize(svg, { plugins: PLUGINS });
  try {
    replaceFiles(new Map([[file, data]]));
  } catch {
    // Where packages are read-only, every build minifies afresh.
  }
  return data;
}

/** An opened drawing as an element of one large SVG, with ids that start with `prefix`. */
export function nestSvg(svg: string, { x, y }: Point, prefix: string): string {
  return minify(svg)
    .replaceAll(PREFIX, prefix)
    .replace(/^[^]*?<(\w+:)?svg\b/, (start) => `${start} x="${x}" y="${y}"`);
}

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { runCommand } from './command-line.ts';
import { importFaults } from './import-rules.ts';

const USAGE = `Usage: npm run lint:imports

Fails on any import circle, and on an import that goes the wrong way within the shell.
Type imports count, which the circle checks of knip and ESLint leave out.`;

const ROOT = new URL('../', import.meta.url);

function importsOf(file: string): string[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(new URL(file, ROOT), 'utf8'));
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => path.posix.join(path.posix.dirname(file), fileName));
}

await runCommand(USAGE, () => {
  const files = ['src', 'scripts', 'examples', 'tests']
    .flatMap((folder) =>
      readdirSync(new URL(folder, ROOT), { recursive: true, encoding: 'utf8' }).map(
        (file) => `${folder}/${file.replaceAll(path.sep, '/')}`,
      ),
    )
    .filter((file) => /\.[jt]s$/.test(file) && !file.includes('node_modules'));
  const faults = importFaults(new Map(files.map((file) => [file, importsOf(file)])));
  if (faults.length > 0) throw new Error(faults.join('\n'));
});

// Lets Node import the game's TypeScript itself. Vitest's own loader turns each use of an import
// into a call to a getter, which slows the rules' inner loops down.
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';

// Node imports this file again on the thread where hooks run.
if (isMainThread) register(import.meta.url);

export async function load(url, context, nextLoad) {
  if (!url.endsWith('.ts')) return nextLoad(url, context);
  const { stripTypes } = await import('./strip-types.js');
  const { code, map } = await stripTypes(fileURLToPath(url));
  const mapUrl = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  const source = `${code}\n//# sourceMappingURL=${mapUrl}`;
  return { format: 'module', source, shortCircuit: true };
}

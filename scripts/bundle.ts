import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** One plain script that defines the global `name` as a module's exports, for a page or a shell. */
export async function bundle(entry: URL, name: string): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      target: 'es2022',
      lib: { entry: fileURLToPath(entry), name, formats: ['iife'] },
    },
  });
  const [result] = [built].flat();
  if (!result || !('output' in result)) throw new Error(`${entry.href} did not build.`);
  return `${result.output[0].code};globalThis.${name}=${name};`;
}

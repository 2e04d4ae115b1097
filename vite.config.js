import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import manifest from './package.json' with { type: 'json' };
import { sprites } from './scripts/atlas/vite-plugin.ts';
import { publicAddress, release } from './scripts/release.ts';

export default defineConfig({
  plugins: [sprites(), viteSingleFile(), release()],
  define: {
    BUILD: { version: manifest.version, publicAddress: publicAddress(process.env.PUBLIC_URL) },
  },
  build: {
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});

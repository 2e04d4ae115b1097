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
    // The README and the check in index.html name the same browsers.
    target: ['safari16.4', 'ios16.4', 'chrome110', 'firefox115'],
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});

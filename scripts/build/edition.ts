// An edition is what one build makes: the whole cabinet, or one game alone.
import { readFileSync } from 'node:fs';
import type { UserConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import manifest from '../../package.json' with { type: 'json' };
import type { Source } from '../atlas/source.ts';
import { sprites } from '../atlas/vite-plugin.ts';
import { languages } from '../messages/vite-plugin.ts';
import { ICON_FILE } from '../site/pictures.ts';
import { opensLinks, publicAddress, type Collection } from './collection.ts';
import { pageHead } from './page-head.ts';
import { release } from './release.ts';

export interface Edition {
  /** Names the zip. */
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly address: string;
  /** As a data address. */
  readonly icon: string;
  readonly folder: string;
  /** Only for one game alone. */
  readonly alone?: Pick<typeof BUILD, 'lineUp' | 'hasEditor'> & {
    readonly art: readonly Source[];
  };
}

export function cabinetEdition({ name, description, address }: Collection): Edition {
  const icon = readFileSync(ICON_FILE, 'utf8').replace(/\s*\n\s*/g, '');
  return {
    id: manifest.name,
    name,
    description,
    address: publicAddress(process.env.PUBLIC_URL) || address,
    icon: `data:image/svg+xml,${encodeURIComponent(icon)}`,
    folder: 'dist',
  };
}

export function configOf(edition: Edition): UserConfig {
  const { name, address, alone } = edition;
  const build: typeof BUILD = {
    version: manifest.version,
    name,
    publicAddress: address,
    linksOpen: opensLinks(address),
    alone: alone !== undefined,
    lineUp: alone?.lineUp ?? [],
    hasEditor: alone?.hasEditor ?? true,
  };
  return {
    plugins: [
      sprites(alone?.art),
      languages(),
      pageHead(edition),
      viteSingleFile(),
      release(edition),
    ],
    // One by one, so that the bundler sees constants and drops what an edition does not use.
    define: Object.fromEntries(
      Object.entries(build).map(([key, value]) => [`BUILD.${key}`, JSON.stringify(value)]),
    ),
    build: {
      outDir: edition.folder,
      // The games' own builds stand in folders beside the cabinet's page.
      emptyOutDir: false,
      // The README and the check in index.html name the same browsers.
      target: ['safari16.4', 'ios16.4', 'chrome110', 'firefox115'],
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        // A module that nothing takes from is left out whole, with the tables that it computes.
        treeshake: { moduleSideEffects: (id) => !/\/src\/.*\/.*\.ts$/.test(id) },
      },
    },
  };
}

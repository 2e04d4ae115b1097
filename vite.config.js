import { mergeConfig } from 'vite';
import { readCollection } from './scripts/build/collection.ts';
import { cabinetEdition, configOf } from './scripts/build/edition.ts';
import { devPage } from './scripts/dev-page.ts';
import { site } from './scripts/site/site.ts';

const cabinet = cabinetEdition(await readCollection());

export default mergeConfig(configOf(cabinet), { plugins: [site(cabinet), devPage()] });

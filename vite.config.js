import { readCollection } from './scripts/build/collection.ts';
import { cabinetEdition, configOf } from './scripts/build/edition.ts';

export default configOf(cabinetEdition(await readCollection()));

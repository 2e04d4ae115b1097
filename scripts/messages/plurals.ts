import { runInNewContext } from 'node:vm';
import { tagOf, type PoFile } from './catalogue.ts';

export const ENGLISH_PLURALS = 'nplurals=2; plural=(n != 1);';

/** Every rule for whole numbers repeats within a thousand, but for the one about millions. */
const COUNTS = [...Array(1000).keys(), 1_000_000];

/** The formula is C, and with only these characters it means the same in JavaScript. */
const HEADER = /^\s*nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([n\d\s()?:<>=!&|%]+);?\s*$/;

export function formCount({ headers }: PoFile): number {
  return Number(HEADER.exec(headers['Plural-Forms'] ?? '')?.[1] ?? 2);
}

function formsOfCounts({ file, headers }: PoFile): number[] {
  const formula = HEADER.exec(headers['Plural-Forms'] ?? '')?.[2];
  try {
    if (formula) return runInNewContext(`COUNTS.map((n) => +(${formula}))`, { COUNTS }) as number[];
  } catch {
    // A broken formula gets the same advice as none.
  }
  throw new Error(`${file}: its header needs a line like "Plural-Forms: ${ENGLISH_PLURALS}".`);
}

/** Which `msgstr[…]` serves each of `Intl`'s plural categories. The page goes by those. */
export function pluralForms(language: PoFile): Map<Intl.LDMLPluralRule, number> {
  const rules = new Intl.PluralRules(tagOf(language));
  const forms = new Map<Intl.LDMLPluralRule, number>();
  const given = formsOfCounts(language);
  COUNTS.forEach((count, index) => {
    const [category, form = 0] = [rules.select(count), given[index]];
    const fault =
      form >= formCount(language)
        ? `gives ${count} form ${form}, which is past its nplurals`
        : (forms.get(category) ?? form) !== form &&
          `gives ${count} form ${form}, where the language has form ${forms.get(category)}`;
    if (fault) throw new Error(`${language.file}: its Plural-Forms ${fault}.`);
    forms.set(category, form);
  });
  // In Polish and Russian only fractions are "other".
  return forms.set('other', forms.get('other') ?? formCount(language) - 1);
}

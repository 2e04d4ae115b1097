// The translations as the page carries them. scripts/messages/pack.ts writes this form.
import type { Catalogue } from '../framework/language.ts';
import type { Tongue } from './language.ts';

export interface PackedLanguage {
  readonly tag: string;
  readonly name: string;
  /** Which of a message's forms each plural category takes. */
  readonly plurals: Partial<Record<Intl.LDMLPluralRule, number>>;
  /** A line for each key, in order. An empty line leaves it in English. */
  readonly lines: string;
}

export const FORM_MARK = '\t';
/** Stands for the placeholder that comes at the same turn in the English. */
export const SAME_NAME = '{}';

/** Rewrites each placeholder of a form, given the one whose turn it is in the message's key. */
export function renamed(
  form: string,
  key: string,
  rename: (given: string, usual: string) => string,
): string {
  const usual = key.match(/\{\w+\}/g) ?? [];
  return form.replace(/\{\w*\}/g, (given) => rename(given, usual.shift() ?? ''));
}

function unpack(keys: readonly string[], { plurals, lines }: PackedLanguage): Catalogue {
  const entries = lines.split('\n').flatMap((line, index) => {
    const key = keys[index] ?? '';
    const forms = line
      .split(FORM_MARK)
      .map((form) => renamed(form, key, (given, usual) => (given === SAME_NAME ? usual : given)));
    const byCategory = Object.entries(plurals).map(([category, form]) => [category, forms[form]]);
    const translation =
      forms.length > 1 ? (Object.fromEntries(byCategory) as object) : forms.join();
    return line ? [[key, translation] as const] : [];
  });
  return new Map(entries);
}

export function tonguesOf(keys: readonly string[], packed: readonly PackedLanguage[]): Tongue[] {
  return packed.map((language) => ({ ...language, unpack: () => unpack(keys, language) }));
}

import { MEANING_MARK } from '../sim/message.ts';

/** What fills a message's `{placeholders}`. Numbers are written as the language writes them. */
export type Values = Readonly<Record<string, string | number>>;

/** Each English message's translation, or one for each plural category that the language has. */
export type Catalogue = ReadonlyMap<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;

/** Everything that a player reads or hears goes through this. The English text is the key. */
export interface Translate {
  (text: string, values?: Values): string;
  /** The form that suits `count`, which also fills `{count}`. */
  plural(one: string, other: string, count: number, values?: Values): string;
  number(value: number, decimals?: number): string;
  date(time: number, style: Intl.DateTimeFormatOptions): string;
  /** `A, B and C`. */
  list(items: readonly string[]): string;
  /** Such as `pt-BR`. */
  readonly tag: string;
}

/** A message that the catalogue lacks stays in English. */
export function createTranslate(tag: string, catalogue: Catalogue = new Map()): Translate {
  // A format is slow to make and quick to use, and read-outs ask for one every frame.
  const numberFormats: Intl.NumberFormat[] = [];
  let lists: Intl.ListFormat | undefined;
  let plurals: Intl.PluralRules | undefined;

  function number(value: number, decimals = 0): string {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    return (numberFormats[decimals] ??= new Intl.NumberFormat(tag, digits)).format(value);
  }

  function fill(text: string, values: Values | undefined): string {
    if (!values) return text;
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? number(value) : value;
    });
  }

  function translate(text: string, values?: Values): string {
    const found = catalogue.get(text);
    return fill(
      typeof found === 'string' ? found : text.slice(text.indexOf(MEANING_MARK) + 1),
      values,
    );
  }

  function plural(one: string, other: string, count: number, values?: Values): string {
    const forms = catalogue.get(one);
    const category = (plurals ??= new Intl.PluralRules(tag)).select(count);
    const found = typeof forms === 'object' ? (forms[category] ?? forms.other) : undefined;
    return fill(found ?? (count === 1 ? one : other), { count, ...values });
  }

  return Object.assign(translate, {
    tag,
    plural,
    number,
    date: (time: number, style: Intl.DateTimeFormatOptions) =>
      new Date(time).toLocaleDateString(tag, style),
    list: (items: readonly string[]) => (lists ??= new Intl.ListFormat(tag)).format(items),
  });
}

/** The language that the messages are written in. */
export const ENGLISH = createTranslate('en-GB');

// The part of gettext-parser that is used here. It ships no types.

declare module 'gettext-parser' {
  export interface Entry {
    msgctxt?: string;
    msgid: string;
    msgid_plural?: string;
    msgstr?: string[];
    comments?: Partial<
      Record<'translator' | 'extracted' | 'reference' | 'flag' | 'previous', string>
    >;
  }

  /** By context, then by English text. */
  type Section = Record<string, Record<string, Entry>>;

  export interface Table {
    headers?: Record<string, string>;
    translations: Section;
    obsolete?: Section;
  }

  export const po: {
    parse(input: Buffer, options: { defaultCharset: string; validation: boolean }): Table;
    compile(
      table: Table,
      options: { foldLength: number; sort: (a: Entry, b: Entry) => number },
    ): Buffer;
  };
}

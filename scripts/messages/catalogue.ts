import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { po, type Entry, type Table } from 'gettext-parser';
import { messageOf } from '../../src/framework/json.ts';
import { msgAs } from '../../src/sim/message.ts';

export interface Message {
  readonly text: string;
  readonly plural?: string;
  readonly meaning?: string;
  readonly files: readonly string[];
  readonly notes: readonly string[];
}

/** A PO file, or the template. */
export interface PoFile {
  readonly file: string;
  readonly headers: Readonly<Record<string, string>>;
  /** The comment at the top. */
  readonly credit: string | undefined;
  readonly entries: ReadonlyMap<string, Entry>;
  /** What a translator's tool has set aside with `#~`. */
  readonly obsolete: ReadonlyMap<string, Entry>;
}

export const TEMPLATE = 'locales/messages.pot';
export const NO_SCRIPT = /(?<=<noscript>).*(?=<\/noscript>)/;

/** What `t` is handed for a message. */
export function keyOf({ text, meaning }: Pick<Message, 'text' | 'meaning'>): string {
  return meaning ? msgAs(text, meaning) : text;
}

function byKey(section: Table['translations'] = {}): Map<string, Entry> {
  const entries = Object.values(section).flatMap((context) => Object.values(context));
  return new Map(
    entries
      .filter(({ msgid }) => msgid !== '')
      .map((entry) => [keyOf({ text: entry.msgid, meaning: entry.msgctxt }), entry]),
  );
}

export function parsePo(file: string, bytes: Buffer): PoFile {
  try {
    // The parser knows no line that ends in CR alone. Latin-1 leaves every other byte as it is.
    const lines = Buffer.from(bytes.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1');
    const table = po.parse(lines, { defaultCharset: 'utf-8', validation: true });
    return {
      file,
      headers: table.headers ?? {},
      credit: table.translations['']?.['']?.comments?.translator,
      entries: byKey(table.translations),
      obsolete: byKey(table.obsolete),
    };
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`, { cause: error });
  }
}

export function readPo(root: string, file: string): PoFile {
  return parsePo(file, readFileSync(path.join(root, file)));
}

export function readLanguages(root: string): PoFile[] {
  const folder = path.join(root, 'locales');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.po'))
    .sort()
    .map((name) => readPo(root, `locales/${name}`));
}

/** A file's name is its language. Translators' tools write `pt_BR` for `pt-BR`. */
export function tagOf({ file }: PoFile): string {
  const name = path.basename(file, '.po').replaceAll('_', '-');
  const [tag] = /^[a-z]{2,3}(-[a-z\d]{2,4})*$/i.test(name)
    ? Intl.PluralRules.supportedLocalesOf(name)
    : [];
  if (tag) return tag;
  throw new Error(`${file}: name the file after its language, such as nl.po or pt-BR.po.`);
}

export function isFuzzy(entry: Entry): boolean {
  return /\bfuzzy\b/.test(entry.comments?.flag ?? '');
}

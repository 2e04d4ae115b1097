import { parseSync, Visitor } from 'vite';
import { MEANING_MARK } from '../../src/sim/message.ts';

interface Literal {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A script's strings, but for property names, where no expression could stand in. */
function stringsIn(code: string): Literal[] {
  const found: Literal[] = [];
  const names = new Set<number>();
  const noteName = ({ key }: { key: { start: number } }): void => void names.add(key.start);
  new Visitor({
    Property: noteName,
    PropertyDefinition: noteName,
    MethodDefinition: noteName,
    Literal({ value, start, end }) {
      if (typeof value === 'string' && !names.has(start)) found.push({ text: value, start, end });
    },
    TemplateLiteral({ quasis: [first, second], start, end }) {
      if (!second) found.push({ text: first?.value.cooked ?? '', start, end });
    },
  }).visit(parseSync('bundle.js', code).program);
  return found.sort((a, b) => a.start - b.start);
}

/**
 * Takes the English messages out of a bundled script, and leaves `table[0]`, `table[1]`… for them.
 * A translation then needs only a place in the same order, and no key of its own. It returns the
 * keys that the script uses, so what the bundler has dropped is not shipped.
 */
export function hoist(
  code: string,
  known: readonly string[],
  table: string,
): { code: string; keys: string[] } {
  const strings = stringsIn(code);
  const plain = new Set(known);
  const places = new Map<string, number>();
  let [rewritten, done] = ['', 0];
  strings.forEach(({ text, start, end }, index) => {
    // `msgAs` joins its two strings when it runs, so those stay where they are.
    const withMeaning = `${strings[index + 1]?.text ?? ''}${MEANING_MARK}${text}`;
    const key = plain.has(withMeaning) ? withMeaning : text;
    if (!plain.has(key)) return;
    if (!places.has(key)) places.set(key, places.size);
    if (key !== text) return;
    rewritten += `${code.slice(done, start)} ${table}[${places.get(key)}]`;
    done = end;
  });
  return { code: rewritten + code.slice(done), keys: [...places.keys()] };
}

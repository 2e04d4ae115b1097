import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { keyOf, NO_SCRIPT, type Message } from './catalogue.ts';

/** How many of each marker's first arguments are words. */
const LITERALS: Readonly<Record<string, number>> = { t: 1, msg: 1, msgAs: 2, 't.plural': 2 };

function lastName(node: ts.Expression): string {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  return ts.isIdentifier(node) ? node.text : '';
}

function markerOf({ expression: callee }: ts.CallExpression): string {
  const name = lastName(callee);
  const isPlural = name === 'plural' && ts.isPropertyAccessExpression(callee);
  return isPlural ? `${lastName(callee.expression)}.plural` : name;
}

/** A `// Translators:` comment speaks of the messages that begin on the line below it. */
function noteAbove(lines: readonly string[], line: number): string | undefined {
  const comment: string[] = [];
  for (let at = line - 1; lines[at]?.trim().startsWith('//'); at--) {
    comment.unshift(lines[at]?.trim().slice(2).trim() ?? '');
  }
  return /Translators: (.*)/.exec(comment.join(' '))?.[1];
}

/** The messages in one file's code. It throws on words that no translator would get to see. */
export function messagesIn(file: string, code: string): Message[] {
  const source = ts.createSourceFile(file, code, ts.ScriptTarget.Latest);
  const lines = code.split('\n');
  const found: Message[] = [];

  function read(call: ts.CallExpression, marker: string): void {
    const { line } = source.getLineAndCharacterOfPosition(call.getStart(source));
    const words = call.arguments.slice(0, LITERALS[marker]);
    if (!words.every(ts.isStringLiteralLike)) {
      // `t` also shows what was marked elsewhere.
      const isGlued = words.some(
        (word) =>
          ts.isTemplateExpression(word) ||
          (ts.isConditionalExpression(word) && ts.isStringLiteralLike(word.whenTrue)),
      );
      if (marker === 't' && !isGlued) return;
      throw new Error(`${file}:${line + 1}: ${marker}() takes plain strings, with {placeholders}.`);
    }
    const [text, second] = words.map((word) => word.text);
    if (!text) return;
    const note = noteAbove(lines, line);
    const more = marker === 'msgAs' ? { meaning: second } : { plural: second };
    found.push({ text, ...more, files: [file], notes: note ? [note] : [] });
  }

  function visit(node: ts.Node): void {
    if (ts.isCallExpression(node) && Object.hasOwn(LITERALS, markerOf(node)))
      read(node, markerOf(node));
    ts.forEachChild(node, visit);
  }

  visit(source);
  return found;
}

/** A game is left out until `locales/games.json` names its folder. */
function sourceFiles(root: string): string[] {
  const listed = readFileSync(path.join(root, 'locales/games.json'), 'utf8');
  const games = JSON.parse(listed) as string[];
  return readdirSync(path.join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .map((file) => file.split(path.sep))
    .filter(([top, folder = '', file]) =>
      top === 'games' && file ? games.includes(folder) : top !== 'dev',
    )
    .map((parts) => ['src', ...parts].join('/'))
    .filter((file) => file.endsWith('.ts'))
    .sort();
}

/** The page's own script, and what it says where no script runs. */
function codeOfPage(html: string): string {
  const script = /<script>(.*?)<\/script>/s.exec(html)?.[1] ?? '';
  return `${script};msg(${JSON.stringify(NO_SCRIPT.exec(html)?.[0] ?? '')})`;
}

/** Every message of the project in `root`, once each. */
export function extract(root: string): Message[] {
  const messages = new Map<string, Message>();
  for (const file of ['index.html', ...sourceFiles(root)]) {
    const text = readFileSync(path.join(root, file), 'utf8');
    for (const message of messagesIn(file, file.endsWith('.html') ? codeOfPage(text) : text)) {
      const known = messages.get(keyOf(message)) ?? message;
      if (known.plural !== message.plural) {
        throw new Error(`${file}: "${message.text}" has another plural in ${known.files[0]}.`);
      }
      const files = [...new Set([...known.files, file])];
      const notes = [...new Set([...known.notes, ...message.notes])];
      messages.set(keyOf(message), { ...message, files, notes });
    }
  }
  return [...messages.values()];
}

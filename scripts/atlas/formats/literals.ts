// Reads the object literals in JSON or JavaScript as data. The text is parsed, and never run.
import type TypeScript from 'typescript';
import type { JsonObject } from '../../../src/framework/json.ts';
import { BITMAP_FILE } from '../bitmap.ts';
import { ts } from '../files.ts';

export interface Literal {
  readonly value: JsonObject;
  /** The paths of keys that an object has twice. The value holds only the last of them. */
  readonly repeats: readonly (readonly string[])[];
}

export interface Script {
  /** Those that are not inside another. */
  readonly literals: readonly Literal[];
  /** The strings outside them that name a picture, as in `image.src = 'bats.png'`. */
  readonly pictures: readonly string[];
}

/** Stands for whatever would have to be run to have a value. */
const CODE = Symbol('code');

export function readScript(text: string): Script {
  const first = ts.createScanner(ts.ScriptTarget.Latest, true, undefined, text).scan();
  // At the start of a statement, a brace would open a block.
  const isBare = first === ts.SyntaxKind.OpenBraceToken;
  const source = ts.createSourceFile(
    'data.ts',
    isBare ? `_=${text}` : text,
    ts.ScriptTarget.Latest,
  );
  requireSoundSyntax(source);

  const [literals, pictures] = [[] as Literal[], new Set<string>()];
  function visit(node: TypeScript.Node): void {
    if (ts.isObjectLiteralExpression(node)) {
      const repeats: string[][] = [];
      literals.push({ value: objectOf(node, [], repeats), repeats });
    } else if (ts.isStringLiteralLike(node) && BITMAP_FILE.test(node.text)) pictures.add(node.text);
    else ts.forEachChild(node, visit);
  }
  visit(source);
  return { literals, pictures: [...pictures] };
}

function requireSoundSyntax(source: TypeScript.SourceFile): void {
  const options = { noLib: true, noResolve: true, types: [] };
  const host = { ...ts.createCompilerHost(options), getSourceFile: () => source };
  const [fault] = ts
    .createProgram([source.fileName], options, host)
    .getSyntacticDiagnostics(source);
  if (!fault) return;
  const { line } = source.getLineAndCharacterOfPosition(fault.start);
  const problem = ts.flattenDiagnosticMessageText(fault.messageText, ' ').replace(/\.$/, '');
  throw new SyntaxError(`${problem} on line ${line + 1}.`);
}

function objectOf(
  { properties }: TypeScript.ObjectLiteralExpression,
  path: readonly string[],
  repeats: string[][],
): JsonObject {
  const fields = new Map<string, unknown>();
  for (const property of properties) {
    const key = property.name && 'text' in property.name ? property.name.text : '…';
    if (fields.has(key)) repeats.push([...path, key]);
    const isData = ts.isPropertyAssignment(property) && !ts.isComputedPropertyName(property.name);
    fields.set(key, isData ? valueOf(property.initializer, [...path, key], repeats) : CODE);
  }
  return Object.fromEntries(fields);
}

function valueOf(node: TypeScript.Node, path: readonly string[], repeats: string[][]): unknown {
  if (ts.isObjectLiteralExpression(node)) return objectOf(node, path, repeats);
  if (ts.isArrayLiteralExpression(node)) {
    return node.elements.map((element) => valueOf(element, path, repeats));
  }
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isNumericLiteral(node)) return Number(node.text);
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.MinusToken) {
    return ts.isNumericLiteral(node.operand) ? 0 - Number(node.operand.text) : CODE;
  }
  if (node.kind === ts.SyntaxKind.TrueKeyword) return true;
  if (node.kind === ts.SyntaxKind.FalseKeyword) return false;
  return node.kind === ts.SyntaxKind.NullKeyword ? null : CODE;
}

/** Of two equal keys one is lost, so this refuses those that `matter`. */
export function requireUniqueKeys(
  { repeats }: Literal,
  matter: (path: readonly string[]) => boolean = () => true,
): void {
  const path = repeats.find(matter);
  if (!path) return;
  const place = path.length > 1 ? ` in "${path.slice(0, -1).join('.')}"` : '';
  throw new Error(`"${path.at(-1) ?? ''}" appears twice${place}. Rename or remove one.`);
}

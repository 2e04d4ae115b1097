// docs/toolkit.md must name all that the code offers a game, and nothing else.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

const PAGE = readFileSync('docs/toolkit.md', 'utf8').replace(/```.*?```/gs, '');
const ENTRIES = new Map(
  [...PAGE.matchAll(/^- `([\w/-]+\.ts)`(.*(?:\n {2}.*)*)/gm)].map(([, file, text]) => [file, text]),
);
const WHOLLY_LISTED = ['sim', 'games/kit'].flatMap((folder) =>
  readdirSync(`src/${folder}`, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
);

const has = (node, flag) => (ts.getCombinedModifierFlags(node) & ts.ModifierFlags[flag]) !== 0;
const statementsOf = (file) =>
  ts.createSourceFile(file, readFileSync(`src/${file}`, 'utf8'), ts.ScriptTarget.Latest, true)
    .statements;

// Both sides become `name(_, _?)`: the page may name a parameter that the code takes apart.
function inCode({ name, parameters, members }) {
  const taken = parameters ?? members?.find(ts.isConstructorDeclaration)?.parameters;
  const marks = taken?.map((one) => (one.questionToken || one.initializer ? '_?' : '_'));
  return marks ? `${name.text}(${marks.join(', ')})` : name.text;
}
function onPage(text, pattern) {
  const calls = [...text.matchAll(pattern)].map(([, call]) => call);
  return new Set(calls.map((call) => call.replace(/\w+(?=\??[,)])/g, '_')));
}

test.each([...new Set([...WHOLLY_LISTED, ...ENTRIES.keys()])])('it lists %s', (file) => {
  const exported = statementsOf(file)
    .flatMap((one) => (ts.isVariableStatement(one) ? [...one.declarationList.declarations] : [one]))
    .filter((one) => !ts.isInterfaceDeclaration(one) && !ts.isTypeAliasDeclaration(one))
    .filter((one) => has(one, 'Export'));
  const listed = onPage(ENTRIES.get(file) ?? '', /`(?:new )?(\w+\(.*?\)|[A-Z_]+)`/g);
  // Much of the framework is only for the shell.
  const wanted = exported
    .map(inCode)
    .filter((one) => WHOLLY_LISTED.includes(file) || listed.has(one));
  expect([...listed].sort()).toEqual(wanted.sort());
});

test.each([
  ['view', 'games/view.ts', 'View'],
  ['stage', 'games/view.ts', 'Stage'],
  ['paint', 'framework/painter.ts', 'Painter'],
  ['juice', 'games/kit/juice.ts', 'Juice'],
])('it lists the members of %s', (object, file, type) => {
  const members = statementsOf(file)
    .find(({ name }) => name?.text === type)
    .members.flatMap((one) => (ts.isConstructorDeclaration(one) ? [...one.parameters] : [one]))
    .filter((one) => !has(one, 'Private'))
    .map((one) => (ts.isGetAccessor(one) ? one.name.text : inCode(one)));
  const listed = onPage(PAGE, new RegExp(`\`${object}\\.(.+?)\``, 'g'));
  expect([...listed].sort()).toEqual(members.sort());
});

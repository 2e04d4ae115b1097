import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const gameFolders = readdirSync(new URL('src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const folder = (name) => `(^|/)${name}/`;
const otherGames = (game) => gameFolders.filter((other) => other !== game && other !== 'maze');

/** Imports point one way: shell → games → framework → sim. */
function forbidImports(files, ...patterns) {
  return { files, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}
const upward = (...names) => ({
  regex: names.map(folder).join('|'),
  message: 'Imports point one way (shell → games → framework → sim), and no game imports another.',
});
/** `depth` is how many folders below `rules/` the file is. */
const beyondRules = (depth) => [
  {
    regex: `${folder('framework')}|${folder('view')}|${folder('kit')}|^(\\.\\./){${depth + 1},}[\\w-]+\\.ts$(?<!/game\\.ts)`,
    message: "Rules and bots import only sim/, the contract's types and maze/rules/.",
  },
  { regex: '/game\\.ts$', allowTypeImports: true, message: 'Rules take only types from here.' },
];

/** JavaScript engines round these differently, which would break replays and challenge codes. */
const inexactMath =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log1p log2 log10 hypot cbrt';
const inexact = 'Not the same in every engine or run: use the version in sim/.';

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'shots', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    // Playwright reads what a fixture needs from its first parameter's pattern, even an empty one.
    files: ['tests/browser/**'],
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts', 'examples/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/sim/**', 'src/games/*/rules/**', 'scripts/new-game/template/game/rules/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'window', 'document', 'crypto'],
      'no-restricted-properties': [
        'error',
        ...inexactMath
          .split(' ')
          .map((property) => ({ object: 'Math', property, message: inexact })),
        ...['findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced'].map((property) => ({
          property,
          message: 'SpiderMonkey 102, in which replays are checked, does not have it.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator="**"], [operator="**="]', message: inexact },
      ],
    },
  },
  forbidImports(['src/sim/**'], upward('framework', 'games', 'shell')),
  forbidImports(['src/framework/**'], upward('games', 'shell')),
  forbidImports(['src/games/*.ts'], upward('shell')),
  forbidImports(['src/shell/**'], {
    regex: gameFolders
      .filter((name) => name !== 'kit')
      .map((name) => `games/${name}/`)
      .join('|'),
    message: 'The shell knows games only through the contract.',
  }),
  gameFolders.flatMap((game) => {
    const outside = upward('shell', ...otherGames(game).filter((name) => name !== 'kit'));
    return [
      forbidImports([`src/games/${game}/**`], outside),
      forbidImports([`src/games/${game}/rules/*`], outside, ...beyondRules(0)),
      forbidImports([`src/games/${game}/rules/*/**`], outside, ...beyondRules(1)),
    ];
  }),
);

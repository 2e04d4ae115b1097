export default {
  // Besides what package.json and the tools' own settings name. An entry's exports count as used.
  entry: [
    // The public surface, which games are built on.
    'src/{sim,framework}/**/*.ts',
    'src/games/*.ts',
    'src/games/kit/**/*.ts',
    'examples/*.ts',
    'scripts/new-game/template/game/index.ts',
    'tests/golden/*.{js,ts}',
    // Bundled or injected by path, to run in a page or in another engine.
    'src/dev/main.ts',
    'scripts/drive/fakes.js',
    'scripts/engines/replay.ts',
    'scripts/site/service-worker.ts',
    'scripts/sound/render.ts',
    'scripts/store/in-page.ts',
    // Named by path in vitest.config.js.
    'tests/support/{coverage,load-typescript}.js',
  ],
  project: ['{src,scripts,examples,tests,bin}/**/*.{js,ts}'],
  include: ['files', 'exports', 'types'],
};

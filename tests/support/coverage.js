// V8's coverage, read against the code that load-typescript.js ran rather than against Vitest's.
import v8 from '@vitest/coverage-v8';

export default {
  ...v8,
  async getProvider() {
    const { stripTypes } = await import('./strip-types.js');
    return Object.assign(await v8.getProvider(), { transformFile: stripTypes });
  },
};

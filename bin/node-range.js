import { readFileSync } from 'node:fs';

/** Reads only the two forms that package.json uses: `^20.19` and `>=24`. */
function admits(part, [major, minor]) {
  const [, operator, leastMajor, leastMinor = 0] = /^(\^|>=)(\d+)(?:\.(\d+))?$/.exec(part);
  if (major === Number(leastMajor)) return minor >= Number(leastMinor);
  return operator === '>=' && major > Number(leastMajor);
}

/** What to tell someone whose Node is outside the stated range, if it is. */
export function nodeComplaint(version = process.versions.node) {
  const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  const numbers = version.split('.').map(Number);
  if (engines.node.split(' || ').some((part) => admits(part, numbers))) return undefined;
  return `Jam Cabinet needs Node ${engines.node}, and this is Node ${version}.`;
}

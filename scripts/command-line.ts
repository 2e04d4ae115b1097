import { messageOf } from '../src/framework/json.ts';

/** Runs a script so that `--help` works and a failure is one clear line, not a stack. */
export async function runCommand(usage: string, main: () => void | Promise<void>): Promise<void> {
  if (process.argv.includes('--help')) {
    console.log(usage);
    return;
  }
  try {
    await main();
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}

export function oneOf<Item>(
  what: string,
  given: string,
  items: readonly Item[],
  nameOf: (item: Item) => string = String,
): Item {
  const found = items.find((item) => nameOf(item) === given);
  if (found !== undefined) return found;
  const problem = given ? `Unknown ${what} "${given}".` : `No ${what} given.`;
  const names = items.map(nameOf).join(', ');
  throw new Error(`${problem} ${names ? `Choose from: ${names}.` : 'There are none to choose.'}`);
}

export function wholeNumber(flag: string, given: string, least: number, most: number): number {
  const value = /^\d+$/.test(given) ? Number(given) : NaN;
  if (value >= least && value <= most) return value;
  throw new Error(`${flag} takes a whole number from ${least} to ${most}, not "${given}".`);
}

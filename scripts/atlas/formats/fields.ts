// Checks for the files that are typed by hand, where a slip should not pass in silence.
import { isCount, type JsonObject } from '../../../src/framework/json.ts';
import { butItIs } from './page.ts';

export function requireOnly(fields: readonly string[], json: JsonObject): void {
  const stray = Object.keys(json).find((field) => !fields.includes(field));
  if (stray !== undefined) throw new Error(`"${stray}" is not one of ${fields.join(', ')}.`);
}

export function countOf(json: JsonObject, field: string, least: number): number | undefined {
  const value = json[field];
  if (value === undefined || (isCount(value) && value >= least)) return value;
  throw new Error(`"${field}" needs to be a whole number, ${least} or more, ${butItIs(value)}.`);
}

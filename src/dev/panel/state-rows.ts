/** One line of the state's tree. */
export interface Row {
  readonly path: string;
  readonly depth: number;
  readonly name: string;
  readonly text: string;
  /** Undefined where there is nothing to unfold. */
  readonly isUnfolded?: boolean;
}

/** A maze's cells would bury the rest. */
const MOST_CHILDREN = 200;
/** About as much as a line has room for. */
const PREVIEW_PARTS = 4;

const isBranch = (value: unknown): value is object => typeof value === 'object' && value !== null;

function leafText(value: unknown, decimals: number): string {
  if (isBranch(value)) return Array.isArray(value) ? '[…]' : '{…}';
  if (typeof value === 'number') return `${Number(value.toFixed(decimals))}`;
  return typeof value === 'string' ? `"${value}"` : String(value);
}

function textOf(value: unknown): string {
  if (!isBranch(value)) return leafText(value, 5);
  const isList = Array.isArray(value);
  const entries = Object.entries(value);
  const parts = entries
    .slice(0, PREVIEW_PARTS)
    .map(([name, child]) => (isList ? '' : `${name}: `) + leafText(child, 2));
  const inside = [...parts, ...(entries.length > PREVIEW_PARTS ? ['…'] : [])].join(', ');
  return isList ? `(${entries.length}) [${inside}]` : `{${inside}}`;
}

/** The lines inside `value`. Only what is unfolded is visited. */
export function rowsOf(value: unknown, unfolded: readonly string[], at = '', depth = 0): Row[] {
  if (!isBranch(value)) return [{ path: at, depth, name: '', text: textOf(value) }];
  const entries: [string, unknown][] = Object.entries(value);
  const rows = entries.slice(0, MOST_CHILDREN).flatMap(([name, child]): Row[] => {
    const path = `${at}/${name}`;
    const row = { path, depth, name, text: textOf(child) };
    if (!isBranch(child) || Object.keys(child).length === 0) return [row];
    const isUnfolded = unfolded.includes(path);
    return [
      { ...row, isUnfolded },
      ...(isUnfolded ? rowsOf(child, unfolded, path, depth + 1) : []),
    ];
  });
  const more = entries.length - MOST_CHILDREN;
  return more > 0 ? [...rows, { path: `${at}/…`, depth, name: '…', text: `${more} more` }] : rows;
}

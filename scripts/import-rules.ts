/** Each file's imports, all as paths from the project's root. */
type Imports = ReadonlyMap<string, readonly string[]>;

/** The shell's folders, and those that each may not import: flow → screens → ui, flow → contests. */
const BARRED: Readonly<Record<string, readonly string[]>> = {
  screens: ['screens', 'contests', 'flow'],
  contests: ['screens', 'ui', 'flow'],
  ui: ['screens', 'contests', 'flow'],
};

function shellFolderOf(file: string): string {
  return /^src\/shell\/([^/]+)\//.exec(file)?.[1] ?? '';
}

function wrongWays(imports: Imports): string[] {
  return [...imports].flatMap(([file, targets]) => {
    const folder = shellFolderOf(file);
    return targets
      .filter((target) => BARRED[folder]?.includes(shellFolderOf(target)))
      .map((target) => `${file} imports ${target}, which nothing in ${folder}/ may.`);
  });
}

/** The overlay stands above the shell, and only the dev server loads it. */
function intoDev(imports: Imports): string[] {
  const isDev = (file: string): boolean => file.startsWith('src/dev/');
  return [...imports]
    .filter(([file]) => !isDev(file) && !file.startsWith('tests/'))
    .flatMap(([file, targets]) =>
      targets.filter(isDev).map((target) => `${file} imports ${target}, which no build may hold.`),
    );
}

/** A depth-first walk meets a circle whenever an import leads back onto its own trail. */
function circles(imports: Imports): string[] {
  const found: string[] = [];
  const done = new Set<string>();
  function walk(file: string, trail: readonly string[]): void {
    if (trail.includes(file)) {
      found.push(`Import circle: ${[...trail.slice(trail.indexOf(file)), file].join(' → ')}`);
    } else if (!done.has(file)) {
      for (const target of new Set(imports.get(file))) walk(target, [...trail, file]);
      done.add(file);
    }
  }
  for (const file of imports.keys()) walk(file, []);
  return found;
}

export function importFaults(imports: Imports): string[] {
  return [...wrongWays(imports), ...intoDev(imports), ...circles(imports)];
}

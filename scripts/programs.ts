// Finding, and where allowed installing, the programs that the checks need.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

export function findOnPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return folders.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
}

export function aptCommand(packages: string): string {
  return `apt-get update && apt-get install -y --no-install-recommends ${packages}`;
}

export function mayUseApt(): boolean {
  return process.getuid?.() === 0 && existsSync('/etc/debian_version');
}

export function runInstaller(command: string): void {
  console.error(`Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
}

/** The path of a program, installing Debian's package for it if need be. */
export function requireProgram(name: string, debianPackage: string): string {
  if (!findOnPath(name) && mayUseApt()) runInstaller(aptCommand(debianPackage));
  const found = findOnPath(name);
  if (found) return found;
  throw new Error(
    `${name} is not on the PATH. On Debian, run as root: ${aptCommand(debianPackage)}`,
  );
}

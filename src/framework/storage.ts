export type StorageArea = Pick<Storage, 'getItem' | 'setItem'>;

/** Browser storage, of which even the mention can throw. */
export class SafeStorage {
  /** False from the first time that the browser refuses. */
  works = true;

  constructor(private readonly open: () => StorageArea) {}

  read(key: string): string | undefined {
    try {
      return this.open().getItem(key) ?? undefined;
    } catch {
      this.works = false;
      return undefined;
    }
  }

  /** True if it was kept. */
  write(key: string, text: string): boolean {
    try {
      this.open().setItem(key, text);
      return true;
    } catch {
      this.works = false;
      return false;
    }
  }
}

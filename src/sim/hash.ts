/** 32-bit FNV-1a. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** A fingerprint of a game's state, as eight hex digits. */
export function hashState(state: unknown): string {
  return hashText(JSON.stringify(state)).toString(16).padStart(8, '0');
}

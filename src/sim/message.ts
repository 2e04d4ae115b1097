/** Marks static text for extraction. It stays English until it is shown through `t`. */
export function msg(text: string): string {
  return text;
}

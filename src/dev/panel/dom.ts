export function create<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element | ShadowRoot,
  tag: Tag,
  className = '',
): HTMLElementTagNameMap[Tag] {
  const element = parent.ownerDocument.createElement(tag);
  element.className = className;
  return parent.appendChild(element);
}

/** Writing only what changed spares the browser a layout. It is always text, never markup. */
export function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

import { optimize, type CustomPlugin, type XastElement } from 'svgo';

type Visit = (element: XastElement, isRoot: boolean) => void;

/** Parses any XML, lets `visit` read or change each element, and writes it out again. */
export function editXml(text: string, visit: Visit): string {
  // A fault is then placed as `line:3:14`.
  return optimize(text.trim(), { path: 'line', plugins: [eachElement(visit)] }).data;
}

function eachElement(visit: Visit): CustomPlugin {
  return {
    name: 'eachElement',
    fn: () => ({
      // The text is decoded and its entities are expanded, so these no longer describe it.
      instruction: { enter: (node, parent) => drop(node, parent) },
      doctype: { enter: (node, parent) => drop(node, parent) },
      element: { enter: (node, parent) => visit(node, parent.type === 'root') },
    }),
  };
}

function drop(node: unknown, parent: { children: unknown[] }): void {
  parent.children = parent.children.filter((child) => child !== node);
}

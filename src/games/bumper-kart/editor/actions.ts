// What the four buttons do to the selected part.
import { cycle, itemAt } from '../../../sim/list.ts';
import { clamp } from '../../../sim/math.ts';
import { msg } from '../../../sim/message.ts';
import type { SpriteName } from '../../view.ts';
import { USUAL_RADIUS } from '../rules/design-lines.ts';
import { createItem, FIELDS, LIMITS, type Design, type Item } from '../rules/design.ts';
import type { Draft, Part } from './draft.ts';
import { fitted, reshaped } from './edits.ts';

export interface Action {
  readonly id: keyof typeof ICONS;
  readonly label: string;
  readonly edit: () => Design;
}

export const ICONS = {
  less: 'ui/minus',
  more: 'ui/plus',
  change: 'ui/retry',
  remove: 'ui/bin',
} as const satisfies Record<string, SpriteName>;

const ROUNDNESS = { least: 120, step: 1.3 };
const RADIUS_STEP = 8;
const SWING = 90;

function changeOf(item: Item): [label: string, values: object] | undefined {
  switch (item.kind) {
    case 'pile':
    case 'line':
      return [msg('Swap'), { of: cycle(FIELDS.pile.of.choices, item.of) }];
    case 'coins':
      return [
        msg('Swap'),
        { left: item.middle, middle: item.middle === 'red' ? 'blue' : 'red', right: item.middle },
      ];
    case 'bumper':
      return item.swing > 0
        ? [msg('Still'), { swing: 0 }]
        : [msg('Swing'), { swing: SWING, side: 0 }];
    case 'turntable':
    case 'belt':
      return [msg('Flip'), { direction: -item.direction }];
    case 'slick':
      return undefined;
  }
}

function itemActions({ design, course }: Draft, index: number): Action[] {
  const item = itemAt(design.items, index);
  const edit = (values: object) => (): Design => {
    const changed = fitted(course, createItem(item.kind, { ...item, ...values }));
    return { ...design, items: design.items.with(index, changed) };
  };
  const grown = (by: number): object | undefined => {
    if ('size' in item) return { size: item.size + by };
    return 'radius' in item ? { radius: item.radius + by * RADIUS_STEP } : undefined;
  };
  const [smaller, larger, change] = [grown(-1), grown(1), changeOf(item)];
  const actions: (Action | undefined)[] = [
    smaller && { id: 'less', label: msg('Smaller'), edit: edit(smaller) },
    larger && { id: 'more', label: msg('Larger'), edit: edit(larger) },
    change && { id: 'change', label: change[0], edit: edit(change[1]) },
    {
      id: 'remove',
      label: msg('Remove'),
      edit: () => ({ ...design, items: design.items.toSpliced(index, 1) }),
    },
  ];
  return actions.filter((action) => action !== undefined);
}

function cornerActions(draft: Draft, index: number): Action[] {
  const { road } = draft.design;
  const [x, y, radius = USUAL_RADIUS] = itemAt(road, index);
  const rounded = (factor: number) => (): Design => {
    const next = Math.round(clamp(radius * factor, ROUNDNESS.least, LIMITS.radius));
    return reshaped(draft, road.with(index, [x, y, next]));
  };
  const remove = (): Design => reshaped(draft, road.toSpliced(index, 1));
  return [
    { id: 'less', label: msg('Sharper'), edit: rounded(1 / ROUNDNESS.step) },
    { id: 'more', label: msg('Rounder'), edit: rounded(ROUNDNESS.step) },
    ...(road.length > 3 ? [{ id: 'remove', label: msg('Remove'), edit: remove } as const] : []),
  ];
}

export function actionsFor(draft: Draft, { of, index }: Part): Action[] {
  const { design } = draft;
  switch (of) {
    case 'road':
      return cornerActions(draft, index);
    case 'start':
      return [
        {
          id: 'change',
          label: msg('Reverse'),
          edit: () => reshaped(draft, design.road.toReversed(), { way: -1 }),
        },
      ];
    case 'shortcut':
      return [{ id: 'remove', label: msg('Remove'), edit: () => ({ ...design, shortcut: [] }) }];
    case 'items':
      return itemActions(draft, index);
  }
}

import { itemAt } from '../../../sim/list.ts';
import { msg, msgAs } from '../../../sim/message.ts';
import type { SpriteName } from '../../view.ts';
import type { Design, ItemKind } from '../rules/design.ts';
import type { Part } from './draft.ts';

export type ToolId = 'shape' | 'sketch' | 'start' | 'shortcut' | ItemKind;

interface Tool {
  readonly label: string;
  /** Short enough for a phone's button. */
  readonly text: string;
  readonly icon: SpriteName;
  readonly hint: string;
}

function tool(label: string, text: string, icon: SpriteName, hint: string): Tool {
  return { label, text, icon, hint };
}

/** In the order of their buttons. */
export const TOOLS: Readonly<Record<ToolId, Tool>> = {
  shape: tool(
    msg('Shape the road'),
    msg('Shape'),
    'bumper-kart/tool-shape',
    msg('Drag the road to bend it, or draw a whole new loop. Then drive!'),
  ),
  sketch: tool(
    msg('Draw a loop'),
    msg('Draw'),
    'ui/pencil',
    msg('Draw a loop in one stroke. It may cross itself.'),
  ),
  start: tool(
    msg('Start line'),
    msgAs('Start', 'start line'),
    'bumper-kart/flag',
    msg('Put the start line anywhere on the road.'),
  ),
  pile: tool(
    msg('Pile'),
    msg('Pile'),
    'bumper-kart/crate',
    msg('Put a pile on the road, to be smashed.'),
  ),
  line: tool(msg('Fence'), msg('Fence'), 'bumper-kart/fence', msg('Put a fence along the road.')),
  coins: tool(
    msg('Coins'),
    msg('Coins'),
    'bumper-kart/coin-blue',
    msg('Put a row of coins across the road.'),
  ),
  bumper: tool(
    msg('Bumper'),
    msg('Bumper'),
    'bumper-kart/bumper',
    msg('Put a bumper on the road. It can stand or swing.'),
  ),
  turntable: tool(
    msg('Turntable'),
    msg('Spin'),
    'bumper-kart/tool-turntable',
    msg('Put a turntable on the road, to spin karts round.'),
  ),
  belt: tool(
    msg('Conveyor belt'),
    msg('Belt'),
    'bumper-kart/tool-belt',
    msg('Put a belt across the road, to push karts aside.'),
  ),
  slick: tool(
    msg('Black ice'),
    msg('Ice'),
    'bumper-kart/tool-slick',
    msg('Put a patch of black ice on the road.'),
  ),
  shortcut: tool(
    msg('Shortcut'),
    msg('Cut'),
    'bumper-kart/tool-shortcut',
    msg('Drag from road to road, or pick a spot to get the best shortcut near it.'),
  ),
};

export function nameOfPart({ items }: Design, { of, index }: Part): string {
  if (of === 'road') return msg('Corner');
  return TOOLS[of === 'items' ? itemAt(items, index).kind : of].label;
}

// Aseprite's timeline: one animation of all its frames, and one for each tag.
import { isCount, isList, isObject } from '../../../src/framework/json.ts';
import { itemAt } from '../../../src/sim/list.ts';
import { groupBy } from '../group.ts';
import { butItIs, ungarbled, type Frame, type Note, type Role } from './page.ts';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

/** `{title} ({layer}) #{tag} {frame}`, where layer and tag appear if the export splits by them. */
const DEFAULT_NAME = /^(.+?)(?: #(.+?))?(?:[ .](\d+))?$/;

interface Tag {
  readonly label: string;
  /** Unlike the label, no other tag's. */
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly direction: string;
  /** How many passes it plays, or 0 for no end. */
  readonly repeat: number;
}

interface Cel {
  readonly title: string;
  readonly tag: string | undefined;
  readonly number: number;
  readonly duration: number | undefined;
  readonly roles: Role[];
}

export function withAnimations(
  frames: readonly Frame[],
  durations: readonly unknown[],
  frameTags: unknown,
  stem: string,
  note: Note,
): Frame[] {
  const tags = readTags(frameTags, note);
  const isNumbered = frames.length === 1 || frames.every(({ name }) => /[ .]\d+$| #/.test(name));
  const cels = frames.map(({ name, label, roles }, index): Cel => {
    const [, title = stem, tag, number = index] =
      (isNumbered ? DEFAULT_NAME.exec(name) : null) ?? [];
    const duration = durationOf(label, durations[index]);
    return { title, tag, number: Number(number), duration, roles: [...roles] };
  });

  // A formatter that sorts keys puts `hero 10` before `hero 2`.
  const inOrder = [...groupBy(cels, ({ tag }) => tag).values()].flatMap((group) =>
    group.sort((a, b) => a.number - b.number),
  );
  const timelines = groupBy(inOrder, ({ title }) => title);
  for (const [title, timeline] of timelines) {
    if (!timeline.some(({ roles }) => roles[0]?.sprite === title)) cast(title, timeline);
  }
  const sprites = new Set([...timelines.keys()].map((title) => title.replace(/ \(.*\)$/, '')));
  const covers = (timeline: readonly Cel[]): boolean =>
    tags.every(({ to }) => to < timeline.length);

  if (cels.some(({ tag }) => tag !== undefined)) {
    for (const [title, timeline] of timelines) castSplitTags(title, timeline, tags);
  } else if (sprites.size === 1 && [...timelines.values()].every(covers)) {
    for (const [title, timeline] of timelines) castTags(title, timeline, tags);
  } else if (sprites.size > 1 && ![...timelines.values()].some(covers) && covers(cels)) {
    // The names differ by tag, as `{tag} {tagframe}` makes them, and not by sprite.
    castTags(stem, cels, tags);
  } else if (tags.length > 0) {
    note('Its tags are skipped, as they do not match its frames. Export all frames of one sprite.');
  }
  return frames.map((frame, index) => ({ ...frame, roles: itemAt(cels, index).roles }));
}

function castTags(title: string, timeline: readonly Cel[], tags: readonly Tag[]): void {
  for (const tag of tags) cast(`${title}/${tag.name}`, timeline.slice(tag.from, tag.to + 1), tag);
}

/** "Split Tags" lists each tag's frames anew, so their names tell more than their places do. */
function castSplitTags(title: string, timeline: readonly Cel[], tags: readonly Tag[]): void {
  for (const [label, cels] of groupBy(timeline, ({ tag }) => tag)) {
    const tag = tags.find((other) => other.label === label);
    if (label !== undefined) cast(`${title}/${label}`, cels, tag);
  }
}

function cast(sprite: string, cels: readonly Cel[], tag?: Tag): void {
  const { direction = 'forward', repeat = 0 } = tag ?? {};
  const pass = direction.endsWith('reverse') ? cels.toReversed() : cels;
  // A ping-pong shows each end once, and counts each way as a pass.
  const bounces = direction.startsWith('pingpong') && pass.length > 1;
  const cycle = bounces ? [...pass, ...pass.slice(1, -1).reverse()] : pass;
  const shown = bounces ? 1 + repeat * (pass.length - 1) : repeat * pass.length;
  const stopAfter = repeat > 0 ? shown : undefined;
  for (const [index, { roles, duration }] of cycle.entries()) {
    roles.push({ sprite, part: `${index}`, duration, stopAfter, isDerived: true });
  }
}

function durationOf(label: string, value: unknown): number | undefined {
  if (value === undefined) return undefined;
  if (isCount(value)) return Math.max(1, value);
  throw new Error(`Frame "${label}" needs its duration in whole milliseconds, ${butItIs(value)}.`);
}

function readTags(json: unknown, note: Note): Tag[] {
  const tags = (isList(json) ? json : []).map(readTag);
  const taken = new Set(tags.map(({ label }) => label));
  const seen = new Set<string>();
  return tags.flatMap((tag) => {
    // "Ignore Empty" leaves such a range behind when all of a tag's frames are empty.
    if (tag.to < tag.from) {
      note(`The tag "${tag.label}" is skipped, as it has no frames.`);
      return [];
    }
    let name = tag.label;
    if (seen.has(name)) {
      for (let count = 2; taken.has(name); count++) name = `${tag.label}-${count}`;
      note(`Another tag is called "${tag.label}" too, so the later one becomes "${name}".`);
    }
    seen.add(name);
    taken.add(name);
    return [{ ...tag, name }];
  });
}

function readTag(json: unknown, index: number): Tag {
  const { name, from, to, direction = 'forward', repeat = 0 } = isObject(json) ? json : {};
  const label = typeof name === 'string' && name !== '' ? ungarbled(name) : `${index + 1}`;
  const fault = (need: string, value: unknown): Error =>
    new Error(`Tag "${label}" needs ${need}, ${butItIs(value)}.`);
  if (!isCount(from)) throw fault('"from" to be the number of a frame', from);
  if (typeof to !== 'number' || !isCount(to + 1)) {
    throw fault('"to" to be the number of a frame', to);
  }
  if (typeof direction !== 'string' || !DIRECTIONS.includes(direction)) {
    throw fault(`one of the directions ${DIRECTIONS.join(', ')}`, direction);
  }
  // Aseprite writes this number as a string.
  const passes = typeof repeat === 'string' ? Number(repeat) : repeat;
  if (!isCount(passes)) throw fault('"repeat" to be a whole number', repeat);
  return { label, name: label, from, to, direction, repeat: passes };
}

// The XML of Sparrow and Starling: a <TextureAtlas> of <SubTexture> elements.
import type { XastElement } from 'svgo';
import { isCount } from '../../../src/framework/json.ts';
import { editXml } from '../xml.ts';
import { butItIs, imageOf, nameOfFrame, type Frame, type Page } from './page.ts';

type Attributes = XastElement['attributes'];

/** No pages if it is some other XML. */
export function readStarling(text: string): Page[] {
  const atlases: XastElement[] = [];
  editXml(text, (element) => {
    if (element.name === 'TextureAtlas') atlases.push(element);
  });
  return atlases.flatMap(({ attributes, children }): Page[] => {
    const entries = children.flatMap((child) =>
      child.type === 'element' && child.name === 'SubTexture' ? [child.attributes] : [],
    );
    // Other formats have the same root.
    if (entries.length === 0) return [];
    // An entry that is there twice, word for word, is one frame.
    const unique = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
    const frames = [...unique.values()].map(readFrame);
    return [{ format: 'packed', image: imageOf(attributes.imagePath), framesOn: () => frames }];
  });
}

function readFrame(attributes: Attributes, index: number): Frame {
  const label = attributes.name ?? '';
  const name = nameOfFrame(label, index);
  const fault = (problem: string): Error => new Error(`Frame "${label}" ${problem}.`);

  function read(field: string, otherwise?: number): number {
    const text = attributes[field];
    const value = text?.trim() ? Number(text) : otherwise;
    const isSigned = field === 'frameX' || field === 'frameY';
    if (value !== undefined && isCount(isSigned ? Math.abs(value) : value)) return value;
    const kind = isSigned ? 'a whole number' : 'a whole number, 0 or more';
    throw fault(`needs ${field} to be ${kind}, ${butItIs(text)}`);
  }
  function isSet(field: string): boolean {
    const text = attributes[field] ?? 'false';
    if (/^(true|false|1|0)$/i.test(text)) return /^(true|1)$/i.test(text);
    throw fault(`needs ${field} to be true or false, ${butItIs(text)}`);
  }

  if (isSet('flipX') || isSet('flipY')) throw fault('is flipped. Export without flipping');
  const rotated = isSet('rotated');
  // Unlike TexturePacker's JSON, this gives the size as it lies on the sheet.
  const [across, down] = [read('width'), read('height')];
  const size = rotated ? { width: down, height: across } : { width: across, height: down };
  const whole = { width: read('frameWidth', 0), height: read('frameHeight', 0) };
  const isTrimmed = whole.width > 0 && whole.height > 0;
  return {
    label,
    name,
    roles: [{ sprite: name, part: 'up' }],
    kept: { x: read('x'), y: read('y'), ...size },
    rotated,
    offset: isTrimmed ? { x: -read('frameX', 0), y: -read('frameY', 0) } : { x: 0, y: 0 },
    whole: isTrimmed ? whole : size,
  };
}

// What the sprite benchmark bundles of the framework.
export { readAtlas } from '../../src/framework/atlas.ts';
export { Painter } from '../../src/framework/painter.ts';

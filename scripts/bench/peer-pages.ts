// The same scene, `count` turning sprites of 32 px, as each library's own documentation would do it.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { bundle } from '../bundle.ts';

const PEERS = new URL('peers/', import.meta.url);
export const LIBRARIES = ['bare canvas', 'Jam Cabinet', 'Kontra', 'LittleJS', 'Phaser'] as const;
export type Library = (typeof LIBRARIES)[number];

function peer(file: string): string {
  if (!existsSync(new URL('node_modules', PEERS))) {
    spawnSync('npm ci --ignore-scripts', { cwd: PEERS, shell: true, stdio: ['ignore', 2, 2] });
  }
  return readFileSync(new URL(`node_modules/${file}`, PEERS), 'utf8');
}

const CANVAS = `const canvas = Object.assign(document.createElement('canvas'), { width: 960, height: 540 });
  document.body.append(canvas);`;
const eachFrame = (draw: string): string => `const ctx = canvas.getContext('2d', { alpha: false });
  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    ctx.fillRect(0, 0, 960, 540);
    for (const item of items) { item.angle += 0.02; ${draw} }
    window.firstFrame ??= performance.now();
  });`;

async function scriptsOf(library: Library): Promise<readonly [library: string, scene: string]> {
  switch (library) {
    case 'bare canvas':
      return [
        '',
        CANVAS +
          eachFrame(`ctx.save(); ctx.translate(item.x, item.y); ctx.rotate(item.angle);
        ctx.drawImage(image, 0, 0, 32, 32, -16, -16, 32, 32); ctx.restore();`),
      ];
    case 'Jam Cabinet':
      return [
        await bundle(new URL('framework.ts', import.meta.url), 'jam'),
        `${CANVAS} const atlas = jam.readAtlas({ dot: { x: 0, y: 0, w: 32, h: 32 } });
        const paint = new jam.Painter(canvas.getContext('2d', { alpha: false }), { atlas, sheet: image });
        ${eachFrame("paint.sprite('dot', item.x, item.y, { scale: 2, rotation: item.angle });")}`,
      ];
    case 'Kontra':
      return [
        peer('kontra/kontra.min.js'),
        `${CANVAS} kontra.init(canvas);
        const sprites = items.map(({ x, y, angle }) => kontra.Sprite({ x, y, rotation: angle, image, anchor: { x: 0.5, y: 0.5 } }));
        kontra.GameLoop({
          blur: true,
          update() { for (const sprite of sprites) sprite.rotation += 0.02; },
          render() { for (const sprite of sprites) sprite.render(); window.firstFrame ??= performance.now(); },
        }).start();`,
      ];
    case 'LittleJS':
      return [
        peer('littlejsengine/dist/littlejs.min.js'),
        `setGLEnable(false); setTilesPixelated(false); setCanvasFixedSize(vec2(960, 540)); setCameraScale(1);
        const size = vec2(32), places = items.map(({ x, y }) => vec2(x - 480, y - 270));
        let picture;
        engineInit(() => { picture = tile(0, 32); }, () => {}, () => {}, () => {
          items.forEach((item, index) => drawTile(places[index], size, picture, WHITE, (item.angle += 0.02)));
          window.firstFrame ??= performance.now();
        }, () => {}, [image.src]);`,
      ];
    case 'Phaser':
      return [
        peer('phaser/dist/phaser.min.js'),
        `let sprites;
        new Phaser.Game({ type: Phaser.CANVAS, width: 960, height: 540, banner: false, scene: {
          create() {
            this.textures.addImage('dot', image);
            sprites = items.map(({ x, y, angle }) => this.add.image(x, y, 'dot').setRotation(angle));
          },
          update() { for (const sprite of sprites) sprite.rotation += 0.02; window.firstFrame ??= performance.now(); },
        } });`,
      ];
  }
}

/** The page sets `window.firstFrame` when it has drawn. */
export async function peerPage(library: Library, count: number): Promise<string> {
  const dot =
    '<svg width="32" height="32"><rect x="3" y="3" width="26" height="26" rx="8" fill="gold"/></svg>';
  const png = (await sharp(Buffer.from(dot)).png().toBuffer()).toString('base64');
  const [code, scene] = await scriptsOf(library);
  return `<!doctype html><meta charset="utf-8"><body style="margin:0"><script>${code}</script><script>{
    const items = Array.from({ length: ${count} }, (_, n) => ({ x: (n * 97) % 960, y: (n * 53) % 540, angle: n }));
    const image = new Image();
    image.onload = () => { ${scene} };
    image.src = 'data:image/png;base64,${png}';
  }</script>`;
}

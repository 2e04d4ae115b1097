import { COLOR } from '../../../framework/theme.ts';
import { PICTURE_SIZE } from '../../game.ts';
import type { Paint } from '../../view.ts';

export function drawPicture(paint: Paint): void {
  paint.fill({ x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE }, COLOR.plum);
  paint.icon('zombie/shambler-head', 160, 160, 200);
}

export interface Point {
  x: number;
  y: number;
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(from: Readonly<Point>, to: Readonly<Point>): number {
  return length(to.x - from.x, to.y - from.y);
}

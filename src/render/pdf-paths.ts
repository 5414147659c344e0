/** Outlines and paint as PDF operators. */
import svgpath from 'svgpath';
import { channelsOf } from '../drawing/palette.ts';
import {
  type Box,
  type Circle,
  type Colour,
  type Matrix,
  type Path,
  type Rect,
  strokeWidthOf,
} from '../drawing/shapes.ts';
import { round } from '../drawing/units.ts';

/** How far along its tangents a quarter circle's Bézier handles lie. */
const KAPPA = 0.552285;

export function operator(name: string, ...numbers: number[]): string {
  let operands = '';
  for (const number of numbers) operands += `${round(number, 4)} `;
  return `${operands}${name}\n`;
}

export function matrixOperator(name: 'cm' | 'Tm', matrix: Matrix): string {
  return `${matrix.map((number, index) => round(number, index < 4 ? 6 : 4)).join(' ')} ${name}\n`;
}

/** In CMYK all that can be black ink is, so greys and black text print in K alone. */
export function colourOperator(colour: Colour, role: 'fill' | 'stroke', cmyk: boolean): string {
  const channels = channelsOf(colour).map((channel) => channel / 255);
  const lightest = Math.max(...channels);
  const named = (name: string): string => (role === 'fill' ? name : name.toUpperCase());
  if (cmyk) return operator(named('k'), ...channels.map((each) => (lightest ? 1 - each / lightest : 0)), 1 - lightest);
  return Math.min(...channels) === lightest ? operator(named('g'), lightest) : operator(named('rg'), ...channels);
}

export function boxOutline({ x, y, width, height }: Box): string {
  return operator('re', x, y, width, height);
}

/** Begins where SVG begins a rounded rectangle or a circle, so that dashes fall alike in both. */
function roundedOutline({ x, y, width, height }: Box, radius: number, firstCorner: number): string {
  const [rx, ry] = [Math.min(radius, width / 2), Math.min(radius, height / 2)];
  const [hx, hy] = [rx * (1 - KAPPA), ry * (1 - KAPPA)];
  const [right, bottom] = [x + width, y + height];
  const corners = [
    [right - rx, y, right - hx, y, right, y + hy, right, y + ry],
    [right, bottom - ry, right, bottom - hy, right - hx, bottom, right - rx, bottom],
    [x + rx, bottom, x + hx, bottom, x, bottom - hy, x, bottom - ry],
    [x, y + ry, x, y + hy, x + hx, y, x + rx, y],
  ];
  const inOrder = [...corners.slice(firstCorner), ...corners.slice(0, firstCorner)];
  const start = operator('m', ...(inOrder[3]?.slice(6) ?? []));
  const sides = inOrder.map((corner) => operator('l', ...corner.slice(0, 2)) + operator('c', ...corner.slice(2)));
  return `${start}${sides.join('')}h\n`;
}

function pathOutline(data: string): string {
  let outline = '';
  svgpath(data)
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _index, x, y) => {
      if (segment[0] === 'M') outline += operator('m', segment[1], segment[2]);
      else if (segment[0] === 'L') outline += operator('l', segment[1], segment[2]);
      else if (segment[0] === 'H') outline += operator('l', segment[1], y);
      else if (segment[0] === 'V') outline += operator('l', x, segment[1]);
      else if (segment[0] === 'C') outline += operator('c', ...(segment.slice(1) as number[]));
      else if (segment[0] === 'Q') {
        const [, qx, qy, endX, endY] = segment;
        outline += operator(
          'c',
          (x + 2 * qx) / 3,
          (y + 2 * qy) / 3,
          (endX + 2 * qx) / 3,
          (endY + 2 * qy) / 3,
          endX,
          endY,
        );
      } else outline += 'h\n';
    });
  return outline;
}

// Icons are long, and the same in every kit.
const pathOutlines = new WeakMap<Path, string>();

function outlineOf(shape: Rect | Circle | Path): string {
  if (shape.kind === 'path') {
    const outline = pathOutlines.get(shape) ?? pathOutline(shape.d);
    pathOutlines.set(shape, outline);
    return outline;
  }
  if (shape.kind === 'rect') return shape.radius ? roundedOutline(shape, shape.radius, 0) : boxOutline(shape);
  const { x, y, radius } = shape;
  return roundedOutline({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, radius, 1);
}

export function paintedOutline(shape: Rect | Circle | Path, cmyk: boolean): string {
  const { fill, stroke, dash = [], sharp } = shape;
  const outline = fill || stroke ? outlineOf(shape) : '';
  if (!outline) return '';
  const filling = fill ? colourOperator(fill, 'fill', cmyk) : '';
  if (!stroke) return `${filling}${outline}f\n`;
  // 4 is SVG's mitre limit.
  const ends = `${sharp ? '0 J 0 j 4 M' : '1 J 1 j'} [${dash.map((length) => round(length, 4)).join(' ')}] 0 d\n`;
  const pen = colourOperator(stroke, 'stroke', cmyk) + operator('w', strokeWidthOf(shape)) + ends;
  return `${filling}${pen}${outline}${fill ? 'B' : 'S'}\n`;
}

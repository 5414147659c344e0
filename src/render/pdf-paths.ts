/** Outlines and paint as PDF operators. */
import { channelsOf } from '../drawing/palette.ts';
import { type Segment, segmentsOf } from '../drawing/segments.ts';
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

/** To a hundredth of a millimetre. Small numbers keep more places, since motifs are drawn one unit across. */
function decimal(number: number): number {
  return round(number, Math.abs(number) >= 4 ? 2 : 4);
}

function operator(name: string, ...numbers: number[]): string {
  let operands = '';
  for (const number of numbers) operands += `${decimal(number)} `;
  return `${operands}${name}\n`;
}

/** A scale multiplies every length within it, so it is kept exact. */
export function matrixOperator(name: 'cm' | 'Tm', [a, b, c, d, x, y]: Matrix): string {
  return `${round(a, 6)} ${round(b, 6)} ${round(c, 6)} ${round(d, 6)} ${decimal(x)} ${decimal(y)} ${name}\n`;
}

/** In CMYK all that can be black ink is, so greys and black text print in K alone. */
export function colourOperator(colour: Colour, role: 'fill' | 'stroke', cmyk: boolean): string {
  const channels = channelsOf(colour).map((channel) => channel / 255);
  const lightest = Math.max(...channels);
  const named = (name: string): string => (role === 'fill' ? name : name.toUpperCase());
  if (cmyk) return operator(named('k'), ...channels.map((each) => (lightest ? 1 - each / lightest : 0)), 1 - lightest);
  return Math.min(...channels) === lightest ? operator(named('g'), lightest) : operator(named('rg'), ...channels);
}

function boxOutline({ x, y, width, height }: Box): string {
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

const outlines = new WeakMap<Segment[], string>();

/** Written once, though a track is drawn twice over and on every sheet that it crosses. */
function pathOutline(segments: Segment[]): string {
  const outline = outlines.get(segments) ?? segments.map(({ verb, numbers }) => operator(verb, ...numbers)).join('');
  outlines.set(segments, outline);
  return outline;
}

export function outlineOf(shape: Rect | Circle | Path): string {
  if (shape.kind === 'path') return pathOutline(segmentsOf(shape));
  if (shape.kind === 'rect') return shape.radius ? roundedOutline(shape, shape.radius, 0) : boxOutline(shape);
  const { x, y, radius } = shape;
  return roundedOutline({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, radius, 1);
}

export function paintedOutline(shape: Rect | Circle | Path, cmyk: boolean): string {
  const { fill, stroke, dash = [], sharp } = shape;
  const outline = fill || stroke ? outlineOf(shape) : '';
  if (!outline) return '';
  const filling = fill ? colourOperator(fill, 'fill', cmyk) : '';
  const rule = shape.kind === 'path' && shape.evenOdd ? '*' : '';
  if (!stroke) return `${filling}${outline}f${rule}\n`;
  // 4 is SVG's mitre limit.
  const ends = `${sharp ? '0 J 0 j 4 M' : '1 J 1 j'} [${dash.map((length) => round(length, 4)).join(' ')}] 0 d\n`;
  const pen = colourOperator(stroke, 'stroke', cmyk) + operator('w', strokeWidthOf(shape)) + ends;
  return `${filling}${pen}${outline}${fill ? `B${rule}` : 'S'}\n`;
}

/** Measures a PDF by its own path operators. */
import { OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { multiply, transformPoint } from '../../src/drawing/geometry.ts';
import { MM_PER_POINT } from '../../src/drawing/units.ts';
import { openPdf } from './pdf.ts';

/** How many numbers follow each of pdf.js's drawing codes: move, line, cubic, quadratic and close. */
const OPERANDS = [2, 2, 6, 4, 0];
const STROKES = [OPS.stroke, OPS.closeStroke, OPS.fillStroke, OPS.closeFillStroke];
const FILLS = [OPS.fill, OPS.fillStroke, OPS.closeFillStroke];

function pointsOf(data, matrix) {
  const points = [];
  for (let at = 0; at < data.length; at += 1 + OPERANDS[data[at]]) {
    const end = at + OPERANDS[data[at]];
    if (end > at) points.push(transformPoint(matrix, { x: data[end - 1], y: data[end] }));
  }
  return points;
}

function pathsOf({ fnArray, argsArray }) {
  const saved = [];
  let state = { matrix: [MM_PER_POINT, 0, 0, MM_PER_POINT, 0, 0], fill: '#000000', stroke: '#000000', width: 1 };
  const transform = (matrix) => ({ ...state, matrix: matrix ? multiply(state.matrix, [...matrix]) : state.matrix });
  return fnArray.flatMap((op, index) => {
    const args = argsArray[index];
    if (op === OPS.save || op === OPS.paintFormXObjectBegin) saved.push(state);
    if (op === OPS.restore || op === OPS.paintFormXObjectEnd) state = saved.pop();
    if (op === OPS.transform) state = transform(args);
    if (op === OPS.paintFormXObjectBegin) state = transform(args[0]);
    if (op === OPS.setFillRGBColor) state = { ...state, fill: args[0] };
    if (op === OPS.setStrokeRGBColor) state = { ...state, stroke: args[0] };
    if (op === OPS.setLineWidth) state = { ...state, width: args[0] };
    if (op !== OPS.constructPath) return [];
    const [paint, [data]] = args;
    const points = pointsOf(data ?? [], state.matrix);
    const [a, b, c, d] = state.matrix;
    const width = state.width * Math.min(Math.hypot(a, b), Math.hypot(c, d));
    return [
      { points, width, fill: FILLS.includes(paint) && state.fill, stroke: STROKES.includes(paint) && state.stroke },
    ];
  });
}

/** Each page's paths: their corners and line widths in mm on the paper, and their fill and stroke colours if they have any. */
export async function pagePaths(bytes) {
  const pdf = await openPdf(bytes);
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    pages.push(pathsOf(await (await pdf.getPage(number)).getOperatorList()));
  }
  await pdf.destroy();
  return pages;
}

/** The lengths of a polygon's sides. */
export function sidesOf(points) {
  return points.map(({ x, y }, index) => Math.hypot(x - points.at(index - 1).x, y - points.at(index - 1).y));
}

import { boxAround, matrixOf, multiply, overlap, scaleOf, transformBox } from '../../src/drawing/geometry.ts';
import { capHeight, missingGlyph, textWidth } from '../../src/drawing/measure.ts';
import { childrenOf } from '../../src/drawing/shapes.ts';
import { startOf } from '../../src/drawing/text.ts';
import { pt } from '../../src/drawing/units.ts';
import { defaultsOf } from '../../src/options/read.ts';
import { formatFor } from '../../src/print/format.ts';
import { printOptions } from '../../src/print/options.ts';
import { english } from './words.ts';

/** What a part is told of a job with these print options. */
export function contextFor({ say = english, ...settings } = {}) {
  const print = { ...defaultsOf(printOptions), ...settings };
  const { areas, shopAreas } = formatFor(print, {
    game: 'A game',
    settings: '',
    credits: '',
    say: say,
  });
  const warnings = [];
  const { largePrint, title, names } = print;
  return {
    say,
    areas,
    shopAreas,
    largePrint,
    title: title || 'A Game',
    names,
    warnings,
    warn: (message) => warnings.push(english(message)),
  };
}

/** Every line of text, with its size on paper and the box round its letters (accents and descenders aside). */
export function textsOf({ shapes }, matrix = matrixOf({})) {
  return shapes.flatMap((shape) => {
    const children = childrenOf(shape);
    if (children) return textsOf({ shapes: children }, shape.transform ? multiply(matrix, shape.transform) : matrix);
    if (shape.kind !== 'text' || !shape.text.trim()) return [];
    const height = capHeight(shape);
    const own = { x: startOf(shape), y: shape.y - height, width: textWidth(shape.text, shape), height };
    return [
      {
        text: shape.text,
        face: shape.face,
        size: shape.size * scaleOf(matrix),
        box: transformBox(matrix, own),
        own,
        matrix,
      },
    ];
  });
}

function inverse([a, b, c, d, x, y]) {
  const det = a * d - b * c;
  return [d / det, -b / det, -c / det, a / det, (c * y - d * x) / det, (b * x - a * y) / det];
}

/** Each is seen from the other's own frame, so that slanted lines are not taken for their upright boxes. */
function collide(a, b) {
  const seen = (from, other) =>
    overlap(from.own, transformBox(multiply(inverse(from.matrix), other.matrix), other.own));
  const deep = (shared) => shared && Math.min(shared.width, shared.height) > 0.12;
  return overlap(a.box, b.box) && deep(seen(a, b)) && deep(seen(b, a));
}

/** Text that overlaps other text, leaves the drawing, lacks a glyph, or is under `smallest` points (unless `mayShrink`). */
export function textFaults(drawing, { smallest = 9, mayShrink = (_text) => false } = {}) {
  const texts = textsOf(drawing).sort((a, b) => a.box.y - b.box.y);
  const faults = [];
  texts.forEach((line, index) => {
    const { text, box, size } = line;
    const whole = boxAround([
      box,
      { x: box.x + box.width, y: box.y + box.height },
      { x: 0, y: 0 },
      { x: drawing.width, y: drawing.height },
    ]);
    if (!(whole.width <= drawing.width + 0.01 && whole.height <= drawing.height + 0.01))
      faults.push(`"${text}" leaves the drawing`);
    if (size < pt(smallest) - 0.001 && !mayShrink(text))
      faults.push(`"${text}" is only ${(size / pt(1)).toFixed(1)} pt`);
    if (missingGlyph(text)) faults.push(`"${text}" lacks ${missingGlyph(text)}`);
    for (let next = index + 1; texts[next]?.box.y < box.y + box.height; next++) {
      if (collide(line, texts[next])) faults.push(`"${text}" overlaps "${texts[next].text}"`);
    }
  });
  return faults;
}

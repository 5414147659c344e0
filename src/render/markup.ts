/** A drawing as SVG elements, in plain data: a worker can make them, and a page can compare them with the last. */

import { scaleOf } from '../drawing/geometry.ts';
import { fontRuns, textWidth } from '../drawing/measure.ts';
import { bytesOf, dataUrl } from '../drawing/pictures.ts';
import {
  type Drawing,
  type FontName,
  type Image,
  type Matrix,
  type Motif,
  type Paint,
  type Shape,
  strokeWidthOf,
  type Text,
  type Use,
} from '../drawing/shapes.ts';
import { startOf } from '../drawing/text.ts';
import { round } from '../drawing/units.ts';
import type { Fonts } from './fonts.ts';

export interface Markup {
  name: string;
  attributes: Record<string, string>;
  words?: string;
  children: Markup[];
}

export interface SvgOptions {
  /** Begins every id, since drawings that are inline in one page must not share any. */
  idPrefix?: string;
  /** Given these, letters are drawn as outlines, and look right where the fonts are not installed. */
  fonts?: Fonts;
  /**
   * Draws motifs as markers. A browser copies and styles a motif afresh for each `<use>`, which is most of the cost of
   * redrawing hundreds of trees; a marker is styled once. Drawing programs prefer `<use>`.
   */
  markers?: boolean;
}

type Attributes = Record<string, string | number | undefined>;

const SANS = "'Fira Sans', sans-serif";
const FONTS: Record<FontName, Attributes> = {
  regular: {},
  bold: { 'font-weight': 600 },
  italic: { 'font-style': 'italic' },
  display: { 'font-family': "'Alegreya', serif", 'font-weight': 800 },
  mono: { 'font-family': "'Kitpress Mono', monospace" },
  symbols: { 'font-family': "'Kitpress Symbols', sans-serif" },
  emoji: { 'font-family': "'Kitpress Emoji', sans-serif" },
};

/** Live text is set this large and scaled down, since WebKit rounds each letter's width at the size that it is set in. */
const LIVE_TEXT_SIZE = 100;

const INHERITED = {
  fill: 'none',
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
  'font-family': SANS,
  'font-size': LIVE_TEXT_SIZE,
  // Without this, browsers round each letter's width at the size that it is shown.
  'text-rendering': 'geometricPrecision',
};

function hasText(shapes: readonly Shape[]): boolean {
  return shapes.some(
    (shape) =>
      shape.kind === 'text' ||
      (shape.kind === 'group' && hasText(shape.shapes)) ||
      (shape.kind === 'use' && hasText(shape.motif.shapes)),
  );
}

function element(name: string, given: Attributes = {}, words?: string): Markup {
  const attributes: Markup['attributes'] = {};
  for (const key in given) {
    const value = given[key];
    if (value !== undefined) attributes[key] = String(typeof value === 'number' ? round(value) : value);
  }
  return { name, attributes, words, children: [] };
}

function add(parent: Markup, name: string, attributes?: Attributes, words?: string): Markup {
  const child = element(name, attributes, words);
  parent.children.push(child);
  return child;
}

function transformOf(matrix: Matrix | undefined): string | undefined {
  return matrix && `matrix(${matrix.map((number, index) => round(number, index < 4 ? 6 : 3)).join(' ')})`;
}

/** An unpainted line that places, turns and scales a marker. A transform would give each its own layer to paint. */
function markerAt(matrix: Matrix): Attributes {
  const [a, b, c, d, x, y] = matrix;
  if (a !== d || b !== -c) return { d: 'M0 0h1', transform: transformOf(matrix) };
  const scale = scaleOf(matrix);
  return {
    d: `M${round(x)} ${round(y)}l${round(a / scale)} ${round(b / scale)}`,
    'stroke-width': String(round(scale, 6)),
  };
}

function paintOf(paint: Paint): Attributes {
  const { fill, stroke, dash, sharp } = paint;
  if (!stroke) return { fill };
  return {
    fill,
    stroke,
    'stroke-width': String(round(strokeWidthOf(paint), 4)),
    'stroke-dasharray': dash?.map((length) => round(length)).join(' '),
    ...(sharp && { 'stroke-linecap': 'butt', 'stroke-linejoin': 'miter' }),
  };
}

/** The `<svg>` element, one millimetre to the unit. */
export function markupOf(drawing: Drawing, { idPrefix = 'k', fonts, markers }: SvgOptions = {}): Markup {
  const canvas = element('svg', { viewBox: `0 0 ${round(drawing.width)} ${round(drawing.height)}`, role: 'img' });
  add(canvas, 'title', {}, drawing.alt);
  // A marker inherits from where it is defined, and not from where it is used.
  const defs = add(canvas, 'defs', markers ? INHERITED : {});
  const ids = new Map<Motif | string, string>();
  let inMarker = false;

  function defined(key: Motif | string, define: (id: string) => void): string {
    let id = ids.get(key);
    if (!id) {
      id = `${idPrefix}${ids.size}`;
      ids.set(key, id);
      define(id);
    }
    return `#${id}`;
  }

  function outlines(parent: Markup, line: Text, open: Fonts): void {
    let left = startOf(line);
    for (const run of fontRuns(line.text, line.face)) {
      const font = open(run.font);
      const { glyphs, positions } = font.layout(run.text);
      const scale = line.size / font.unitsPerEm;
      const letters = add(parent, 'g', {
        fill: line.fill,
        transform: transformOf([scale, 0, 0, -scale, left, line.y]),
      });
      let x = 0;
      glyphs.forEach(({ id, path }, index) => {
        if (path.commands.length > 0) {
          const glyph = defined(`${run.font} ${id}`, (name) => add(defs, 'path', { id: name, d: path.toSVG() }));
          add(letters, 'use', { 'xlink:href': glyph, x });
        }
        x += positions[index]?.xAdvance ?? 0;
      });
      left += x * scale;
    }
  }

  function text(parent: Markup, line: Text): void {
    const { x, y, size, face, anchor } = line;
    if (fonts) outlines(parent, line, fonts);
    // Over outlines the words stay, unpainted, to be searched and copied.
    const runs = fonts ? [] : fontRuns(line.text, face);
    const scale = size / LIVE_TEXT_SIZE;
    const look = fonts
      ? { x, y, 'font-size': size, textLength: textWidth(line.text, line) }
      : { transform: transformOf([scale, 0, 0, scale, x, y]), fill: line.fill };
    const spacing = /^ | $| {2}/.test(line.text) ? 'white-space:pre' : undefined;
    const font = runs.length === 1 && FONTS[runs[0]?.font ?? face];
    const whole = { ...look, 'text-anchor': anchor === 'start' ? undefined : anchor, ...font, style: spacing };
    if (runs.length < 2) add(parent, 'text', whole, line.text);
    else add(parent, 'text', whole).children = runs.map((run) => element('tspan', FONTS[run.font], run.text));
  }

  function motif(parent: Markup, { motif: art, transform, character }: Use): void {
    if (character)
      add(parent, 'text', { y: 1, 'font-size': 1, opacity: 0, transform: transformOf(transform) }, character);
    // WebKit draws no marker within another, and browsers size text badly in one.
    if (inMarker) all(add(parent, 'g', { transform: transformOf(transform) }), art.shapes);
    else if (markers && !hasText(art.shapes)) {
      const marker = defined(art, (id) => {
        inMarker = true;
        all(add(defs, 'marker', { id, orient: 'auto', overflow: 'visible' }), art.shapes);
        inMarker = false;
      });
      add(parent, 'path', { ...markerAt(transform), 'marker-start': `url(${marker})` });
    } else {
      const name = defined(art, (id) => all(add(defs, 'g', { id }), art.shapes));
      add(parent, 'use', { 'xlink:href': name, transform: transformOf(transform) });
    }
  }

  function image(parent: Markup, { picture, x, y, width, height }: Image): void {
    const size = { width: picture.width, height: picture.height };
    const name = defined(picture.id, (id) =>
      add(defs, 'image', { id, ...size, 'xlink:href': dataUrl(picture.format, bytesOf(picture)) }),
    );
    const transform = transformOf([width / size.width, 0, 0, height / size.height, x, y]);
    add(parent, 'use', { 'xlink:href': name, transform });
  }

  function leaf(parent: Markup, shape: Exclude<Shape, { kind: 'group' }>): void {
    if (shape.kind === 'text') text(parent, shape);
    else if (shape.kind === 'path')
      add(parent, 'path', { d: shape.d, 'fill-rule': shape.evenOdd ? 'evenodd' : undefined, ...paintOf(shape) });
    else if (shape.kind === 'circle')
      add(parent, 'circle', { cx: shape.x, cy: shape.y, r: shape.radius, ...paintOf(shape) });
    else if (shape.kind === 'use') motif(parent, shape);
    else if (shape.kind === 'image') image(parent, shape);
    else {
      const box = { x: shape.x, y: shape.y, width: shape.width, height: shape.height };
      add(parent, 'rect', { ...box, rx: shape.radius, ...paintOf(shape) });
    }
  }

  function all(parent: Markup, shapes: readonly Shape[]): void {
    for (const shape of shapes) {
      if (shape.kind !== 'group') leaf(parent, shape);
      else if (!shape.transform && !shape.clip) all(parent, shape.shapes);
      else {
        const box = shape.clip && {
          x: shape.clip.x,
          y: shape.clip.y,
          width: shape.clip.width,
          height: shape.clip.height,
          rx: shape.clip.radius,
        };
        const clip = box && defined(JSON.stringify(box), (id) => add(add(defs, 'clipPath', { id }), 'rect', box));
        const attributes = { transform: transformOf(shape.transform), 'clip-path': clip && `url(${clip})` };
        all(add(parent, 'g', attributes), shape.shapes);
      }
    }
  }

  all(add(canvas, 'g', INHERITED), drawing.shapes);
  return canvas;
}

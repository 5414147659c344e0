import { type Container, create, Element, namespaces, type Svg } from '@svgdotjs/svg.js';
import { textWidth } from '../drawing/measure.ts';
import {
  type Drawing,
  type Face,
  type Image,
  type Matrix,
  type Motif,
  type Paint,
  type Shape,
  strokeWidthOf,
  type Text,
  type Use,
} from '../drawing/shapes.ts';
import { childrenOf } from '../drawing/tree.ts';
import { round } from '../drawing/units.ts';
import type { Fonts } from './fonts.ts';

export interface SvgOptions {
  /** Begins every id, since drawings that are inline in one page must not share any. */
  idPrefix?: string;
  /** Given these, letters are drawn as outlines, and look right where the fonts are not installed. */
  fonts?: Fonts;
  /**
   * Draws motifs as markers. A browser copies and styles a motif afresh for each `<use>`, which is most of the cost of
   * redrawing hundreds of trees; a marker is styled once. Drawing programs prefer `<use>`.
   */
  stamps?: boolean;
}

type Attributes = Record<string, string | number | undefined>;
type Parent = Container | Element;

const SANS = "'Fira Sans', sans-serif";
const FACES: Record<Face, Attributes> = {
  regular: {},
  bold: { 'font-weight': 600 },
  italic: { 'font-style': 'italic' },
  display: { 'font-family': "'Alegreya', serif", 'font-weight': 800 },
};

const INHERITED = {
  fill: 'none',
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
  'font-family': SANS,
  // Without this, browsers round each letter's width at the drawing's tiny font sizes.
  'text-rendering': 'geometricPrecision',
};

function holdsText(shapes: readonly Shape[] = []): boolean {
  return shapes.some((shape) => shape.kind === 'text' || holdsText(childrenOf(shape)));
}

function add(parent: Parent, name: string, attributes: Attributes = {}, words?: string): Element {
  const node = create(name) as SVGElement;
  // Straight onto the node: svg.js's attr() would try each value as a colour, a number and an image first.
  for (const key in attributes) {
    const value = attributes[key];
    if (value === undefined) continue;
    if (key === 'xlink:href') node.setAttributeNS(namespaces.xlink, key, String(value));
    else node.setAttribute(key, String(typeof value === 'number' ? round(value) : value));
  }
  if (words !== undefined) node.textContent = words;
  parent.node.appendChild(node);
  return new Element(node);
}

function transformOf(matrix: Matrix | undefined): string | undefined {
  return matrix && `matrix(${matrix.map((number, index) => round(number, index < 4 ? 6 : 3)).join(' ')})`;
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

function dataUrl({ format, bytes }: Image): string {
  return `data:image/${format};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

/**
 * Draws into an empty canvas, one millimetre to the unit. It pauses after each shape, so that a page can spread a long
 * board over several frames; `paintSvg` does it all at once.
 */
export function* svgSteps(
  canvas: Svg,
  drawing: Drawing,
  { idPrefix = 'k', fonts, stamps }: SvgOptions = {},
): Generator<void> {
  canvas.viewbox(0, 0, round(drawing.width), round(drawing.height)).attr('role', 'img');
  add(canvas, 'title', {}, drawing.alt);
  // A marker inherits from where it is defined, and not from where it is used.
  const defs = add(canvas, 'defs', stamps ? INHERITED : {});
  const ids = new Map<Motif | string, string>();

  function defined(key: Motif | string, define: (id: string) => void): string {
    let id = ids.get(key);
    if (!id) {
      id = `${idPrefix}${ids.size}`;
      ids.set(key, id);
      define(id);
    }
    return `#${id}`;
  }

  function outlines(parent: Parent, line: Text, open: Fonts): void {
    const font = open(line.face);
    const { glyphs, positions, advanceWidth } = font.layout(line.text);
    const scale = line.size / font.unitsPerEm;
    const left = line.x - advanceWidth * scale * { start: 0, middle: 0.5, end: 1 }[line.anchor];
    const letters = add(parent, 'g', { fill: line.fill, transform: transformOf([scale, 0, 0, -scale, left, line.y]) });
    let x = 0;
    glyphs.forEach(({ id, path }, index) => {
      if (path.commands.length > 0) {
        const glyph = defined(`${line.face} ${id}`, (name) => add(defs, 'path', { id: name, d: path.toSVG() }));
        add(letters, 'use', { 'xlink:href': glyph, x });
      }
      x += positions[index]?.xAdvance ?? 0;
    });
  }

  function text(parent: Parent, line: Text): void {
    const { x, y, size, face, anchor } = line;
    if (fonts) outlines(parent, line, fonts);
    // Over outlines the words stay, unpainted, to be searched and copied.
    const look = fonts ? { textLength: textWidth(line.text, line) } : { fill: line.fill, ...FACES[face] };
    const spacing = /^ | $| {2}/.test(line.text) ? 'white-space:pre' : undefined;
    const place = { x, y, 'font-size': size, 'text-anchor': anchor === 'start' ? undefined : anchor };
    add(parent, 'text', { ...place, ...look, style: spacing }, line.text);
  }

  function motif(parent: Parent, { motif: art, transform: matrix }: Use): void {
    // Browsers size text badly in a marker.
    const stamped = stamps && !holdsText(art.shapes);
    const holder = (id: string): Element =>
      stamped
        ? add(defs, 'marker', { id, markerUnits: 'userSpaceOnUse', overflow: 'visible' })
        : add(defs, 'g', { id });
    const name = defined(art, (id) => [...all(holder(id), art.shapes)]);
    const transform = transformOf(matrix);
    if (stamped) add(parent, 'path', { d: 'M0 0h1', transform, 'marker-start': `url(${name})` });
    else add(parent, 'use', { 'xlink:href': name, transform });
  }

  function leaf(parent: Parent, shape: Exclude<Shape, { kind: 'group' }>): void {
    if (shape.kind === 'text') text(parent, shape);
    else if (shape.kind === 'path') add(parent, 'path', { d: shape.d, ...paintOf(shape) });
    else if (shape.kind === 'circle')
      add(parent, 'circle', { cx: shape.x, cy: shape.y, r: shape.radius, ...paintOf(shape) });
    else if (shape.kind === 'use') motif(parent, shape);
    else {
      const box = { x: shape.x, y: shape.y, width: shape.width, height: shape.height };
      if (shape.kind === 'rect') add(parent, 'rect', { ...box, rx: shape.radius, ...paintOf(shape) });
      else add(parent, 'image', { ...box, preserveAspectRatio: 'none', 'xlink:href': dataUrl(shape) });
    }
  }

  function* all(parent: Parent, shapes: readonly Shape[]): Generator<void> {
    for (const shape of shapes) {
      if (shape.kind !== 'group') yield leaf(parent, shape);
      else if (!shape.transform && !shape.clip) yield* all(parent, shape.shapes);
      else {
        const box = shape.clip && {
          x: shape.clip.x,
          y: shape.clip.y,
          width: shape.clip.width,
          height: shape.clip.height,
        };
        const clip = box && defined(JSON.stringify(box), (id) => add(add(defs, 'clipPath', { id }), 'rect', box));
        const attributes = { transform: transformOf(shape.transform), 'clip-path': clip && `url(${clip})` };
        yield* all(add(parent, 'g', attributes), shape.shapes);
      }
    }
  }

  yield* all(add(canvas, 'g', INHERITED), drawing.shapes);
}

export function paintSvg(canvas: Svg, drawing: Drawing, options?: SvgOptions): Svg {
  Array.from(svgSteps(canvas, drawing, options));
  return canvas;
}

/** A true-size SVG file, with `credits` as its description. */
export function svgFile(canvas: Svg, drawing: Drawing, fonts: Fonts, credits: string): string {
  paintSvg(canvas, drawing, { fonts }).size(`${round(drawing.width)}mm`, `${round(drawing.height)}mm`);
  add(canvas, 'desc', {}, credits);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${canvas.node.outerHTML}\n`;
}

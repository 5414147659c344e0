/** A game's diagrams and a designer's own pictures, each centred in its column. */
import { imageMeta } from 'image-meta';
import { placed } from '../../drawing/draw.ts';
import type { Placement } from '../../drawing/geometry.ts';
import type { Drawing, Image } from '../../drawing/shapes.ts';
import { MM_PER_INCH } from '../../drawing/units.ts';
import { message, refusal } from '../../text/message.ts';
import type { Block } from '../page.ts';
import { type Container, type LineBox, lineBox, within } from './boxes.ts';
import { linesOf } from './lines.ts';

/** A picture is printed no coarser than a screen shows it. */
const MM_PER_PIXEL = MM_PER_INCH / 96;

/** How to stand a photograph upright, by its Exif orientation from 1. */
const UPRIGHT: readonly Placement[] = [
  {},
  { mirror: true },
  { rotate: 180 },
  { rotate: 180, mirror: true },
  { rotate: 270, mirror: true },
  { rotate: 90 },
  { rotate: 90, mirror: true },
  { rotate: 270 },
];

function illustration(drawing: Drawing, alt: string, scale: number, container: Container): LineBox[] {
  const { tags } = within(container, { role: 'Figure', alt: alt || drawing.alt });
  const x = container.x + (container.width - drawing.width * scale) / 2;
  return [lineBox(drawing.height * scale, [{ tags, shapes: [placed(drawing.shapes, { x, scale })] }])];
}

export function diagramBoxes({ name, alt, at }: Extract<Block, { type: 'diagram' }>, container: Container): LineBox[] {
  const { diagram, zoom, depth, line, warn } = container.typography;
  const drawing = diagram(name);
  if (!drawing) throw refusal('diagram-unknown', { line: at.line, name });
  const scale = Math.min(zoom, container.width / drawing.width, (depth - 2 * line) / drawing.height);
  if (scale < zoom) warn(message('diagrams-shrunk', {}));
  return illustration(drawing, alt, scale, container);
}

/** Without its Exif, which a browser would obey and a PDF viewer would not, and which may say where it was taken. */
function withoutExif(jpeg: Uint8Array): Uint8Array {
  for (let at = 2; jpeg[at] === 0xff && jpeg[at + 1] !== 0xda; ) {
    const end = at + 2 + (jpeg[at + 2] ?? 0) * 256 + (jpeg[at + 3] ?? 0);
    if (jpeg[at + 1] === 0xe1 && end < jpeg.length) {
      const rest = new Uint8Array(jpeg.length - (end - at));
      rest.set(jpeg.subarray(0, at));
      rest.set(jpeg.subarray(end), at);
      return withoutExif(rest);
    }
    at = end;
  }
  return jpeg;
}

function pictureOf(bytes: Uint8Array): Drawing | undefined {
  const png = bytes[0] === 0x89 && bytes[1] === 0x50;
  if (!png && !(bytes[0] === 0xff && bytes[1] === 0xd8)) return undefined;
  try {
    const { width, height, orientation = 1 } = imageMeta(bytes);
    if (!width || !height) return undefined;
    const box = { x: -width / 2, y: -height / 2, width, height };
    const image: Image = png
      ? { kind: 'image', format: 'png', bytes, ...box }
      : { kind: 'image', format: 'jpeg', bytes: withoutExif(bytes), ...box };
    const upright = UPRIGHT[orientation - 1] ?? {};
    const size = (upright.rotate ?? 0) % 180 ? { width: height, height: width } : { width, height };
    return {
      ...size,
      alt: 'A picture',
      shapes: [placed([image], { ...upright, x: size.width / 2, y: size.height / 2 })],
    };
  } catch {
    // The header is damaged.
    return undefined;
  }
}

// The same bytes must give the same drawing, for a file to store a picture once.
const pictures = new WeakMap<Uint8Array, Drawing | undefined>();

export function pictureBoxes({ src, alt, at }: Extract<Block, { type: 'image' }>, container: Container): LineBox[] {
  const { images, depth, warn } = container.typography;
  const bytes = Object.hasOwn(images, src) ? images[src] : undefined;
  if (bytes && !pictures.has(bytes)) pictures.set(bytes, pictureOf(bytes));
  const picture = bytes && pictures.get(bytes);
  if (picture) {
    return illustration(
      picture,
      alt,
      Math.min(MM_PER_PIXEL, container.width / picture.width, (depth * 0.55) / picture.height),
      container,
    );
  }
  warn(message('picture-described', { src, line: at.line }));
  return linesOf(
    [{ text: alt ? `[Picture: ${alt}]` : '[Picture]', italic: true, at }],
    within(container, { role: 'P' }),
  );
}

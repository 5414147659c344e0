/** A game's diagrams and a designer's own pictures: how large each is printed, and where. */

import { placed } from '../../drawing/draw.ts';
import type { Placement } from '../../drawing/geometry.ts';
import type { Box, Image, Size } from '../../drawing/shapes.ts';
import { MM_PER_INCH } from '../../drawing/units.ts';
import { type Message, message } from '../../text/message.ts';
import {
  type BlockOf,
  ICON_PIXELS,
  isDiagram,
  MM_PER_PIXEL,
  millimetresOf,
  nameOf,
  type Picture,
  type PictureUse,
} from '../page.ts';
import { type Container, type Fragment, type LineBox, lineBox, within } from './boxes.ts';
import type { Phrase } from './words.ts';

/** A picture of no stated size takes at most this share of a column's depth. */
const USUAL_DEPTH = 0.55;
/** A shop asks for 300, and under this the difference shows. */
const LEAST_DPI = 200;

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

export function pictureFor(src: string, { typography }: Container): Picture | Message {
  return (
    typography.pictures.get(src) ??
    message(isDiagram(src) ? 'diagram-in-text' : 'picture-missing', { src: nameOf(src) })
  );
}

/** What is printed for a picture that cannot be had. */
export function description(alt: string, problem: Message, { typography: { labels } }: Container): Phrase {
  return { text: alt ? `[${labels.picture}: ${alt}]` : `[${labels.picture}]`, italic: true, problem };
}

/** In mm. `whole` is what 100% is of. The picture keeps its shape, so a height counts only where no width is given. */
export function widthAskedFor({ width, height }: PictureUse, picture: Picture, whole: number): number | undefined {
  if (width) return millimetresOf(width, whole);
  return height && height.unit !== '%' ? (millimetresOf(height, whole) * picture.width) / picture.height : undefined;
}

/** Without a stated size, a picture is printed no coarser than a screen shows it. */
function fitted(picture: Picture, asked: number | undefined, { width, typography }: Container, spare: number): Size {
  const deepest = asked ? typography.depth - spare : typography.depth * USUAL_DEPTH;
  const shape = picture.height / picture.width;
  const across = Math.min(asked ?? picture.width * MM_PER_PIXEL, width, deepest / shape);
  return { width: across, height: across * shape };
}

/** `em` is given where the picture stands among words. */
export function sizeInLine(use: PictureUse, picture: Picture, container: Container, em: number | undefined): Size {
  const asked = widthAskedFor(use, picture, container.width);
  const icon = em && picture.height <= ICON_PIXELS ? (em * 1.05 * picture.width) / picture.height : undefined;
  return fitted(picture, asked ?? icon, container, 3 * container.typography.line);
}

/** The picture must be one that can be had. */
export function pictureFragment(
  use: PictureUse & { alt: string; line: number },
  box: Box,
  container: Container,
): Fragment {
  const { labels, shop, warn } = container.typography;
  const { format, bytes, dots, orientation = 1, partial } = pictureFor(use.src, container) as Picture;
  const where = { src: nameOf(use.src), line: use.line };
  const inches = box.width / MM_PER_INCH;
  if (partial) warn(message('picture-partial', where));
  if (shop && dots / inches < LEAST_DPI) {
    warn(message('picture-coarse', { ...where, dpi: Math.round(dots / inches), pixels: Math.ceil(300 * inches) }));
  }
  const given = use.width ?? use.height;
  if (given?.unit === 'mm' && (use.width ? box.width : box.height) < given.amount - 0.05) {
    warn(message('picture-shrunk', { ...where, width: Math.floor(box.width) }));
  }
  const upright = UPRIGHT[orientation - 1] ?? {};
  const [width, height] = (upright.rotate ?? 0) % 180 ? [box.height, box.width] : [box.width, box.height];
  const image: Image = { kind: 'image', format, bytes, x: -width / 2, y: -height / 2, width, height };
  const { tags } = within(container, { role: 'Figure', alt: use.alt || labels.picture });
  return { tags, shapes: [placed([image], { ...upright, x: box.x + box.width / 2, y: box.y + box.height / 2 })] };
}

/** Centred. Unless its size is in mm, it leaves room on its sheet for a heading. */
export function pictureBox(block: BlockOf<'image'>, picture: Picture, container: Container): LineBox {
  const { line, sheetWidth } = container.typography;
  const asked = widthAskedFor(block, picture, container.tags.length > 0 ? container.width : sheetWidth);
  const isExact = (block.width ?? block.height)?.unit === 'mm' && container.tags.length === 0;
  const size = fitted(picture, asked, container, isExact ? 0 : 3 * line);
  const box = { x: container.x + (container.width - size.width) / 2, y: 0, ...size };
  return lineBox(size.height, [pictureFragment({ ...block, line: block.at.line }, box, container)]);
}

/** Nothing, if the game has no such diagram. */
export function diagramBox({ name, alt }: BlockOf<'diagram'>, container: Container): LineBox | undefined {
  const { diagram, zoom, depth, line, warn } = container.typography;
  const drawing = diagram(name);
  if (!drawing) return undefined;
  const scale = Math.min(zoom, container.width / drawing.width, (depth - 2 * line) / drawing.height);
  if (scale < zoom) warn(message('diagrams-shrunk', {}));
  const { tags } = within(container, { role: 'Figure', alt: alt || drawing.alt });
  const x = container.x + (container.width - drawing.width * scale) / 2;
  return lineBox(drawing.height * scale, [{ tags, shapes: [placed(drawing.shapes, { x, scale })] }]);
}

/** A game's diagrams and a designer's own pictures: how large each is printed, and where. */

import { placed } from '../../drawing/draw.ts';
import { pictureShape } from '../../drawing/pictures.ts';
import type { Box, Shape, Size } from '../../drawing/shapes.ts';
import { MM_PER_INCH } from '../../drawing/units.ts';
import type { InlinePicture } from '../../layout/runs.ts';
import { type LineBox, lineBox, within } from '../../layout/stack.ts';
import { type Message, message, optionNamed } from '../../text/message.ts';
import { isDiagram } from '../addresses.ts';
import { type BlockOf, ICON_PIXELS, MM_PER_PIXEL, millimetresOf, type Picture, type PictureUse } from '../page.ts';
import { pictureNamed } from '../pictures/naming.ts';
import type { Container } from './container.ts';

/** A picture of no stated size takes at most this share of a column's depth. */
const USUAL_DEPTH = 0.55;
/** In ems. */
const ICON_HEIGHT = 1.05;
/** A shop asks for 300, and under this the difference shows. */
const LEAST_DPI = 200;

export function pictureFor(src: string, { typography }: Container): Picture | Message {
  return (
    typography.pictures.get(src) ??
    message(isDiagram(src) ? 'files.diagram-in-text' : 'files.picture-missing', { picture: pictureNamed(src) })
  );
}

/** What is printed for a picture that cannot be had. */
export function description(alt: string, { typography: { say } }: Container): string {
  return `[${alt ? say('rules.picture-of', { description: alt }) : say('rules.picture')}]`;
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

/** A picture as high as the type beside it. */
export function iconOf(picture: Picture): InlinePicture {
  return {
    size: (em, room) => {
      const width = Math.min(room, (em * ICON_HEIGHT * picture.width) / picture.height);
      return { width, height: (width * picture.height) / picture.width };
    },
    draw: (box) => [pictureShape(picture, box)],
  };
}

/** A small picture among words is an icon, unless it has a size of its own. */
export function inlinePicture(
  use: PictureUse & { line: number },
  picture: Picture,
  container: Container,
  inSentence: boolean,
): InlinePicture {
  const isIcon = inSentence && picture.height <= ICON_PIXELS;
  return {
    size: (em, room) => {
      const asked = widthAskedFor(use, picture, room) ?? (isIcon ? iconOf(picture).size(em, room).width : undefined);
      return fitted(picture, asked, { ...container, width: room }, 3 * container.typography.line);
    },
    exact: !!(use.width ?? use.height),
    draw: (box) => [checkedShape(use, picture, box, container)],
  };
}

/** Warns where the picture will not print as its page means it to. */
function checkedShape(use: PictureUse & { line: number }, picture: Picture, box: Box, container: Container): Shape {
  const { shop, warn } = container.typography;
  const { dots, partial } = picture;
  const where = { picture: pictureNamed(use.src), line: use.line };
  const inches = box.width / MM_PER_INCH;
  if (partial) warn(message('files.picture-partial', where));
  if (shop && dots / inches < LEAST_DPI) {
    warn(
      message('files.picture-coarse', { ...where, dpi: Math.round(dots / inches), pixels: Math.ceil(300 * inches) }),
    );
  }
  const given = use.width ?? use.height;
  if (given?.unit === 'mm' && (use.width ? box.width : box.height) < given.amount - 0.05) {
    warn(message('files.picture-shrunk', { ...where, paper: optionNamed('paper'), width: Math.floor(box.width) }));
  }
  return pictureShape(picture, box);
}

/** Centred. Unless its size is in mm, it leaves room on its sheet for a heading. */
export function pictureBox(block: BlockOf<'image'>, picture: Picture, container: Container): LineBox {
  const { line, sheetWidth, say } = container.typography;
  const asked = widthAskedFor(block, picture, container.tags.length > 0 ? container.width : sheetWidth);
  const isExact = (block.width ?? block.height)?.unit === 'mm' && container.tags.length === 0;
  const size = fitted(picture, asked, container, isExact ? 0 : 3 * line);
  const box = { x: container.x + (container.width - size.width) / 2, y: 0, ...size };
  const { tags } = within(container, { role: 'Figure', alt: block.alt || say('rules.picture') });
  return lineBox(size.height, [
    { tags, shapes: [checkedShape({ ...block, line: block.at.line }, picture, box, container)] },
  ]);
}

/** Nothing, if the game has no such diagram. */
export function diagramBox({ name, alt }: BlockOf<'diagram'>, container: Container): LineBox | undefined {
  const { diagram, zoom, depth, line, warn } = container.typography;
  const drawing = diagram(name);
  if (!drawing) return undefined;
  const scale = Math.min(zoom, container.width / drawing.width, (depth - 2 * line) / drawing.height);
  if (scale < zoom) warn(message('files.diagrams-shrunk'));
  const { tags } = within(container, { role: 'Figure', alt: alt || drawing.alt });
  const x = container.x + (container.width - drawing.width * scale) / 2;
  return lineBox(drawing.height * scale, [{ tags, shapes: [placed(drawing.shapes, { x, scale })] }]);
}

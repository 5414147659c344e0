/** The middle of a card, which lays itself out from what it has: a picture, words, or both. */
import { d, group, path, placed, rect, use } from '../drawing/draw.ts';
import { centreOf, inset, overlap } from '../drawing/geometry.ts';
import { BLACK, readable, tint } from '../drawing/palette.ts';
import type { Box, Colour, Face, Motif, Shape, TextStyle } from '../drawing/shapes.ts';
import { pt } from '../drawing/units.ts';
import type { Run } from '../layout/runs.ts';
import type { ComponentItem, ComponentRow } from './component.ts';
import type { PieceSide } from './cutting.ts';
import { centredIn, isFigure, LEAST_TYPE, largestFit, OPEN, TIGHT } from './faces.ts';
import type { KitColumn } from './formats.ts';
import type { Illustration } from './illustration.ts';

/** The measures here are a poker card's, and a card of another size has them in proportion. */
export const POKER = 63;
const POKER_AREA = POKER * 88;
export const FRAME = 1.1;
export const CORNER = 2.8;
/** On a card of any size, since its type does not shrink. */
export const CAPTION_STRIP = 5.4;
/** In points. */
export const TYPE = { title: 15, body: 10.5, value: 15, nameAlone: 28, textAlone: 17, figure: 110, index: 19 };
/** A picture's share of the card below the title. It gives way to a wordy card's text, each share down to a smaller type. */
const PICTURE_SHARES = [
  { share: 0.58, least: pt(9) },
  { share: 0.42, least: pt(8) },
  { share: 0.26, least: LEAST_TYPE },
];
type PictureShare = (typeof PICTURE_SHARES)[number];

/** Words and the box that they are to go in. Those of one `family` share their size. */
interface Passage {
  text: readonly Run[];
  box: Box;
  face: Face;
  fill: Colour;
  leading: number;
  family: string;
  column: KitColumn | number;
  /** The largest that fits, if any does. */
  size: number | undefined;
}

/** A card with all but its words drawn. */
export interface LaidCard extends PieceSide {
  passages: Passage[];
}

/** A badge's plate, the same on every card, and the depth of its label. */
export interface Badge extends Box {
  labelDepth: number;
}

/** The least type that the order would like, where it fits, and the least that a card's text may have. */
export interface CardType {
  wanted: number;
  least: number;
}

/** What the cards of a deck have in common. */
export interface Deck extends Pick<ComponentItem<unknown>, 'name' | 'accent' | 'headings'>, CardType {
  card: Box;
  unit: number;
  panel: Box;
  badges: Badge[];
  rays(opening: Box, colour: Colour): Shape;
}

export function passage(
  text: readonly Run[],
  box: Box,
  style: Required<Omit<TextStyle, 'anchor'>>,
  place: Pick<Passage, 'family' | 'column'>,
  leading = TIGHT,
  least = LEAST_TYPE,
): Passage {
  return {
    text,
    box,
    ...style,
    ...place,
    leading,
    size: largestFit(text, box, style, { leading, least, splits: place.column === 'text' }),
  };
}

/** A burst of rays, for a picture that leaves its window bare: deep enough to show a white one. Each is made once, and so stored once. */
export function raysMaker(): Deck['rays'] {
  const made = new Map<string, Motif>();
  return (opening, colour) => {
    const { x, y } = centreOf(opening);
    const reach = opening.width + opening.height;
    const tip = (turn: number): string =>
      d`L${x + reach * Math.sin((turn * Math.PI) / 16)} ${y + reach * Math.cos((turn * Math.PI) / 16)}`;
    const key = JSON.stringify([opening, colour]);
    const rays = (): Shape =>
      path(
        Array.from({ length: 16 }, (_, ray) => `${d`M${x} ${y}`}${tip(2 * ray - 0.5)}${tip(2 * ray + 0.5)}Z`).join(''),
        { fill: tint(colour, 0.26) },
      );
    const motif = made.get(key) ?? {
      shapes: [group([rect(opening, { fill: tint(colour, 0.36) }), rays()], { clip: opening, saver: 'drop' })],
    };
    made.set(key, motif);
    return use(motif);
  };
}

/** A photograph fills its window. Anything else stands whole in the part of it that is `clear` of badges. */
function illustrated(picture: Illustration, opening: Box, clear: Box, colour: Colour, { rays, unit }: Deck): Shape[] {
  const radius = (CORNER - FRAME) * unit;
  if (picture.isPhoto) return picture.draw(opening, 'cover', radius);
  const margin = Math.min(clear.width, clear.height) * (picture.fills ? 0.05 : 0.13);
  return [rays({ ...opening, radius } as Box, colour), ...picture.draw(inset(clear, margin), 'contain')];
}

const paperOf = (box: Box, colour: Colour, { unit }: Deck): Shape =>
  rect(box, { fill: tint(colour, 0.06), radius: (CORNER - FRAME) * unit });

function padded(box: Box, { unit }: Deck): Box {
  return { ...inset(box, 2.2 * unit), y: box.y + 1.4 * unit, height: box.height - 2.8 * unit };
}

/** A size of type for this deck's cards, from a poker card's in points. */
function typeOf(points: number, { wanted, card }: Deck): number {
  return Math.max(wanted, pt(points) * Math.min(1.6, Math.sqrt((card.width * card.height) / POKER_AREA)));
}

/** A number or a letter fills its card, and stands in two corners too, where a fanned hand shows it. */
function figureOf(figure: readonly Run[], column: KitColumn, clear: Box, colour: Colour, deck: Deck): LaidCard {
  const { card, panel, unit, badges } = deck;
  const style = { size: typeOf(TYPE.figure, deck), face: 'bold', fill: readable(colour) } as const;
  const corner = { x: panel.x + 1.8 * unit, y: panel.y + 2 * unit, width: 10 * unit, height: 8 * unit };
  const size =
    badges.length === 0 &&
    card.height >= card.width &&
    largestFit(figure, corner, { ...style, size: pt(TYPE.index) * unit });
  const index = size ? [centredIn(figure, corner, { ...style, size })] : [];
  const room = inset(clear, Math.min(clear.width, clear.height) * 0.12);
  return {
    shapes: [...index, placed(index, { x: card.width, y: card.height, rotate: 180 })],
    passages: [passage(figure, room, style, { family: 'figure', column })],
  };
}

/** Words with no picture are large, and stand in the middle of what is `clear` of badges. */
function wordsAlone({ name, text }: ComponentRow, clear: Box, colour: Colour, deck: Deck): LaidCard {
  const room = padded(clear, deck);
  if (name.length + text.length === 0) return { shapes: [], passages: [] };
  if (text.length === 0) {
    if (isFigure(name)) return figureOf(name, 'name', clear, colour, deck);
    const style = { size: typeOf(TYPE.nameAlone, deck), face: 'display', fill: readable(colour) } as const;
    return { shapes: [], passages: [passage(name, room, style, { family: 'name alone', column: 'name' })] };
  }
  if (name.length === 0 && isFigure(text)) return figureOf(text, 'text', clear, colour, deck);
  const [points, family] = name.length > 0 ? [TYPE.textAlone - 3, 'text under name'] : [TYPE.textAlone, 'text alone'];
  const style = { size: typeOf(points, deck), face: 'regular', fill: BLACK } as const;
  return { shapes: [], passages: [passage(text, room, style, { family, column: 'text' }, OPEN, deck.least)] };
}

/** A picture's window and the text's plate: one above the other, or side by side on a card that lies on its side. */
function divided(body: Box, clear: Box, share: number, { unit }: Deck): Record<'opening' | 'plate' | 'room', Box> {
  const floor = clear.y + clear.height;
  if (body.width > body.height * 1.3) {
    const opening = { ...body, width: body.width * share * 0.72 };
    const x = opening.x + opening.width + FRAME * unit;
    const plate = { ...body, x, width: body.x + body.width - x };
    return { opening, plate, room: { ...plate, y: clear.y, height: clear.height } };
  }
  const opening = { ...body, height: clear.y - body.y + clear.height * share };
  const y = opening.y + opening.height + FRAME * unit;
  return { opening, plate: { ...body, y, height: body.y + body.height - y }, room: { ...body, y, height: floor - y } };
}

/** Below any title: a picture, words, or a picture and a text box. `paper` is the box that has the plain ground. */
export function bodyOf(
  row: ComponentRow,
  body: Box,
  clear: Box,
  colour: Colour,
  deck: Deck,
): LaidCard & { paper: Box } {
  const { text, picture } = row;
  if (!picture) {
    const { shapes, passages } = wordsAlone(row, clear, colour, deck);
    return { shapes: [paperOf(body, colour, deck), ...shapes], passages, paper: body };
  }
  if (text.length === 0) {
    if (!row.caption) return { shapes: illustrated(picture, body, clear, colour, deck), passages: [], paper: body };
    // A caption could not be read on a picture, so it has a strip of its own.
    const opening = { ...body, height: body.height - CAPTION_STRIP - FRAME * deck.unit };
    const paper = { ...body, y: body.y + body.height - CAPTION_STRIP, height: CAPTION_STRIP };
    const shapes = [...illustrated(picture, opening, opening, colour, deck), paperOf(paper, colour, deck)];
    return { shapes, passages: [], paper };
  }
  const style = { size: Math.max(pt(9), typeOf(TYPE.body, deck)), face: 'regular', fill: BLACK } as const;
  const place = { family: 'text', column: 'text' } as const;
  const split = ({ share, least }: PictureShare) => {
    const boxes = divided(body, clear, share, deck);
    return {
      ...boxes,
      words: passage(text, padded(boxes.room, deck), style, place, OPEN, Math.max(least, deck.least)),
    };
  };
  const { opening, words, plate } = PICTURE_SHARES.slice(1).reduce(
    (tried, next) => (tried.words.size ? tried : split(next)),
    split(PICTURE_SHARES[0] as PictureShare),
  );
  const shapes = [
    ...illustrated(picture, opening, overlap(opening, clear) ?? opening, colour, deck),
    paperOf(plate, colour, deck),
  ];
  return { shapes, passages: [words], paper: plate };
}

/**
 * The fronts of a deck. Each card lays itself out from what it has, inside a white border that every card shares, so that a
 * wandering blade leaves none of a neighbour's colour.
 */
import { d, group, path, placed, rect, use } from '../drawing/draw.ts';
import { centreOf, inset } from '../drawing/geometry.ts';
import { textWidth } from '../drawing/measure.ts';
import { BLACK, readable, tint, WHITE } from '../drawing/palette.ts';
import type { Box, Colour, Face, Motif, Shape, Size, TextStyle } from '../drawing/shapes.ts';
import { label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { paragraph, widthsOf } from '../layout/paragraph.ts';
import type { Run } from '../layout/runs.ts';
import { BLEED } from '../print/part.ts';
import type { ComponentItem, ComponentRow, Misfit } from './component.ts';
import type { PieceSide } from './cutting.ts';
import { centredIn, colourSign, inkOn, isFigure, LEAST_TYPE, largestFit, OPEN, sharedSize, TIGHT } from './faces.ts';
import type { KitColumn } from './formats.ts';
import type { Illustration } from './illustration.ts';

/** The measures here are a poker card's, and a card of another size has them in proportion. */
const POKER = 63;
const POKER_AREA = POKER * 88;
const BORDER = 3;
const FRAME = 1.1;
const CORNER = 2.8;
const TITLE_BAND = 10;
const SIGN = 6;
/** In points. */
const TYPE = { title: 15, body: 10.5, value: 15, nameAlone: 28, textAlone: 17, figure: 110, index: 19 };
/** A picture's share of the card below the title. It gives way to a wordy card's text, each share down to a smaller type. */
const PICTURE_SHARES = [
  { share: 0.58, least: pt(9) },
  { share: 0.42, least: pt(8) },
  { share: 0.26, least: LEAST_TYPE },
];
type PictureShare = (typeof PICTURE_SHARES)[number];
const LABEL = { size: LEAST_TYPE, anchor: 'middle' } as const;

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
interface LaidCard extends PieceSide {
  passages: Passage[];
}

/** A badge's plate, the same on every card, and the depth of its label. */
interface Badge extends Box {
  labelDepth: number;
}

/** The least type that the order would like, where it fits, and the least that a card's text may have. */
export interface CardType {
  wanted: number;
  least: number;
}

/** What the cards of a deck have in common. */
interface Deck extends Pick<ComponentItem<unknown>, 'name' | 'accent' | 'headings'>, CardType {
  card: Box;
  unit: number;
  panel: Box;
  badges: Badge[];
  rays(window: Box, colour: Colour): Shape;
}

function passage(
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

/** The first badge in the top left corner, where a fanned hand shows it, and the rest along the foot. */
function badgesOf({ headings, rows }: ComponentItem<unknown>, panel: Box, unit: number, misfit: Misfit): Badge[] {
  const inner = inset(panel, FRAME * unit);
  const gap = 1.2 * unit;
  const atFoot = headings.length - 1;
  const plates = headings.map((heading, column) => {
    const widest = rows.reduce(
      (most, { others }) => Math.max(most, widthsOf(others[column] ?? [], { size: pt(9), face: 'bold' }).most),
      widthsOf(heading, LABEL).most,
    );
    const most = column === 0 ? inner.width * 0.36 : (inner.width - (atFoot + 1) * gap) / atFoot;
    const width = Math.min(most, Math.max(10 * unit, widest + 2.2));
    const room = { width: width - 1.2, height: LEAST_TYPE * 2.2 };
    const fits = largestFit(heading, room, LABEL) !== undefined;
    if (!fits) misfit(undefined, column);
    return { width, labelDepth: fits ? paragraph(heading, { x: 0, y: 0, ...room }, LABEL, TIGHT).height : 0 };
  });
  const valueDepth = Math.max(5.5, 6.2 * unit);
  const foot = plates.slice(1);
  const labelDepth = Math.max(0, ...foot.map((plate) => plate.labelDepth));
  const spare = (inner.width - foot.reduce((sum, { width }) => sum + width, 0)) / (atFoot + 1);
  let x = inner.x;
  return plates.map((plate, column) => {
    if (column === 0) return { ...plate, x: inner.x, y: inner.y, height: valueDepth + plate.labelDepth + 1 };
    const height = valueDepth + labelDepth + 1;
    x += spare + plate.width;
    return { ...plate, labelDepth, x: x - plate.width, y: inner.y + inner.height - height, height };
  });
}

/** A burst of pale rays, for a picture that leaves its window bare. Each is made once, and so stored once. */
function raysMaker(): Deck['rays'] {
  const made = new Map<string, Motif>();
  return (window, colour) => {
    const { x, y } = centreOf(window);
    const reach = window.width + window.height;
    const tip = (turn: number): string =>
      d`L${x + reach * Math.sin((turn * Math.PI) / 16)} ${y + reach * Math.cos((turn * Math.PI) / 16)}`;
    const key = JSON.stringify([window, colour]);
    const rays = (): Shape =>
      path(
        Array.from({ length: 16 }, (_, ray) => `${d`M${x} ${y}`}${tip(2 * ray - 0.5)}${tip(2 * ray + 0.5)}Z`).join(''),
        { fill: tint(colour, 0.13) },
      );
    const motif = made.get(key) ?? {
      shapes: [group([rect(window, { fill: tint(colour, 0.22) }), rays()], { clip: window, saver: 'drop' })],
    };
    made.set(key, motif);
    return use(motif);
  };
}

/** A photograph fills its window. Anything else stands whole in the part of it that is `clear` of badges. */
function illustrated(picture: Illustration, window: Box, clear: Box, colour: Colour, { rays, unit }: Deck): Shape[] {
  const radius = (CORNER - FRAME) * unit;
  if (picture.isPhoto) return picture.draw(window, 'cover', radius);
  const margin = Math.min(clear.width, clear.height) * (picture.fills ? 0.05 : 0.13);
  return [rays({ ...window, radius } as Box, colour), ...picture.draw(inset(clear, margin), 'contain')];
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
  const size = badges.length === 0 && largestFit(figure, corner, { ...style, size: pt(TYPE.index) * unit });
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
function divided(body: Box, clear: Box, share: number, { unit }: Deck): Record<'window' | 'plate' | 'room', Box> {
  const floor = clear.y + clear.height;
  if (body.width > body.height * 1.3) {
    const window = { ...body, width: body.width * share * 0.72 };
    const x = window.x + window.width + FRAME * unit;
    const plate = { ...body, x, width: body.x + body.width - x };
    return { window, plate, room: { ...plate, y: clear.y, height: clear.height } };
  }
  const window = { ...body, height: Math.max(clear.y - body.y, (floor - body.y) * share) };
  const y = window.y + window.height + FRAME * unit;
  return { window, plate: { ...body, y, height: body.y + body.height - y }, room: { ...body, y, height: floor - y } };
}

/** Below any title: a picture, words, or a picture and a text box. `paper` is the box that has the plain ground. */
function bodyOf(row: ComponentRow, body: Box, clear: Box, colour: Colour, deck: Deck): LaidCard & { paper: Box } {
  const { text, picture } = row;
  if (!picture) {
    const { shapes, passages } = wordsAlone(row, clear, colour, deck);
    return { shapes: [paperOf(body, colour, deck), ...shapes], passages, paper: body };
  }
  if (text.length === 0) return { shapes: illustrated(picture, body, clear, colour, deck), passages: [], paper: body };
  const style = { size: Math.max(pt(9), typeOf(TYPE.body, deck)), face: 'regular', fill: BLACK } as const;
  const place = { family: 'text', column: 'text' } as const;
  const split = ({ share, least }: PictureShare) => {
    const boxes = divided(body, clear, share, deck);
    return {
      ...boxes,
      words: passage(text, padded(boxes.room, deck), style, place, OPEN, Math.max(least, deck.least)),
    };
  };
  const { window, words, plate } = PICTURE_SHARES.slice(1).reduce(
    (tried, next) => (tried.words.size ? tried : split(next)),
    split(PICTURE_SHARES[0] as PictureShare),
  );
  const shapes = [...illustrated(picture, window, window, colour, deck), paperOf(plate, colour, deck)];
  return { shapes, passages: [words], paper: plate };
}

function badgeOn(value: readonly Run[], column: number, colour: Colour, { badges, headings, unit }: Deck): LaidCard {
  const badge = badges[column] as Badge;
  const fill = readable(colour);
  const inner = inset(badge, 0.6);
  const valueBox = { ...inner, height: inner.height - badge.labelDepth + 0.2 };
  const labelBox = { ...inner, y: inner.y + inner.height - badge.labelDepth, height: badge.labelDepth };
  const style = { size: pt(TYPE.value) * Math.max(0.85, unit), face: 'bold', fill } as const;
  return {
    shapes: [
      rect(badge, { fill: WHITE, stroke: colour, strokeWidth: 0.35, radius: (CORNER - FRAME) * unit }),
      ...(badge.labelDepth > 0 ? [centredIn(headings[column] ?? [], labelBox, LABEL)] : []),
    ],
    passages: [passage(value, valueBox, style, { family: `badge ${column}`, column })],
  };
}

/** Finished art. Its bleed is its own edges in a mirror, so that none of it is lost to the cut and a miss shows no join. */
export function edgeToEdge(picture: Illustration, { width, height }: Size): PieceSide {
  const card = { x: 0, y: 0, width, height };
  const art = { shapes: picture.draw(card, 'cover') };
  const images = [-1, 0, 1].flatMap((across) =>
    [-1, 0, 1].map((down) =>
      use(art, {
        x: across > 0 ? 2 * width : 0,
        y: down > 0 ? 2 * height : 0,
        rotate: down ? 180 : 0,
        mirror: !across !== !down,
      }),
    ),
  );
  return { ...art, bleed: { shapes: [group(images, { clip: inset(card, -BLEED) })] } };
}

/** The deck's name, small, at the foot of a card that has nothing else there. */
function caption(name: string, body: Box, colour: Colour, { unit, least }: Deck): Shape[] {
  const style = { size: Math.min(least, pt(9)), face: 'bold', fill: readable(colour) } as const;
  const spare = (body.width - textWidth(name, style)) / 2 - 1.5;
  const [reach, y] = [Math.min(spare - 2, 8 * unit), body.y + body.height - 3];
  if (spare < 0) return [];
  const rules = d`M${body.x + spare} ${y}h${-reach}M${body.x + body.width - spare} ${y}h${reach}`;
  return [
    ...(reach > 1 ? [path(rules, { stroke: tint(colour, 0.5), strokeWidth: 0.25 })] : []),
    label(name, { x: body.x + body.width / 2, y }, style),
  ];
}

function laidCard(row: ComponentRow, deck: Deck): LaidCard {
  const { name, text, picture, sign, others, outcome } = row;
  const { card, unit, panel, badges, wanted } = deck;
  const filled = others.flatMap((value, column) => (value.length > 0 ? column : []));
  const isPictureAlone = name.length + text.length + filled.length === 0 && !row.colour && !row.caption;
  if (picture?.fills && isPictureAlone) return { ...edgeToEdge(picture, card), passages: [] };

  const colour = row.colour ?? deck.accent;
  const frame = FRAME * unit;
  const inner = inset(panel, frame);
  const lead = filled.includes(0) ? badges[0] : undefined;
  const isTitled = name.length > 0 && (!!picture || text.length > 0);
  const band = Math.max(TITLE_BAND * unit, badges[0]?.height ?? 0, LEAST_TYPE * 2.2);
  const top = isTitled ? band + frame : 0;
  const bottom = outcome ? Math.max(band, wanted * 2.2) : 0;
  const body = { ...inner, y: inner.y + top, height: inner.height - top - bottom };
  const signSize = sign === undefined ? 0 : Math.max(4.5, SIGN * unit);
  const footBadge = badges[filled.findLast((column) => column > 0) ?? -1];
  const isCaptioned = !!row.caption || (!picture && !footBadge);
  const above = isTitled ? 0 : Math.max(lead?.height ?? 0, signSize && signSize + unit);
  const below = footBadge?.height ?? (isCaptioned ? 4 : 0);
  const clear = { ...body, y: body.y + above, height: body.height - above - below };

  const [left, right] = [lead?.width ?? 0, signSize].map((taken) => taken + 1.4 * unit) as [number, number];
  const titleBox = { x: inner.x + left, y: inner.y, width: inner.width - left - right, height: band };
  const titleStyle = { size: Math.max(wanted, pt(TYPE.title) * unit), face: 'display', fill: inkOn(colour) } as const;
  const signCentre = {
    x: inner.x + inner.width - signSize / 2 - 0.8 * unit,
    y: inner.y + (isTitled ? band / 2 : signSize / 2 + 0.8 * unit),
  };
  const outcomeBox = {
    x: inner.x + 1,
    y: body.y + body.height + frame,
    width: inner.width - 2,
    height: bottom - frame,
  };
  const outcomeStyle = { ...titleStyle, size: Math.max(wanted, pt(11)), face: 'bold' } as const;
  const middle = bodyOf(row, body, clear, colour, deck);
  const parts = [middle, ...filled.map((column) => badgeOn(others[column] ?? [], column, colour, deck))];
  return {
    shapes: [
      rect(panel, { fill: colour, stroke: readable(colour), strokeWidth: 0.2, radius: CORNER * unit }),
      ...parts.flatMap(({ shapes }) => shapes),
      ...(isCaptioned ? caption(row.caption ?? deck.name, middle.paper, colour, deck) : []),
      ...(sign === undefined ? [] : colourSign(sign, signCentre, signSize)),
    ],
    passages: [
      ...(isTitled ? [passage(name, titleBox, titleStyle, { family: 'title', column: 'name' })] : []),
      ...parts.flatMap(({ passages }) => passages),
      ...(outcome
        ? [passage(outcome, outcomeBox, outcomeStyle, { family: 'outcome', column: 'text' }, TIGHT, deck.least)]
        : []),
    ],
  };
}

/** A front for each row. */
export function cardFronts(item: ComponentItem<unknown>, size: Size, type: CardType, misfit: Misfit): PieceSide[] {
  const card = { x: 0, y: 0, ...size };
  const unit = Math.min(size.width, size.height) / POKER;
  const panel = inset(card, Math.max(2.2, BORDER * Math.min(1, unit)));
  const badges = badgesOf(item, panel, unit, misfit);
  const deck = { ...item, card, unit, panel, badges, ...type, rays: raysMaker() };
  const cards = item.rows.map((row) => laidCard(row, deck));
  const sizes = new Map<string, (number | undefined)[]>();
  for (const { family, size } of cards.flatMap(({ passages }) => passages))
    sizes.set(family, [...(sizes.get(family) ?? []), size]);
  const shared = new Map([...sizes].map(([family, all]) => [family, sharedSize(all)]));
  return cards.map(({ shapes, bleed, passages }, row) => {
    const words = passages.flatMap(({ text, box, face, fill, leading, family, column, size }) => {
      if (size) return centredIn(text, box, { size: Math.min(size, shared.get(family) ?? size), face, fill }, leading);
      misfit(row, column);
      return [];
    });
    return { shapes: [...shapes, ...words], bleed };
  });
}

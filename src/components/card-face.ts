/**
 * The fronts of a deck. Each card lays itself out from what it has, inside a white border that every card shares, so that a
 * wandering blade leaves none of a neighbour's colour.
 */
import { d, group, path, rect, use } from '../drawing/draw.ts';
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
import { centredIn, colourSign, inkOn, LEAST_TYPE, largestFit, OPEN, sharedSize, TIGHT } from './faces.ts';
import type { KitColumn } from './formats.ts';
import type { Illustration } from './illustration.ts';

/** The measures here are a poker card's, and a card of another size has them in proportion. */
const POKER = 63;
const BORDER = 3;
const FRAME = 1.1;
const CORNER = 2.8;
const TITLE_BAND = 10;
const SIGN = 6;
/** In points. */
const TYPE = { title: 15, body: 10.5, value: 15, nameAlone: 28, textAlone: 17, figure: 84 };
/** A picture's share of the card below the title. It gives way to a wordy card's text, each share down to a smaller type. */
const PICTURE_SHARES = [
  { share: 0.58, least: pt(9) },
  { share: 0.42, least: pt(8) },
  { share: 0.26, least: LEAST_TYPE },
];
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

/** What the cards of a deck have in common. */
interface Deck extends Pick<ComponentItem<unknown>, 'name' | 'accent' | 'headings'> {
  card: Box;
  unit: number;
  panel: Box;
  badges: Badge[];
  /** The least type that the order would like, where it fits. */
  wanted: number;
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
  return { text, box, ...style, ...place, leading, size: largestFit(text, box, style, leading, least) };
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

/** The largest type for words that have the card to themselves. A number or a letter fills it. */
function aloneSize({ name, text }: ComponentRow): { points: number; family: string } {
  const letters = [...name, ...text].reduce((sum, run) => sum + (run.picture ? 1 : [...run.text].length), 0);
  if (letters <= 3) return { points: TYPE.figure, family: 'figure' };
  return name.length > 0
    ? { points: TYPE.nameAlone, family: 'name alone' }
    : { points: TYPE.textAlone, family: 'text alone' };
}

/** Below any title: a picture, words, or a picture over a text box. Words keep to what is `clear` of badges. */
function bodyOf(row: ComponentRow, body: Box, clear: Box, colour: Colour, deck: Deck): LaidCard {
  const { name, text, picture } = row;
  const { unit, wanted } = deck;
  const paper = (box: Box): Shape => rect(box, { fill: tint(colour, 0.06), radius: (CORNER - FRAME) * unit });
  const padded = (box: Box): Box => ({
    ...inset(box, 2.2 * unit),
    y: box.y + 1.4 * unit,
    height: box.height - 2.8 * unit,
  });
  const typeOf = (points: number): number => Math.max(wanted, pt(points) * Math.min(unit, 1.6));
  if (picture && text.length === 0) return { shapes: illustrated(picture, body, clear, colour, deck), passages: [] };
  if (!picture) {
    const isName = text.length === 0;
    const { points, family } =
      name.length > 0 && !isName ? { points: TYPE.textAlone - 3, family: 'text under name' } : aloneSize(row);
    const style = {
      size: typeOf(points),
      face: isName ? 'display' : 'regular',
      fill: isName ? readable(colour) : BLACK,
    } as const;
    const words = passage(
      isName ? name : text,
      padded(clear),
      style,
      { family, column: isName ? 'name' : 'text' },
      isName ? TIGHT : OPEN,
    );
    return { shapes: [paper(body)], passages: words.text.length > 0 ? [words] : [] };
  }
  const floor = clear.y + clear.height;
  const split = ({ share, least }: (typeof PICTURE_SHARES)[number]) => {
    const window = { ...body, height: Math.max(clear.y - body.y, (floor - body.y) * share) };
    const y = window.y + window.height + FRAME * unit;
    const style = { size: typeOf(Math.max(TYPE.body, 9 / unit)), face: 'regular', fill: BLACK } as const;
    const words = passage(
      text,
      padded({ ...body, y, height: floor - y }),
      style,
      { family: 'text', column: 'text' },
      OPEN,
      least,
    );
    return { window, words, plate: { ...body, y, height: body.y + body.height - y } };
  };
  const { window, words, plate } = PICTURE_SHARES.slice(1).reduce(
    (tried, next) => (tried.words.size ? tried : split(next)),
    split(PICTURE_SHARES[0] as (typeof PICTURE_SHARES)[number]),
  );
  return { shapes: [...illustrated(picture, window, window, colour, deck), paper(plate)], passages: [words] };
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

/** Finished art. It is drawn again, a little larger, for its bleed, so that none of it is lost to the cut. */
export function edgeToEdge(picture: Illustration, { width, height }: Size): PieceSide {
  const card = { x: 0, y: 0, width, height };
  return { shapes: picture.draw(card, 'cover'), bleed: { shapes: picture.draw(inset(card, -BLEED), 'cover') } };
}

/** The deck's name, small, at the foot of a card that has nothing else there. */
function caption({ name, unit }: Deck, body: Box, colour: Colour): Shape[] {
  const style = { size: LEAST_TYPE, face: 'bold', fill: readable(colour) } as const;
  const spare = (body.width - textWidth(name, style)) / 2 - 1.5;
  const [reach, y] = [Math.min(spare - 2, 8 * unit), body.y + body.height - 3];
  if (reach < 0) return [];
  const rules = d`M${body.x + spare} ${y}h${-reach}M${body.x + body.width - spare} ${y}h${reach}`;
  return [
    path(rules, { stroke: tint(colour, 0.5), strokeWidth: 0.25 }),
    label(name, { x: body.x + body.width / 2, y }, style),
  ];
}

function laidCard(row: ComponentRow, deck: Deck): LaidCard {
  const { name, text, picture, sign, others } = row;
  const { card, unit, panel, badges, wanted } = deck;
  const filled = others.flatMap((value, column) => (value.length > 0 ? column : []));
  const isPictureAlone = name.length + text.length + filled.length === 0 && !row.colour;
  if (picture?.fills && isPictureAlone) return { ...edgeToEdge(picture, card), passages: [] };

  const colour = row.colour ?? deck.accent;
  const frame = FRAME * unit;
  const inner = inset(panel, frame);
  const lead = filled.includes(0) ? badges[0] : undefined;
  const isTitled = name.length > 0 && (!!picture || text.length > 0);
  const band = Math.max(TITLE_BAND * unit, badges[0]?.height ?? 0, LEAST_TYPE * 2.2);
  const top = isTitled ? band + frame : 0;
  const body = { ...inner, y: inner.y + top, height: inner.height - top };
  const signSize = sign === undefined ? 0 : Math.max(4.5, SIGN * unit);
  const footBadge = badges[filled.findLast((column) => column > 0) ?? -1];
  const isCaptioned = !picture && !footBadge;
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
  const parts = [
    bodyOf(row, body, clear, colour, deck),
    ...filled.map((column) => badgeOn(others[column] ?? [], column, colour, deck)),
  ];
  return {
    shapes: [
      rect(panel, { fill: colour, stroke: readable(colour), strokeWidth: 0.2, radius: CORNER * unit }),
      ...parts.flatMap(({ shapes }) => shapes),
      ...(isCaptioned ? caption(deck, body, colour) : []),
      ...(sign === undefined ? [] : colourSign(sign, signCentre, signSize)),
    ],
    passages: [
      ...(isTitled ? [passage(name, titleBox, titleStyle, { family: 'title', column: 'name' })] : []),
      ...parts.flatMap(({ passages }) => passages),
    ],
  };
}

/** A front for each row. Large print raises the type to 16 pt wherever a card has room. */
export function cardFronts(item: ComponentItem<unknown>, size: Size, largePrint: boolean, misfit: Misfit): PieceSide[] {
  const card = { x: 0, y: 0, ...size };
  const unit = Math.min(size.width, size.height) / POKER;
  const panel = inset(card, Math.max(2.2, BORDER * Math.min(1, unit)));
  const badges = badgesOf(item, panel, unit, misfit);
  const deck = { ...item, card, unit, panel, badges, wanted: largePrint ? pt(16) : LEAST_TYPE, rays: raysMaker() };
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

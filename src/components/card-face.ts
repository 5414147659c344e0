/**
 * The fronts of a deck: each card's frame, title and badges. They stand inside a white border that every card shares, so
 * that a wandering blade leaves none of a neighbour's colour.
 */
import { d, group, path, rect, use } from '../drawing/draw.ts';
import { inset } from '../drawing/geometry.ts';
import { textWidth } from '../drawing/measure.ts';
import { readable, tint, WHITE } from '../drawing/palette.ts';
import type { Box, Colour, Shape, Size } from '../drawing/shapes.ts';
import { label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { paragraph, widthsOf } from '../layout/paragraph.ts';
import type { Run } from '../layout/runs.ts';
import { BLEED } from '../print/part.ts';
import {
  type Badge,
  bodyOf,
  CAPTION_STRIP,
  type CardType,
  CORNER,
  type Deck,
  FRAME,
  type LaidCard,
  POKER,
  passage,
  raysMaker,
  TYPE,
} from './card-body.ts';
import type { ComponentItem, ComponentRow, Misfit } from './component.ts';
import type { PieceSide } from './cutting.ts';
import { centredIn, colourSign, inkOn, LEAST_TYPE, largestFit, sharedSize, TIGHT } from './faces.ts';
import type { Illustration } from './illustration.ts';

const BORDER = 3;
const TITLE_BAND = 10;
const SIGN = 6;
const LABEL = { size: LEAST_TYPE, anchor: 'middle' } as const;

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
  const depth = (plates[0]?.labelDepth ?? 0) + labelDepth + Math.min(2, plates.length) * (valueDepth + 1);
  if (depth > inner.height * 0.7) misfit(undefined, atFoot);
  const spare = (inner.width - foot.reduce((sum, { width }) => sum + width, 0)) / (atFoot + 1);
  let x = inner.x;
  return plates.map((plate, column) => {
    if (column === 0) return { ...plate, x: inner.x, y: inner.y, height: valueDepth + plate.labelDepth + 1 };
    const height = valueDepth + labelDepth + 1;
    x += spare + plate.width;
    return { ...plate, labelDepth, x: x - plate.width, y: inner.y + inner.height - height, height };
  });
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
  const art = { shapes: picture.draw(card, 'trim') };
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
  const [reach, y] = [Math.min(spare - 2, 8 * unit), body.y + body.height - CAPTION_STRIP / 2];
  if (spare < 0) return [];
  const rules = d`M${body.x + spare} ${y}h${-reach}M${body.x + body.width - spare} ${y}h${reach}`;
  return [
    ...(reach > 1 ? [path(rules, { stroke: tint(colour, 0.5), strokeWidth: 0.25 })] : []),
    label(name, { x: body.x + body.width / 2, y }, style),
  ];
}

/** The band along a card's foot grows to hold its words. */
function outcomeDepth(outcome: readonly Run[], width: number, { unit, least }: Deck): number {
  const { height } = paragraph(outcome, { x: 0, y: 0, width }, { size: least, face: 'bold' }, TIGHT);
  return Math.max(TITLE_BAND * unit, height + FRAME * unit + 1);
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
  const bottom = outcome ? outcomeDepth(outcome, inner.width - 2, deck) : 0;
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

/** Each row's front, with the size that each of its passages could have. A check needs no more, so no word is set yet. */
export function laidCards(item: ComponentItem<unknown>, size: Size, type: CardType, misfit: Misfit): LaidCard[] {
  const card = { x: 0, y: 0, ...size };
  const unit = Math.min(size.width, size.height) / POKER;
  const panel = inset(card, Math.max(2.2, BORDER * Math.min(1, unit)));
  const badges = badgesOf(item, panel, unit, misfit);
  const deck = { ...item, card, unit, panel, badges, ...type, rays: raysMaker() };
  const cards = item.rows.map((row) => laidCard(row, deck));
  for (const [row, { passages }] of cards.entries())
    for (const each of passages) if (!each.size) misfit(row, each.column);
  return cards;
}

/** A front for each row. */
export function cardFronts(item: ComponentItem<unknown>, size: Size, type: CardType, misfit: Misfit): PieceSide[] {
  const cards = laidCards(item, size, type, misfit);
  const sizes = new Map<string, (number | undefined)[]>();
  for (const { family, size } of cards.flatMap(({ passages }) => passages))
    sizes.set(family, [...(sizes.get(family) ?? []), size]);
  const shared = new Map([...sizes].map(([family, all]) => [family, sharedSize(all)]));
  return cards.map(({ shapes, bleed, passages }) => {
    const words = passages.flatMap(({ text, box, face, fill, leading, family, size }) =>
      size ? centredIn(text, box, { size: Math.min(size, shared.get(family) ?? size), face, fill }, leading) : [],
    );
    return { shapes: [...shapes, ...words], bleed };
  });
}

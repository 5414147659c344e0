/** The deck, in blocks of cards that share their edges, so that a few straight cuts part them all. */
import { d, path, placed, rect, tagged, use } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { BLACK, tint, WHITE } from '../../../drawing/palette.ts';
import type { Drawing, Motif, Shape, Size } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { lettering, SMALLEST, shortened } from '../../../layout/fitting.ts';
import { paragraph, wrap } from '../../../layout/paragraph.ts';
import { CUT_LINE, type Pieces, type PrintContext } from '../../../print/part.ts';
import { plainText } from '../../../rulebook/page.ts';
import type { Say } from '../../../text/say.ts';
import { ART, type RaceArt } from '../art/index.ts';
import { SIGNS, signMarks } from '../art/signs.ts';
import { askedIn, type CardRow, type Race } from '../engine/declaration.ts';
import { soleEffect } from '../engine/effects.ts';
import type { Options } from '../options.ts';
import { doesInWords, signOf } from '../words.ts';

/** A small playing card on its side. Three go across A4 and Letter. */
const CARD = { width: 63, height: 44 };
/** From a card's edge to its words at each side, above them and below them. */
const [SIDE, HEAD, FOOT] = [5, 9.5, 11];
const NOTE = 'Cut along the lines. Shuffle the cards, and put them face down.';
/** What the print layer's note may take of a sheet. */
const NOTE_ROOM = 13;

const saysOf = (row: CardRow | undefined): string => (row ? plainText(askedIn(row)) : '');
const effectOf = ({ cards }: Race, row: number) => (cards[row]?.length ? cards[row] : undefined);

function cardOf(race: Race, row: number, size: Size, art: RaceArt, title: string, smallest: number, say: Say): Motif {
  const { theme, accent, bare } = art;
  const [{ width, height }, effect] = [size, effectOf(race, row)];
  const sign = effect && SIGNS[signOf(effect, 'snakes')];
  const colour = sign?.colour ?? accent;
  // Colour stops short of the cut, so that a wandering blade leaves none of a neighbour's.
  const panel = inset({ x: 0, y: 0, ...size }, 2);
  const small = { size: SMALLEST, fill: theme.ink } as const;
  const words = { x: SIDE, y: HEAD, width: width - 2 * SIDE, height: height - HEAD - (effect ? FOOT : SIDE) };
  const shapes: Shape[] = [
    rect(panel, { fill: bare ? WHITE : theme.paper, stroke: colour, strokeWidth: 0.6, radius: 3, saver: 'drop' }),
    label(
      shortened(title, width - 27, { ...small, face: 'display' }),
      { x: SIDE, y: 6 },
      { ...small, face: 'display', anchor: 'start' },
    ),
    label(`Card ${row + 1}`, { x: width - SIDE, y: 6 }, { ...small, anchor: 'end' }),
    ...lettering(
      saysOf(race.declaration.cards[row]),
      words,
      { size: Math.max(smallest, pt(15)), fill: theme.ink },
      smallest,
    ),
  ];
  if (!effect || !sign) return { shapes };
  const band = { ...inset(panel, 1.2), y: height - 10.2, height: 7 };
  const icon = soleEffect(effect)?.kind === 'go' ? undefined : sign.icon;
  const does = signMarks(icon, say(doesInWords(race, effect)), { x: width / 2, y: band.y + 3.5 }, 4.8, colour);
  return { shapes: [...shapes, rect(band, { fill: tint(colour, 0.14), radius: 2, saver: 'drop' }), ...does] };
}

interface Card {
  motif: Motif;
  alt: string;
}

/** Every copy of every card. `draw` takes a row of the table. */
function deckOf(race: Race, say: Say, draw: (row: number) => Motif): Card[] {
  return race.declaration.cards.flatMap((card, row) => {
    const [says, { copies }] = [saysOf(card), card];
    const effect = effectOf(race, row);
    const alt = `Card ${row + 1}: ${says}${effect ? ` (${say(doesInWords(race, effect, { within: true }))})` : ''}`;
    return new Array<Card>(copies).fill({ motif: draw(row), alt });
  });
}

function blockOf(cards: readonly Card[], columns: number, { width, height }: Size): Drawing {
  const edge = CUT_LINE.strokeWidth / 2;
  const cornerOf = (index: number) => ({ x: (index % columns) * width, y: Math.floor(index / columns) * height });
  const cuts = cards.map((_, index) => d`M${cornerOf(index).x} ${cornerOf(index).y}h${width}v${height}h${-width}Z`);
  const shapes = [
    ...cards.map(({ motif, alt }, index) => tagged({ role: 'Figure', alt }, [use(motif, cornerOf(index))])),
    path(cuts.join(''), { ...CUT_LINE, sharp: true }),
  ];
  return {
    width: Math.min(cards.length, columns) * width + 2 * edge,
    height: Math.ceil(cards.length / columns) * height + 2 * edge,
    shapes: [placed(shapes, { x: edge, y: edge })],
    alt: 'Cards to cut out.',
  };
}

export function drawCards(race: Race, { theme }: Options, { areas, title, largePrint, say }: PrintContext): Pieces {
  const smallest = largePrint ? pt(16) : SMALLEST;
  const rows = race.declaration.cards;
  // Every card grows to hold the wordiest, or that one would be known by its size.
  const lines = Math.max(...rows.map((row) => wrap(saysOf(row), CARD.width - 2 * SIDE, { size: smallest }).length));
  const size = { width: CARD.width, height: Math.max(CARD.height, Math.ceil(lines * smallest * 1.1 + HEAD + FOOT)) };
  const deck = deckOf(race, say, (row) => cardOf(race, row, size, ART[theme], title, smallest, say));
  const columns = Math.max(1, Math.floor((areas.upright.width - 1) / size.width));
  const count = columns * Math.max(1, Math.floor((areas.upright.height - NOTE_ROOM) / size.height));
  const pieces = Array.from({ length: Math.ceil(deck.length / count) }, (_, block) =>
    blockOf(deck.slice(block * count, (block + 1) * count), columns, size),
  );
  return { kind: 'pieces', pieces, note: NOTE };
}

/** In ems: the narrowest slip, and from its edge to its words. */
const SLIP = { width: 12, padding: 0.45 };

/** The deck as one block of plain slips, `width` across, for a sheet that holds the board too. */
export function slipsOf(race: Race, width: number, size: number, say: Say): Drawing {
  const room = width - CUT_LINE.strokeWidth;
  const columns = Math.max(1, Math.floor(room / (size * SLIP.width)));
  const padding = size * SLIP.padding;
  const column = { x: padding, y: padding, width: room / columns - 2 * padding };
  const faces = race.declaration.cards.map((card, row) => {
    const [says, answer] = [saysOf(card), card.answer.length > 0];
    const effect = effectOf(race, row);
    const words = paragraph(answer ? `${row + 1}. ${says}` : says, column, { size }, 1.1);
    const style = { size, face: 'bold', fill: effect ? SIGNS[signOf(effect, 'snakes')].colour : BLACK } as const;
    const does = paragraph(
      effect ? say(doesInWords(race, effect)) : '',
      { ...column, y: padding + words.height },
      style,
      1.1,
    );
    return { shapes: [...words.shapes, ...does.shapes], height: words.height + does.height + 2 * padding };
  });
  const height = Math.max(...faces.map((face) => face.height));
  return blockOf(
    deckOf(race, say, (row) => faces[row] as Motif),
    columns,
    { width: room / columns, height },
  );
}

/** A race's deck, in blocks of cards that share their edges, so that a few straight cuts part them all. */
import { cardFronts } from '../../../components/card-face.ts';
import { type ComponentRow, everyCopy, hasNoMisfit, type Misfit, unheard } from '../../../components/component.ts';
import {
  block,
  blocks,
  type CutPiece,
  EDGE,
  type PieceSide,
  rectangles,
  roomUnderNote,
} from '../../../components/cutting.ts';
import { circle, use } from '../../../drawing/draw.ts';
import { centreOf } from '../../../drawing/geometry.ts';
import { BLACK, GREY, WHITE } from '../../../drawing/palette.ts';
import type { Drawing, Motif } from '../../../drawing/shapes.ts';
import { pt } from '../../../drawing/units.ts';
import { SMALLEST } from '../../../layout/fitting.ts';
import { paragraph } from '../../../layout/paragraph.ts';
import { hyphenated, type Run, symbolRun } from '../../../layout/runs.ts';
import { NoRoom, type Pieces, type PrintContext } from '../../../print/part.ts';
import { plainText } from '../../../rulebook/page.ts';
import { cellRuns } from '../../../rulebook/typeset/phrases.ts';
import { message } from '../../../text/message.ts';
import { artFor } from '../art/index.ts';
import { shownRow } from '../art/pictures.ts';
import { SIGNS } from '../art/signs.ts';
import { askedIn, type Race } from '../engine/declaration.ts';
import { soleEffect } from '../engine/effects.ts';
import type { Options } from '../options.ts';
import { doesInWords, signOf } from '../words.ts';

/** A small playing card on its side. Three go across A4 and Letter. */
const CARD = { width: 63, height: 44 };
/** How much deeper the cards are made at a time, until the wordiest fits. */
const GROWTH = 4;

const effectOf = ({ cards }: Race, row: number) => (cards[row]?.length ? cards[row] : undefined);

/** On a white disc, since it stands on a band of its own colour. */
function iconRun(icon: Motif): Run {
  return symbolRun(
    '',
    (box) => [
      circle(centreOf(box), box.width / 2, { fill: WHITE, saver: 'drop' }),
      use(icon, { ...centreOf(box), scale: box.width * 0.72 }),
    ],
    1.35,
  );
}

function rowsOf(race: Race, { say, pictures }: PrintContext): ComponentRow[] {
  return race.declaration.cards.map((card, row) => {
    const effect = effectOf(race, row);
    const sign = effect && SIGNS[signOf(effect, 'snakes')];
    const { picture, says } = shownRow(card, pictures);
    const does = effect ? say(doesInWords(race, effect)) : '';
    const icon = effect && sign && soleEffect(effect)?.kind !== 'go' ? [iconRun(sign.icon), { text: ' ' }] : [];
    const caption = say('race.card', { number: row + 1 });
    return {
      copies: card.copies,
      name: [],
      text: hyphenated(says, say.syllablesOf),
      picture,
      colour: sign?.colour,
      // What a card does is in its words, so its colour needs no sign.
      sign: undefined,
      outcome: does ? [...icon, { text: does }] : undefined,
      caption,
      back: undefined,
      others: [],
      cells: [],
      alt: say('race.card-alt', { card: caption, says: plainText(askedIn(card)), does }),
    };
  });
}

function deckOf(rows: readonly ComponentRow[], fronts: readonly PieceSide[]): CutPiece[] {
  return everyCopy(
    rows,
    fronts.map((front, row) => ({ front, alt: rows[row]?.alt ?? '' })),
  );
}

export function drawCards(race: Race, options: Options, context: PrintContext): Pieces {
  const { say, title, largePrint } = context;
  const least = largePrint ? pt(16) : SMALLEST;
  const rows = rowsOf(race, context);
  const item = { name: title, keys: {}, accent: artFor(race, options).accent, headings: [], rows };
  const room = roomUnderNote(context);
  // Every card grows to hold the wordiest, or that one would be known by its size.
  for (let { height } = CARD; height < room.height; height += GROWTH) {
    const size = { ...CARD, height };
    const frontsOf = (misfit: Misfit): PieceSide[] => cardFronts(item, size, { wanted: least, least }, misfit);
    if (!hasNoMisfit(frontsOf)) continue;
    const pieces = blocks(deckOf(rows, frontsOf(unheard)), room, rectangles(size));
    return { kind: 'pieces', pieces, note: say('race.cards-note') };
  }
  throw new NoRoom(message('print.part-too-large', { part: message('race.part.cards') }), 'paper');
}

/** In ems: the narrowest slip, and from its edge to its words. */
const SLIP = { width: 12, padding: 0.45 };

/** The deck as one block of plain slips, `width` across, for a sheet that holds the board too. */
export function slipsOf(race: Race, width: number, size: number, context: PrintContext): Drawing {
  const { say, pictures } = context;
  const room = width - 2 * EDGE;
  const columns = Math.max(1, Math.floor(room / (size * SLIP.width)));
  const padding = size * SLIP.padding;
  const column = { x: padding, y: padding, width: room / columns - 2 * padding };
  const faces = race.declaration.cards.map((card, row) => {
    const effect = effectOf(race, row);
    // In front, a number of ours would be read as part of a sum.
    const caption = `(${say('race.card', { number: row + 1 }).replaceAll(' ', '\u00a0')})`;
    const number = card.answer.length > 0 ? [{ text: ` ${caption}`, fill: GREY, italic: true } as const] : [];
    const says = [...hyphenated(cellRuns(askedIn(card), pictures), say.syllablesOf), ...number];
    const words = paragraph(says, column, { size }, 1.1);
    const style = { size, face: 'bold', fill: effect ? SIGNS[signOf(effect, 'snakes')].colour : BLACK } as const;
    const below = { ...column, y: padding + words.height };
    const does = paragraph(effect ? say(doesInWords(race, effect)) : '', below, style, 1.1);
    return { shapes: [...words.shapes, ...does.shapes], height: words.height + does.height + 2 * padding };
  });
  const height = Math.max(...faces.map((face) => face.height));
  return block(deckOf(rowsOf(race, context), faces), columns, rectangles({ width: room / columns, height }));
}

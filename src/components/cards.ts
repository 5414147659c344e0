/** A deck: its backs, and its cards on sheets or, for a print shop, a face to a page. */
import { circle, d, group, path, rect, use } from '../drawing/draw.ts';
import { centreOf, inset, squareAround } from '../drawing/geometry.ts';
import { readable, tint, WHITE } from '../drawing/palette.ts';
import type { Box, Colour, Drawing, Motif, Shape, Size } from '../drawing/shapes.ts';
import { pt } from '../drawing/units.ts';
import { BLEED, GLUE, type Handout } from '../print/part.ts';
import { message } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import { cardFronts, edgeToEdge, laidCards } from './card-face.ts';
import {
  type Component,
  type ComponentItem,
  copiesIn,
  everyCopy,
  type Misfit,
  type Showing,
  unheard,
} from './component.ts';
import { type CutPiece, type PieceSide, rectangles, samplesOf } from './cutting.ts';
import { centredIn, LEAST_TYPE, largestFit } from './faces.ts';
import { cardSize, type KeysOf } from './formats.ts';
import { backsFor, looseBlocks, wholeSheets } from './two-sided.ts';

type Deck = ComponentItem<KeysOf<'cards'>>;

const sizeOf = ({ keys }: Deck): Size => cardSize(keys.size) as Size;

/** A lattice that runs on past the card's edges with no border, so that a back which is a little off still looks right. */
function backPattern({ width, height }: Size, accent: Colour): Required<PieceSide> {
  // A whole number of diamonds each way, so that the pattern runs on from card to card.
  const [across, down] = [width, height].map((side) => side / Math.round(side / 9)) as [number, number];
  const diamonds = Array.from({ length: Math.round(width / across) + 2 }, (_, column) =>
    Array.from({ length: Math.round(height / down) + 2 }, (_, row) => {
      const [x, y] = [(column - 0.5) * across, (row - 1) * down];
      return d`M${x} ${y}l${across / 2} ${down / 2}l${-across / 2} ${down / 2}l${-across / 2} ${-down / 2}Z`;
    }).join(''),
  );
  const lattice: Motif = { shapes: [path(diamonds.join(''), { fill: tint(accent, 0.34) })] };
  const within = (clip: Box): Shape[] => [
    group([rect(clip, { fill: tint(accent, 0.22) }), use(lattice)], { clip, saver: 'drop' }),
  ];
  const card = { x: 0, y: 0, width, height };
  return { shapes: within(card), bleed: { shapes: within(inset(card, -BLEED)) } };
}

/** Words or an emoji on a plate in the middle. Nothing, if the words do not fit. */
function backPlate({ text, picture }: Showing, size: Size, accent: Colour): Shape[] | undefined {
  const centre = centreOf({ x: 0, y: 0, ...size });
  const side = Math.min(size.width, size.height);
  const edge = { fill: WHITE, stroke: accent, strokeWidth: 0.9 };
  const fine = { stroke: accent, strokeWidth: 0.25 };
  if (picture && text.length === 0) {
    const radius = side * 0.33;
    const box = squareAround(centre, radius * 1.24);
    return [circle(centre, radius, edge), circle(centre, radius - 1.3, fine), ...picture.draw(box, 'contain')];
  }
  const style = { size: pt(24) * (side / 63), face: 'display', fill: readable(accent) } as const;
  // The plate grows for longer words, such as an answer.
  for (const share of [0.36, 0.6, 0.84]) {
    const [width, height] = [size.width * 0.8, Math.max(picture ? size.height * 0.5 : 0, size.height * share)];
    const plate = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
    const inner = inset(plate, side * 0.055);
    const pictureDepth = picture ? inner.height * 0.5 : 0;
    const box = { ...inner, y: inner.y + pictureDepth, height: inner.height - pictureDepth };
    const fitting = largestFit(text, box, style, { least: share < 0.8 ? style.size / 2 : undefined });
    if (!fitting) continue;
    return [
      rect(plate, { ...edge, radius: 3.3 }),
      rect(inset(plate, 1.3), { ...fine, radius: 2 }),
      ...(picture?.draw({ ...inner, height: pictureDepth }, 'contain') ?? []),
      centredIn(text, box, { ...style, size: fitting }),
    ];
  }
  return undefined;
}

/** A back for each row that has one. It is in the page's colour and never the row's, which it would give away. */
function cardBacks(deck: Deck, misfit: Misfit): (PieceSide | undefined)[] {
  const size = sizeOf(deck);
  const pattern = backPattern(size, deck.accent);
  const made = new Map<Showing, PieceSide>();
  function backOf(back: Showing, row: number): PieceSide {
    const { text, picture } = back;
    if (picture?.fills && text.length === 0) return edgeToEdge(picture, size);
    const plate = backPlate(back, size, deck.accent);
    if (!plate) misfit(row, 'back');
    return { shapes: [use(pattern), ...(plate ?? [])], bleed: pattern.bleed };
  }
  return deck.rows.map(({ back }, row) => {
    if (back && !made.has(back)) made.set(back, backOf(back, row));
    return back && made.get(back);
  });
}

/** One for each row. */
function cardsOf(deck: Deck, largePrint: boolean): CutPiece[] {
  const backs = cardBacks(deck, unheard);
  // Large print raises the type to 16 pt wherever a card has room.
  const type = { wanted: largePrint ? pt(16) : LEAST_TYPE, least: LEAST_TYPE };
  return cardFronts(deck, sizeOf(deck), type, unheard).map((front, row) => ({
    front,
    back: backs[row],
    alt: deck.rows[row]?.alt || deck.name,
  }));
}

/** Each card's front and then, if any card has one, its back. */
function shopPages(cards: readonly CutPiece[], size: Size, withBacks: boolean, say: Say): Handout {
  const pageOf = (side: PieceSide | undefined, alt: string): Drawing => ({
    ...size,
    shapes: [side?.bleed, side].flatMap((motif) => (motif ? use(motif) : [])),
    alt,
  });
  const sheets = cards.flatMap(({ front, back, alt }) => [
    pageOf(front, alt),
    ...(withBacks ? [pageOf(back, say('components.backs-alt'))] : []),
  ]);
  return { kind: 'handout', sheets, trimmed: true };
}

export const cards: Component<KeysOf<'cards'>> = {
  check(deck, misfit) {
    cardBacks(deck, misfit);
    laidCards(deck, sizeOf(deck), { wanted: LEAST_TYPE, least: LEAST_TYPE }, misfit);
  },
  gives: ({ name, rows }) => message('components.gives.cards', { name, count: copiesIn(rows) }),
  needs: ({ rows }, options) => (backsFor(rows, options) === 'fold' ? [GLUE] : []),
  draw(deck, options, context) {
    const cutter = rectangles(sizeOf(deck));
    const each = cardsOf(deck, context.largePrint);
    const all = everyCopy(deck.rows, each);
    const handout = context.shopAreas
      ? shopPages(all, sizeOf(deck), backsFor(all, options) !== 'none', context.say)
      : wholeSheets(all, cutter, deck.name, options, context);
    return { ...handout, samples: samplesOf(each, cutter) };
  },
  loose(deck, options, { largePrint, say }, room) {
    const all = everyCopy(deck.rows, cardsOf(deck, largePrint));
    return looseBlocks(all, rectangles(sizeOf(deck)), room, options, say);
  },
};

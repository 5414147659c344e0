/** The paper as the job uses it. A sheet is always upright; artwork that lies on its side is turned, foot and all. */
import { d, group, path, placed, tagged } from '../drawing/draw.ts';
import { corners, inset } from '../drawing/geometry.ts';
import { BLACK } from '../drawing/palette.ts';
import type { Box, Drawing, Shape, Sheet, Size } from '../drawing/shapes.ts';
import { optionNamed, type Refusal, refusal } from '../text/message.ts';
import { type Foot, type FootText, footFor, type SheetDetails } from './foot.ts';
import type { PrintOptions } from './options.ts';
import { paperLabel, paperSize, printableBox } from './paper.ts';
import { type Areas, BLEED } from './part.ts';

const SMALLEST_PRINTABLE = 80;
/** A print shop's board is the size that it would be on sheets of A4. */
const SHOP_UNIT = printableBox(paperSize('a4'), null);

export interface SheetFormat {
  paper: Size;
  printable: Box;
  areas: Areas;
  shopAreas: Areas | undefined;
  feet: Record<keyof Areas, Foot>;
  footText: FootText;
}

function tooSmall({ paper, margin }: PrintOptions): Refusal {
  if (margin === null) return refusal('print.paper-too-small', { paper: paperLabel(paper) }, 'paper');
  return refusal(
    'print.margin-too-wide',
    { paper: paperLabel(paper), margin, option: optionNamed('margin') },
    'margin',
  );
}

/** What a foot each way round leaves of the printable box. */
function divided({ width, height }: Size, footText: FootText): Pick<SheetFormat, 'areas' | 'feet'> {
  const feet = { upright: footFor(width, footText), turned: footFor(height, footText) };
  const areas = {
    upright: { width, height: height - feet.upright.height },
    turned: { width: height, height: width - feet.turned.height },
  };
  return { areas, feet };
}

export function formatFor(options: PrintOptions, footText: FootText): SheetFormat {
  const paper = paperSize(options.paper);
  const printable = printableBox(paper, options.margin);
  if (Math.min(printable.width, printable.height) < SMALLEST_PRINTABLE) throw tooSmall(options);
  const shopAreas = options.shop ? divided(SHOP_UNIT, footText).areas : undefined;
  return { paper, printable, ...divided(printable, footText), shopAreas, footText };
}

/** A whole sheet's shapes, from artwork that is laid out in one of the areas. */
export function onPaper(
  format: SheetFormat,
  orientation: keyof Areas,
  artwork: readonly Shape[],
  details: SheetDetails,
): Shape[] {
  const { x, y, height } = format.printable;
  const foot = placed(format.feet[orientation].draw(details), { y: format.areas[orientation].height });
  const frame = placed([...artwork, foot], orientation === 'upright' ? { x, y } : { x, y: y + height, rotate: -90 });
  return [{ kind: 'group', shapes: [frame], clip: format.printable }];
}

const MARK = { gap: BLEED + 1, length: 6 };
/** Blank paper round the marks and the foot, so that a proof on a home printer shows them. */
const EDGE = 7;
const NARROWEST_FOOT = 190;
/** A PDF page is at most 200 inches each way. */
const LARGEST_PAGE = 5080;

function cropMarks(trim: Box): Shape {
  const marks = corners(trim).map(({ x, y }) => {
    const [across, down] = [x > trim.x ? 1 : -1, y > trim.y ? 1 : -1];
    return d`M${x + across * MARK.gap} ${y}h${across * MARK.length}M${x} ${y + down * MARK.gap}v${down * MARK.length}`;
  });
  return path(marks.join(''), { stroke: BLACK, strokeWidth: 0.1, sharp: true });
}

/** A board in one piece on a page of its own size, with the foot outside the trim. */
export function shopSheet(board: Drawing, footText: FootText, details: SheetDetails): Omit<Sheet, 'bookmarks'> {
  const surround = EDGE + MARK.gap + MARK.length;
  const width = Math.max(board.width + 2 * surround, NARROWEST_FOOT + 2 * EDGE);
  const foot = footFor(width - 2 * EDGE, footText);
  const height = board.height + 2 * surround + foot.height;
  if (Math.max(width, height) > LARGEST_PAGE)
    throw refusal('print.shop-page-too-large', { option: optionNamed('shop') }, 'shop');
  const trim = { x: (width - board.width) / 2, y: surround, width: board.width, height: board.height };
  const art = group(board.shapes, { clip: inset({ ...trim, x: 0, y: 0 }, -BLEED) });
  const shapes = [
    placed([tagged({ role: 'Figure', alt: board.alt }, [art])], { x: trim.x, y: trim.y }),
    cropMarks(trim),
    placed(foot.draw(details), { x: EDGE, y: height - EDGE - foot.height }),
  ];
  return { width, height, shapes, alt: board.alt, trim, bleed: inset(trim, -BLEED) };
}

/** A card's face as a card printer takes it: a page of just its size and its bleed. */
export function trimmedSheet({ width, height, shapes, alt }: Drawing): Omit<Sheet, 'bookmarks'> {
  const trim = { x: BLEED, y: BLEED, width, height };
  const bleed = inset(trim, -BLEED);
  const art = placed([tagged({ role: 'Figure', alt }, shapes)], { x: BLEED, y: BLEED });
  return { width: bleed.width, height: bleed.height, shapes: [art], alt, trim, bleed };
}

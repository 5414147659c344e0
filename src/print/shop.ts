import { d, group, path, placed, tagged } from '../drawing/draw.ts';
import { corners, inset } from '../drawing/geometry.ts';
import { BLACK } from '../drawing/palette.ts';
import type { Box, Drawing, Shape, Sheet } from '../drawing/shapes.ts';
import { refusal } from '../text/message.ts';
import { footFor, type Provenance, type SheetDetails } from './foot.ts';
import { BLEED } from './part.ts';

const MARK = { gap: BLEED + 1, length: 6 };
/** Blank paper round the marks and the foot, so that a proof on a home printer shows them. */
const EDGE = 7;
const NARROWEST_FOOT = 150;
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
export function shopSheet(board: Drawing, provenance: Provenance, details: SheetDetails): Omit<Sheet, 'bookmarks'> {
  const surround = EDGE + MARK.gap + MARK.length;
  const width = Math.max(board.width + 2 * surround, NARROWEST_FOOT + 2 * EDGE);
  const foot = footFor(width - 2 * EDGE, provenance);
  const height = board.height + 2 * surround + foot.height;
  if (Math.max(width, height) > LARGEST_PAGE) throw refusal('shop-page-too-large', {}, 'shop');
  const trim = { x: (width - board.width) / 2, y: surround, width: board.width, height: board.height };
  const art = group(board.shapes, { clip: inset({ ...trim, x: 0, y: 0 }, -BLEED) });
  const shapes = [
    placed([tagged({ role: 'Figure', alt: board.alt }, [art])], { x: trim.x, y: trim.y }),
    cropMarks(trim),
    placed(foot.draw(details), { x: EDGE, y: height - EDGE - foot.height }),
  ];
  return { width, height, shapes, alt: board.alt, trim, bleed: inset(trim, -BLEED) };
}

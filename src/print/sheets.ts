/** From drawn parts to finished sheets. */
import type { Sheet } from '../drawing/document.ts';
import { group, placed, tagged } from '../drawing/draw.ts';
import type { Shape, Size } from '../drawing/shapes.ts';
import { counted, listed, Refusal } from '../options/refusal.ts';
import { BLOCK_GAP, type DrawnPart, extentOf, type Leaf, layOut } from './layout.ts';
import type { PrintOptions } from './options.ts';
import { readable } from './packing.ts';
import { shopSheet } from './shop.ts';
import { onPaper, type Stock } from './stock.ts';

const MOST_SHEETS = 2000;

function allowSheets(each: number, copies: number): void {
  if (each * copies <= MOST_SHEETS) return;
  const cause = `This job is ${counted(each * copies, 'sheet')}, over the limit of ${counted(MOST_SHEETS, 'sheet')}`;
  const most = Math.floor(MOST_SHEETS / each);
  if (most > 0) throw new Refusal(`${cause}; use --copies ${most} or fewer, or larger paper.`, 'copies');
  throw new Refusal(`${cause}; use larger paper, a smaller --margin or a smaller size.`, 'paper');
}

/** A board is centred on its sheet. Pages and pieces start at the top, which leaves the spare paper in one piece. */
function arranged(leaf: Leaf, room: Size): Shape[] {
  const spare = (leaf.across ? room.width : room.height) - extentOf(leaf);
  let along = leaf.kind === 'board' ? spare / 2 : 0;
  return leaf.blocks.map(({ drawing }) => {
    const centred = { x: (room.width - drawing.width) / 2, y: (room.height - drawing.height) / 2 };
    const shape = placed(readable(drawing), leaf.across ? { ...centred, x: along } : { ...centred, y: along });
    along += (leaf.across ? drawing.width : drawing.height) + BLOCK_GAP;
    return shape;
  });
}

/** One kit's sheets. */
export function sheetsOf(parts: readonly DrawnPart[], stock: Stock, { shop, copies }: PrintOptions): Sheet[] {
  const leaves = layOut(parts, stock, shop, (sheets) => allowSheets(sheets, copies));
  const begun = new Set<string>();
  return leaves.map((leaf, index) => {
    const bookmarks = leaf.blocks.map(({ part }) => part).filter((part) => !begun.has(part) && begun.add(part));
    const name = `${listed(
      leaf.blocks.map((block) => block.name),
      'and',
    )} · sheet ${index + 1} of ${leaves.length}`;
    const details = { name, trueSize: leaf.kind !== 'pages', corner: leaf.corner };
    const [first] = leaf.blocks;
    if (leaf.kind === 'shop' && first) return { ...shopSheet(first.drawing, stock.provenance, details), bookmarks };
    const shapes = onPaper(stock, leaf.room, arranged(leaf, stock.rooms[leaf.room]), details);
    const whole = shop ? { x: 0, y: 0, ...stock.paper } : undefined;
    return { ...stock.paper, shapes, alt: name, bookmarks, trim: whole, bleed: whole };
  });
}

/** The kit `copies` times over. Later copies show the first one's shapes, which a PDF then stores once. */
export function collated(sheets: readonly Sheet[], copies: number): Sheet[] {
  const copy = (number: number): Sheet[] =>
    sheets.map((sheet, index) => ({
      ...sheet,
      shapes: [tagged({ role: 'Figure', alt: `Copy ${number} of: ${sheet.alt}` }, [group(sheet.shapes)])],
      bookmarks: index === 0 ? [`Copy ${number}`] : [],
    }));
  return [...sheets, ...Array.from({ length: copies - 1 }, (_, index) => copy(index + 2)).flat()];
}

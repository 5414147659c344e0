/** Who sits where in a class: each table's names, beside the symbols of their seats. */
import { SEAT_COUNT, seatSymbol } from '../../drawing/seats.ts';
import type { Colour } from '../../drawing/shapes.ts';
import { type TableCell, tableParts } from '../../layout/table.ts';
import type { Handout, PrintContext } from '../../print/part.ts';
import { headsAt, type Seating, seatingMessage, seatsAt } from '../group.ts';
import { blockSheets, type NoticeBlock, nameWidth } from './notice.ts';

/** In ems. */
const SYMBOL_COLUMN = 1.9;
const LEAST_NAME = 7;

export function drawSeatingPlan(
  seating: Seating,
  names: readonly string[],
  accent: Colour,
  context: PrintContext,
): Handout {
  const { say, title } = context;
  const seats = seatsAt(seating);
  const waiting = [...names];
  const blocks = headsAt(seating).map((heads, table): NoticeBlock => {
    // The two of a team share a seat, and stand together in the list.
    const places = Array.from({ length: heads }, (_, head) => head % (seats[table] ?? 1)).sort((a, b) => a - b);
    const own = waiting.splice(0, heads);
    return {
      heading: say('kit.seating.table', { table: table + 1 }),
      boxes(frame, size) {
        const symbol = (seat: number): TableCell =>
          seat < SEAT_COUNT
            ? ({ x, y, width, height }) => [seatSymbol(seat, { x: x + width / 2, y: y + height / 2 }, size)]
            : String(seat + 1);
        const content = {
          columns: [{ width: SYMBOL_COLUMN * size }, { width: frame.width - SYMBOL_COLUMN * size }],
          rows: places.map((seat, index) => [symbol(seat), own[index] ?? '']),
        };
        const rowLook = () => ({ rowHeight: size * 1.8 });
        return tableParts(content, frame, { size, leading: 1.15, accent, rowLook }).flat();
      },
    };
  });
  const notice = { title, name: say('kit.part.seating'), accent };
  const paragraphs = [say(seatingMessage(seating)), say('kit.seating.advice')];
  const ems = SYMBOL_COLUMN + Math.max(LEAST_NAME, nameWidth(names));
  return { kind: 'handout', sheets: blockSheets(notice, paragraphs, { blocks, ems }, context) };
}

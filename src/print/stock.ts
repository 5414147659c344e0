/** The paper as the job uses it. A sheet is always upright; artwork that lies on its side is turned, foot and all. */
import { placed } from '../drawing/draw.ts';
import type { Box, Shape, Size } from '../drawing/shapes.ts';
import { Refusal } from '../options/refusal.ts';
import { type Foot, footFor, type Provenance, type SheetDetails } from './foot.ts';
import type { PrintOptions } from './options.ts';
import { paperLabel, paperSize, printableBox } from './paper.ts';
import type { Rooms } from './part.ts';

const SMALLEST_PRINTABLE = 80;
const SMALLEST_ROOM = 45;

export interface Stock {
  paper: Size;
  printable: Box;
  rooms: Rooms;
  feet: Record<keyof Rooms, Foot>;
  provenance: Provenance;
}

function noRoom({ paper, margin }: PrintOptions): Refusal {
  if (margin === null)
    return new Refusal(`${paperLabel(paper)} paper leaves no room to print on; use larger paper.`, 'paper');
  const cause = `A ${margin} mm margin leaves no room to print on ${paperLabel(paper)} paper`;
  return new Refusal(`${cause}; use a smaller --margin or larger paper.`, 'margin');
}

export function stockFor(options: PrintOptions, provenance: Provenance): Stock {
  const paper = paperSize(options.paper);
  const printable = printableBox(paper, options.margin);
  const { width, height } = printable;
  if (Math.min(width, height) < SMALLEST_PRINTABLE) throw noRoom(options);
  const feet = { upright: footFor(width, provenance), turned: footFor(height, provenance) };
  const rooms = {
    upright: { width, height: height - feet.upright.height },
    turned: { width: height, height: width - feet.turned.height },
  };
  if (Math.min(rooms.upright.height, rooms.turned.height) < SMALLEST_ROOM) throw noRoom(options);
  return { paper, printable, rooms, feet, provenance };
}

/** A whole sheet's shapes, from artwork that is laid out in one of the rooms. */
export function onPaper(stock: Stock, room: keyof Rooms, artwork: readonly Shape[], details: SheetDetails): Shape[] {
  const { x, y, height } = stock.printable;
  const foot = placed(stock.feet[room].draw(details), { y: stock.rooms[room].height });
  const frame = placed([...artwork, foot], room === 'upright' ? { x, y } : { x, y: y + height, rotate: -90 });
  return [{ kind: 'group', shapes: [frame], clip: stock.printable }];
}

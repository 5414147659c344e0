/** The paper as the job uses it. A sheet is always upright; artwork that lies on its side is turned, foot and all. */

import { placed } from '../drawing/draw.ts';
import type { Box, Shape, Size } from '../drawing/shapes.ts';
import { type Refusal, refusal } from '../text/message.ts';
import { type Foot, footFor, type Provenance, type SheetDetails } from './foot.ts';
import type { PrintOptions } from './options.ts';
import { paperLabel, paperSize, printableBox } from './paper.ts';
import type { Areas } from './part.ts';

const SMALLEST_PRINTABLE = 80;
const SMALLEST_ROOM = 45;

export interface SheetFormat {
  paper: Size;
  printable: Box;
  areas: Areas;
  feet: Record<keyof Areas, Foot>;
  provenance: Provenance;
}

function noRoom({ paper, margin }: PrintOptions): Refusal {
  if (margin === null) return refusal('paper-too-small', { paper: paperLabel(paper) }, 'paper');
  return refusal('margin-too-wide', { paper: paperLabel(paper), margin }, 'margin');
}

export function formatFor(options: PrintOptions, provenance: Provenance): SheetFormat {
  const paper = paperSize(options.paper);
  const printable = printableBox(paper, options.margin);
  const { width, height } = printable;
  if (Math.min(width, height) < SMALLEST_PRINTABLE) throw noRoom(options);
  const feet = { upright: footFor(width, provenance), turned: footFor(height, provenance) };
  const areas = {
    upright: { width, height: height - feet.upright.height },
    turned: { width: height, height: width - feet.turned.height },
  };
  if (Math.min(areas.upright.height, areas.turned.height) < SMALLEST_ROOM) throw noRoom(options);
  return { paper, printable, areas, feet, provenance };
}

/** A whole sheet's shapes, from artwork that is laid out in one of the rooms. */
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

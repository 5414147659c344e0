/** The room beside a home corner, where the medium and small pyramids wait under their owner's name. */
import { line, rect } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook, seatName } from '../../../drawing/seats.ts';
import type { Box, Shape } from '../../../drawing/shapes.ts';
import { pt } from '../../../drawing/units.ts';
import { lettering } from '../art/lettering.ts';
import { ghostMarker } from '../art/marker.ts';
import { MEASURES } from '../art/sizes.ts';

const WAITING = ['medium', 'small'] as const;
/** Two lines of the smallest type. */
const CARTOUCHE = 8.6;
const PAD = 1.2;

/** The pyramids' footprints, at true size if the box allows. */
function footprints(seat: number, box: Box): Shape[] {
  const { medium, small } = MEASURES;
  const scale = Math.min(1, box.height / medium.base, (box.width - 3 * PAD) / (medium.base + small.base));
  const gap = (box.width - (medium.base + small.base) * scale) / 3;
  return WAITING.flatMap((size, index) => {
    const side = MEASURES[size].base * scale;
    const x = box.x + gap + index * (medium.base * scale + gap);
    const print = { x, y: box.y + (box.height - side) / 2, width: side, height: side };
    const edge = { stroke: seatLook(seat).colour, strokeWidth: 0.25, dash: [0.1, 0.8], radius: 0.6 };
    return [rect(print, edge), ghostMarker(seat, size, print)];
  });
}

/** A name in an oval with a bar at its end, as a pharaoh's was written. */
function cartouche(seat: number, name: string, box: Box): Shape[] {
  const edge = { stroke: seatLook(seat).colour, strokeWidth: 0.55, saver: 'drop' } as const;
  const x = box.x + box.width;
  const ends = [box.y + 0.4, box.y + box.height - 0.4].map((y) => ({ x, y }));
  const inside = { ...box, x: box.x + 1.8, width: box.width - 4 };
  return [
    rect({ ...box, width: box.width - 0.4 }, { ...edge, fill: WHITE, radius: box.height / 2 }),
    line(ends, { ...edge, strokeWidth: 0.8 }),
    ...lettering(name, inside, { size: pt(13), face: 'display' }),
  ];
}

/** The name is below the footprints, or after them where the box is long and low. */
export function waitingRoom(seat: number, names: readonly string[], box: Box, seeThrough = false): Shape[] {
  const { colour } = seatLook(seat);
  const { x, y, width, height } = inset(box, PAD);
  const low = width > 3 * height;
  const floor = low ? { x, y, width: width * 0.45, height } : { x, y, width, height: height - CARTOUCHE - PAD };
  const plate = low
    ? {
        x: x + floor.width,
        y: y + Math.max(-0.4, (height - CARTOUCHE) / 2 - 2),
        width: width - floor.width,
        height: CARTOUCHE,
      }
    : { x, y: y + height - CARTOUCHE, width, height: CARTOUCHE };
  const edge = { stroke: colour, strokeWidth: 0.25, radius: 2.5 };
  return [
    rect(box, seeThrough ? edge : { ...edge, fill: tint(colour, 0.08) }),
    ...footprints(seat, floor),
    ...cartouche(seat, seatName(seat, names), plate),
  ];
}

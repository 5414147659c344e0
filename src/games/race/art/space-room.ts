/** The room in a space, and the size that it needs to hold its words. */

import { centreOf, inset, type RoundedBox } from '../../../drawing/geometry.ts';
import { textWidth } from '../../../drawing/measure.ts';
import type { Point } from '../../../drawing/shapes.ts';
import { gridStart } from '../../../track/grid.ts';
import { smallestIn } from '../../../track/layout.ts';
import { measuresOf } from '../../../track/measures.ts';
import type { Space } from '../../../track/route.ts';
import type { Race } from '../engine/declaration.ts';
import { holds, type SpaceRoom } from './contents.ts';
import type { SpaceStyle } from './space-style.ts';

/** The sizes that follow from that of a space. */
export interface SpaceMeasures extends Point {
  size: number;
  rim: number;
  /** All that is within the rim. */
  face: RoundedBox;
  /** Our own small type, and the height of the tags that hold it. */
  type: number;
  tag: number;
}

export function measured(
  space: Space,
  isSigned: boolean,
  isFinish: boolean,
  { grid, smallest }: SpaceStyle,
): SpaceMeasures {
  const size = Math.min(space.width, space.height);
  const rim = size * (isFinish ? 0.06 : isSigned && !grid ? 0.04 : 0.026);
  const edge = grid && space.number > 0 ? (isSigned ? 0.6 + rim : 0.3) : rim;
  const face = { ...inset(space, edge), radius: Math.max(0, space.radius - edge) };
  const type = Math.max(smallest, Math.min(size * 0.09, smallest * 1.35));
  return { ...centreOf(space), size, rim, face, type, tag: type * 1.28 };
}

/** The number's tag, in the top left corner of the space's box or else the top right. */
export function tagBox(space: Space, { x, y, size, type, tag }: SpaceMeasures, side: number): RoundedBox {
  const width = Math.max(tag, textWidth(String(space.number), { size: type, face: 'bold' }) + type * 0.5);
  const reach = (half: number): number =>
    space.radius ? Math.min((size / 2 - 0.2) * Math.SQRT1_2, size / 2 - half) : size / 2 - half - 0.5;
  return {
    x: x + side * reach(width / 2) - width / 2,
    y: y - reach(tag / 2) - tag / 2,
    width,
    height: tag,
    radius: tag / 2,
  };
}

export function roomIn(space: Space, measures: SpaceMeasures, isSigned: boolean, style: SpaceStyle): SpaceRoom {
  const { x, y, size, face, tag } = measures;
  const largest = size * (style.crossed ? 0.2 : 0.26);
  const margin = 0.5 + size * 0.012;
  if (space.number === 0) {
    const top = face.y + startBand(measures);
    const below = { ...face, y: top, height: face.y + face.height - top, radius: 0 };
    const widthAt = (at: number): number =>
      face.width - 2 * margin - Math.max(0, at - (face.y + face.height - face.radius));
    return {
      x,
      top: top + margin,
      bottom: face.y + face.height - margin,
      face: below,
      largest: largest * 0.7,
      widthAt,
    };
  }
  const number = tagBox(space, measures, -1);
  const reach = face.width / 2 - margin;
  const widthAt = (at: number): number => {
    const across = space.radius ? Math.sqrt(Math.max(0, reach ** 2 - (at - y) ** 2)) : reach;
    return 2 * (at < number.y + number.height ? Math.min(across, x - number.x - number.width - 0.2) : across);
  };
  const bottom = isSigned ? space.y + space.height - footHeight(measures) - (space.radius ? 0.3 : 0.9) : y + reach;
  return { x, top: space.radius ? y - reach : number.y + tag, bottom, face, largest, widthAt };
}

export const startBand = ({ tag }: SpaceMeasures): number => tag * 1.5;
export const footHeight = ({ tag, size, face }: SpaceMeasures): number =>
  Math.max(tag * (face.radius ? 1.2 : 1), size * 0.17);

const isSigned = (race: Race, number: number): boolean => number === race.length || !!race.does[number]?.length;

export function roomOf(race: Race, space: Space, style: SpaceStyle): SpaceRoom {
  const signed = isSigned(race, space.number);
  return roomIn(space, measured(space, signed, space.number === race.length, style), signed, style);
}

/** A space as it would be on a board whose spaces are `size` wide. */
function spaceAt(race: Race, number: number, size: number, { grid }: SpaceStyle): Space {
  const measures = measuresOf(size, { players: race.players, landmark: false });
  const start = grid ? gridStart(size) : measures.start;
  const side = number === race.length && !grid ? measures.finish : size;
  if (number === 0)
    return { x: 0, y: 0, width: start.along, height: start.across, radius: measures.token / 2, number, at: 0 };
  return { x: 0, y: 0, width: side, height: side, radius: grid ? 0 : side / 2, number, at: 0 };
}

/** The least size of space at which every space holds its words and its picture. */
export function leastSpace(race: Race, style: SpaceStyle): number {
  let size = smallestIn(style.grid ? 'grid' : 'snake');
  for (const [number, contents] of style.contents.entries())
    while (contents && !holds(roomOf(race, spaceAt(race, number, size, style), style), contents, style.smallest))
      size++;
  return size;
}

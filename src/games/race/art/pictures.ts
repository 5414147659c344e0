/** The designer's pictures, ready to be drawn. */
import type { Illustration } from '../../../components/illustration.ts';
import { rect } from '../../../drawing/draw.ts';
import { inset, squareAround } from '../../../drawing/geometry.ts';
import { WHITE } from '../../../drawing/palette.ts';
import { type Pictures, pictureShape } from '../../../drawing/pictures.ts';
import type { Box, Colour, Motif, Shape } from '../../../drawing/shapes.ts';
import type { Run } from '../../../layout/runs.ts';
import { illustrationFor, loadedPicture } from '../../../rulebook/pictures/declared.ts';
import { cellRuns } from '../../../rulebook/typeset/phrases.ts';
import type { TrackArt } from '../../../track/board.ts';
import { askedIn, type Declaration, type DeclaredRow } from '../engine/declaration.ts';

/** How much of its colour a picture behind the board keeps, so that the path and the title read over it. */
const BACKDROP_STRENGTH = 0.3;

/** A picture that cannot be had gives way to its description. */
export function shownRow(row: DeclaredRow, pictures?: Pictures): { picture: Illustration | undefined; says: Run[] } {
  const picture = illustrationFor(row.picture, pictures);
  const runs = cellRuns(picture ? row.says : askedIn(row), pictures);
  return { picture, says: runs.filter((run) => run.text || run.picture) };
}

/** One unit across and centred on the origin, with a photo cut round. */
export function likenessOf(picture: Illustration): Motif {
  const box = squareAround({ x: 0, y: 0 }, picture.isPhoto ? 0.96 : 0.88);
  return { shapes: picture.isPhoto ? picture.draw(box, 'cover', 0.48) : picture.draw(box, 'contain') };
}

/** A photo in a round frame, and anything else as it is. */
function medallion(picture: Illustration, box: Box, stroke: Colour): Shape[] {
  if (!picture.isPhoto) return picture.draw(inset(box, box.width * 0.06), 'contain');
  const within = inset(box, box.width * 0.05);
  return [
    rect(box, { fill: WHITE, stroke, strokeWidth: 0.4, radius: box.width / 2 }),
    ...picture.draw(within, 'cover', within.width / 2),
  ];
}

/** What stands beside the title, and what lies behind the whole board. */
export function boardPictures(
  declaration: Declaration,
  accent: Colour,
  pictures?: Pictures,
): Pick<TrackArt, 'picture' | 'backdrop'> {
  const [beside, behind] = [
    illustrationFor(declaration.picture, pictures),
    loadedPicture(declaration.background, pictures),
  ];
  return {
    picture: beside && ((box) => medallion(beside, box, accent)),
    backdrop:
      behind &&
      ((box) => [{ ...pictureShape(behind, box, { fit: 'cover', strength: BACKDROP_STRENGTH }), saver: 'drop' }]),
  };
}

/** A row's picture and words, ready to be drawn. */
import { centreOf } from '../../../drawing/geometry.ts';
import { textWidth } from '../../../drawing/measure.ts';
import type { Box, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import type { Run } from '../../../layout/runs.ts';
import type { Pictures, TextRun } from '../../../rulebook/page.ts';
import { cellRuns } from '../../../rulebook/typeset/phrases.ts';
import { askedIn, type DeclaredRow } from '../engine/declaration.ts';

export interface ShownPicture {
  /** A photo is cropped to fill its box. Anything else is shown whole, in a box of its own shape. */
  isPhoto: boolean;
  /** Its width over its height. */
  aspect: number;
  draw(box: Box): Shape[];
}

export function shownPicture(run: TextRun | null, _pictures?: Pictures): ShownPicture | undefined {
  if (!run || run.picture) return undefined;
  const draw = (box: Box): Shape[] => [
    label(run.text, centreOf(box), { size: box.width / textWidth(run.text, { size: 1 }) }),
  ];
  return { isPhoto: false, aspect: 1, draw };
}

/** A picture that cannot be had gives way to its description. */
export function shownRow(row: DeclaredRow, pictures?: Pictures): { picture: ShownPicture | undefined; says: Run[] } {
  const picture = shownPicture(row.picture, pictures);
  return {
    picture,
    says: cellRuns(picture ? row.says : askedIn(row), pictures).filter((run) => run.text || run.picture),
  };
}

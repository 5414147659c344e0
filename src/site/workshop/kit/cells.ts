/** What the Design pane shows of an item's cells and columns. */
import { colourNamed } from '../../../drawing/colour-names.ts';
import { illustrationOf } from '../../../rulebook/cells.ts';
import { TOP } from '../../../rulebook/fault.ts';
import { plainText, type TextRun } from '../../../rulebook/page.ts';
import type { Say } from '../../../text/say.ts';
import type { CellRun } from '../words/markdown.ts';
import { type ItemColumn, isOwn, type TextItem } from './kit-text.ts';

/** The picture or the emoji that is all of a cell. */
export function pictureIn(runs: readonly CellRun[]): TextRun | undefined {
  const [first, second] = runs;
  return first?.picture && !second ? { ...first, at: TOP } : illustrationOf(plainText(runs), TOP);
}

export const colourIn = (runs: readonly CellRun[]): string | undefined => colourNamed(plainText(runs));

/** One of the item's own columns goes by its heading. */
export function columnLabel(say: Say, { tables: [table] }: TextItem, column: ItemColumn): string {
  if (!isOwn(column)) return say(`design.kit.use.${column}`);
  const index = table?.columns.indexOf(column) ?? 0;
  return table?.headings[index] || say('design.paste.column', { column: index + 1 });
}

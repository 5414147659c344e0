/** A page that is opened with the files that its items name. A draft is one text, so that a link can hold it all. */
import { readSpreadsheet } from '../../../rulebook/kit/spreadsheet.ts';
import { cellMarkdown } from '../../../rulebook/kit/tables.ts';
import { Refusal } from '../../../text/message.ts';
import { pageTextOf } from '../board/page-text.ts';
import { fileAt, pathOf } from '../pictures.ts';
import { withItemTable } from './item-edits.ts';
import { readingOf } from './pasted.ts';

export interface TableFile {
  name: string;
  text: string;
}

/** The text with each file's rows as a table. An item whose file is missing or faulty is left for the check to tell of. */
export function withRowsCopiedIn(given: string, files: readonly TableFile[]): string {
  const items = pageTextOf(given)?.kit ?? [];
  const paths = items.flatMap(({ from }) => (from ? pathOf(from) : []));
  return items.reduce((text, { from, kind }, index) => {
    const page = pageTextOf(text);
    const item = page?.kit[index];
    if (!from || !item) return text;
    try {
      const { rows, unclosed } = readSpreadsheet(fileAt(pathOf(from), paths, files).text, kind);
      if (unclosed || rows.length === 0) return text;
      const { leftOut } = readingOf(rows, kind);
      const width = Math.max(...rows.map(({ cells }) => cells.length));
      const table = rows
        .filter(({ number }) => !leftOut.includes(number))
        .map(({ cells }) => Array.from({ length: width }, (_, column) => cellMarkdown(cells[column] ?? '')));
      return withItemTable(page, item, table);
    } catch (error) {
      if (error instanceof Refusal) return text;
      throw error;
    }
  }, given);
}

/** An Excel file's cells as its sheets show them: 50%, £2.50 or 007, where the file has 0.5, 2.5 or 7. */
import { convertBinary } from '@borgar/xlsx-convert';
import { format, getFormatFromId, isDateFormat } from 'numfmt';
import { columnNamed } from '../../../components/grid-cells.ts';

/** Old Macs counted days from 1904, and not from 1900. */
const DAYS_TO_1904 = 1462;
/** Excel's own format for a short date, which it shows in the reader's order. It comes to us in the American one. */
const SHORT_DATE = { id: 14, pattern: 'm/d/yy' };

export interface ExcelFile {
  /** A row or a cell that is empty may be missing. */
  sheets: { name: string; lines: string[][] }[];
  /** A cell that shows an error, such as B2, if any does. It is left empty. */
  broken: string | undefined;
}

/** The file leaves the decimal mark to the reader's `locale`, as Excel does. It rejects if the file is damaged. */
export async function readExcel(bytes: Uint8Array, locale: string): Promise<ExcelFile> {
  const book = await convertBinary(new Uint8Array(bytes).buffer, 'book.xlsx');
  const daysLate = book.calculationProperties?.epoch === 1904 ? DAYS_TO_1904 : 0;

  function shown(value: number | boolean, style = 0): string {
    const given = book.styles?.[style]?.numberFormat ?? 'General';
    const pattern = given === SHORT_DATE.pattern ? getFormatFromId(SHORT_DATE.id, locale) : given;
    const isDay = typeof value === 'number' && value >= 1 && isDateFormat(pattern);
    // A format may pad its number, to line a column up.
    return format(pattern, isDay ? value + daysLate : value, { locale }).trim();
  }

  let broken: string | undefined;
  const sheets = book.sheets.map(({ name, cells }) => {
    const lines: string[][] = [];
    for (const [address, { v: value, s: style, t: type }] of Object.entries(cells)) {
      if (type === 'e') broken ??= address;
      if (type === 'e' || value === undefined || value === null) continue;
      const row = Number(address.replace(/\D+/, '')) - 1;
      lines[row] ??= [];
      lines[row][columnNamed(address.replace(/\d+/, ''))] =
        typeof value === 'string' ? value.replace(/\r\n?/g, '\n') : shown(value, style);
    }
    return { name, lines };
  });
  return { sheets, broken };
}

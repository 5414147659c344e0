/** An Excel file's cells as its sheets show them: 50%, £2.50 or 007, where the file has 0.5, 2.5 or 7. */
import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { format, getFormatFromId, isDateFormat, parseValue } from 'numfmt';
import { columnNamed } from '../../../components/grid-cells.ts';

type XmlParent = ReturnType<typeof parseDocument>;
type XmlElement = ReturnType<typeof DomUtils.findAll>[number];

/** Old Macs counted days from 1904, and not from 1900. */
const DAYS_TO_1904 = 1462;

export interface ExcelFile {
  /** A row or a cell that is empty may be missing. */
  sheets: { name: string; lines: string[][] }[];
  /** A cell that shows an error, such as B2, if any does. It is left empty. */
  broken: string | undefined;
}

/** Programs differ in the prefixes that they give to names. */
const unprefixed = (name: string): string => name.replace(/^.*:/, '');

function all(name: string, parent: XmlParent | XmlElement | undefined): XmlElement[] {
  return DomUtils.findAll((element) => unprefixed(element.name) === name, parent?.children ?? []);
}

/** Without any guide to its pronunciation. Excel writes a control character as `_x000D_`. */
function textOf(string: XmlElement): string {
  return DomUtils.textContent(all('t', string).filter(({ parent }) => !(parent as XmlElement).name.endsWith('rPh')))
    .replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

/** Each style's number format. */
function formatsIn(styles: XmlParent | undefined, locale: string): string[] {
  const own = new Map(
    all('numFmt', all('numFmts', styles)[0]).map(({ attribs }) => [attribs.numFmtId, attribs.formatCode]),
  );
  return all('xf', all('cellXfs', styles)[0]).map(
    ({ attribs: { numFmtId = '0' } }) => own.get(numFmtId) ?? getFormatFromId(Number(numFmtId), locale),
  );
}

/** The file leaves the decimal mark and the order of a short date to the reader's `locale`, as Excel does. Throws if it is damaged. */
export function readExcel(bytes: Uint8Array, locale: string): ExcelFile {
  const files = unzipSync(bytes, { filter: ({ name }) => /^xl\/.*\.(xml|rels)$/.test(name) });
  const part = (path: string): XmlParent =>
    parseDocument(strFromU8(files[`xl/${path.replace(/^\/xl\//, '')}`] as Uint8Array), { xmlMode: true });
  const book = part('workbook.xml');
  const links = all('Relationship', part('_rels/workbook.xml.rels')).map(({ attribs }) => attribs);
  const linked = (type: string): XmlParent | undefined => {
    const target = links.find(({ Type }) => Type?.endsWith(`/${type}`))?.Target;
    return target ? part(target) : undefined;
  };
  const strings = all('si', linked('sharedStrings')).map(textOf);
  const formats = formatsIn(linked('styles'), locale);
  const isFrom1904 = /^(1|true)$/.test(all('workbookPr', book)[0]?.attribs.date1904 ?? '');

  function shown(cell: XmlElement): string {
    const { t: type = 'n', s: style = 0 } = cell.attribs;
    const stored = DomUtils.textContent(all('v', cell));
    const pattern = formats[Number(style)] ?? 'General';
    if (type === 'inlineStr') return textOf(cell);
    if (stored === '' || type === 'e') return '';
    if (type === 's') return strings[Number(stored)] ?? '';
    if (type === 'str') return stored;
    if (type === 'b') return format('General', stored === '1', { locale });
    if (type === 'd')
      return format(pattern, parseValue(stored.replace('T', ' ').replace('Z', ''))?.value ?? stored, { locale });
    const isShifted = isFrom1904 && isDateFormat(pattern) && Number(stored) >= 1;
    // A format may pad its number, to line a column up.
    return format(pattern, Number(stored) + (isShifted ? DAYS_TO_1904 : 0), { locale }).trim();
  }

  let broken: string | undefined;
  const sheets = all('sheet', book).map(({ attribs }) => {
    const id = Object.entries(attribs).find(([name]) => name.endsWith(':id'))?.[1];
    const lines: string[][] = [];
    let row = -1;
    for (const line of all('row', part(links.find(({ Id }) => Id === id)?.Target ?? ''))) {
      // A row or a cell that has no address follows the one before.
      row = line.attribs.r ? Number(line.attribs.r) - 1 : row + 1;
      let column = -1;
      const cells: string[] = [];
      for (const cell of all('c', line)) {
        column = cell.attribs.r ? columnNamed(cell.attribs.r.replace(/\d+$/, '')) : column + 1;
        cells[column] = shown(cell);
        if (cell.attribs.t === 'e') broken ??= cell.attribs.r;
      }
      lines[row] = cells;
    }
    return { name: attribs.name ?? '', lines };
  });
  return { sheets, broken };
}

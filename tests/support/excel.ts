/** A small Excel file, with a sheet for each table. A cell may be `[number, format]`, where a format is a pattern or a built-in one's id. */
import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellOf(value, name, formats) {
  if (Array.isArray(value)) return `<c r="${name}" s="${formats.push(value[1]) - 1}"><v>${value[0]}</v></c>`;
  if (typeof value === 'number') return `<c r="${name}"><v>${value}</v></c>`;
  if (value.startsWith('#')) return `<c r="${name}" t="e"><v>${value}</v></c>`;
  const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return text && `<c r="${name}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

function sheetOf(rows, formats) {
  const cellsOf = (cells, row) =>
    cells.map((value, column) => cellOf(value, String.fromCharCode(65 + column) + row, formats));
  const all = rows.map((cells, index) => `<row r="${index + 1}">${cellsOf(cells, index + 1).join('')}</row>`);
  return `<worksheet ${MAIN}><sheetData>${all.join('')}</sheetData></worksheet>`;
}

function stylesOf(formats) {
  const idOf = (format, style) => (typeof format === 'number' ? format : 164 + style);
  const own = formats.map((format, style) =>
    typeof format === 'number' ? '' : `<numFmt numFmtId="${idOf(format, style)}" formatCode='${format}'/>`,
  );
  const styles = formats.map((format, style) => `<xf numFmtId="${idOf(format, style)}"/>`);
  return `<styleSheet ${MAIN}><numFmts>${own.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`;
}

export function excelFile(tables) {
  const formats = [0];
  const names = Object.keys(tables);
  const sheets = names.map((name, id) => `<sheet name="${name}" sheetId="${id + 1}" r:id="r${id}"/>`);
  const links = names.map((_, id) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="s${id}.xml"/>`);
  links.push(`<Relationship Id="styles" Type="${RELATIONS}/styles" Target="/xl/styles.xml"/>`);
  const book = `<Relationship Id="book" Type="${RELATIONS}/officeDocument" Target="xl/workbook.xml"/>`;
  const files = [
    ['_rels/.rels', `<Relationships>${book}</Relationships>`],
    ['xl/workbook.xml', `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${sheets.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...names.map((name, id) => [`xl/s${id}.xml`, sheetOf(tables[name], formats)]),
    ['xl/styles.xml', stylesOf(formats)],
  ];
  return zipSync(Object.fromEntries(files.map(([name, xml]) => [name, strToU8(xml)])));
}

/** A small Excel file, with a sheet for each table. */
import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellOf(value, name) {
  if (typeof value === 'number') return `<c r="${name}"><v>${value}</v></c>`;
  if (value.startsWith('#')) return `<c r="${name}" t="e"><v>${value}</v></c>`;
  const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return text && `<c r="${name}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

function sheetOf(rows) {
  const cellsOf = (cells, row) => cells.map((value, column) => cellOf(value, String.fromCharCode(65 + column) + row));
  const all = rows.map((cells, index) => `<row r="${index + 1}">${cellsOf(cells, index + 1).join('')}</row>`);
  return `<worksheet ${MAIN}><sheetData>${all.join('')}</sheetData></worksheet>`;
}

export function excelFile(tables) {
  const names = Object.keys(tables);
  const sheets = names.map((name, id) => `<sheet name="${name}" sheetId="${id + 1}" r:id="r${id}"/>`);
  const links = names.map((_, id) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="s${id}.xml"/>`);
  const files = [
    ['xl/workbook.xml', `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${sheets.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...names.map((name, id) => [`xl/s${id}.xml`, sheetOf(tables[name])]),
  ];
  return zipSync(Object.fromEntries(files.map(([name, xml]) => [name, strToU8(xml)])));
}

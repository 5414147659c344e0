/** A list of people's names, as it is typed, or pasted from a register, a spreadsheet or a message. */

const SEPARATORS = ',;\t，、';
/** What follows a name after a comma, and is nobody by itself. */
const SUFFIX = '[JS]r\\.?';
const CELL_END = ` *(?=$|[${SEPARATORS}])`;
/** A cell in double quotes, which may hold separators, or else a plain one. */
const CELL = new RegExp(
  `[${SEPARATORS}](?: *"((?:[^"]|"")*)"${CELL_END}|([^${SEPARATORS}]*(?:, *${SUFFIX}${CELL_END})?))`,
  'g',
);
/** "1.", "2)", "#3", "4 -" or a bullet, before a name. */
const MARKER = /^(?:\(?\d{1,3}(?:[.):]+(?!\d)| [-–])|#\d{1,3} |[-–*] |[•◦▪·])\s*(?=\S)/u;
/** What a spreadsheet has beside a name: a row's number, a date, a mark or an address. */
const NO_NAME = /^[\d\s.,:/()#-]*$|\S@\S/;
/** A column's heading, in any of our languages, or a line that introduces the list. */
const HEADING =
  /^(?:(?:first|last|full|given|family|pupil|student|player)[ _]?)?names?$|^(?:(?:fore|sur)name|pupil|student|player|nombre|apellido|alumno|(?:vor|nach)name|namen|schüler|(?:pré)?nom|élève|imię|nazwisko|imię i nazwisko|uczeń)s?$|:$/iu;
/** Fewer lines than this may be a short list that was broken anywhere. */
const FEWEST_ROWS = 3;
/** A longer list is written a name to a line. */
const MOST_ON_A_LINE = 8;

/** Accents joined to their letters, and without the invisible marks and odd spaces that come with pasted text. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200c\u200e\u200f\u2060\ufeff]|\ufe0e|\u200d(?!\p{Extended_Pictographic})/gu, '')
    .replace(/\s+/g, ' ')
    .normalize('NFC')
    .trim();
}

function cellsOf(line: string): string[] {
  // With a separator put first, an empty first cell is matched like any other.
  return [...`,${line}`.matchAll(CELL)].map(([, quoted, plain]) => tidy(quoted?.replaceAll('""', '"') ?? plain ?? ''));
}

/** Bare numbers are taken off only where they count the list, since "7 Wonders" may be a team. */
function unnumbered(names: readonly string[]): string[] {
  const isCounted = names.length > 1 && names.every((name, index) => name.startsWith(`${index + 1} `));
  return names.map((name) => name.replace(isCounted ? /^\d+ (?:[-–] )?/ : MARKER, ''));
}

function namesOnLines(lines: readonly string[]): string[] {
  const all = lines.map((line) => ({ line, cells: cellsOf(line).filter(Boolean) }));
  const first = all.findIndex(({ cells }) => !cells.some((cell) => HEADING.test(cell)));
  const rows = all.slice(Math.max(0, first)).map(({ line, cells }) => {
    const words = cells.filter((cell) => !NO_NAME.test(cell));
    return { line, cells: words.length > 0 ? words : cells };
  });
  const mostHave = (count: number): boolean =>
    rows.filter(({ cells }) => cells.length === count).length > rows.length / 2;
  const runsOn = rows.some(({ line }) => SEPARATORS.includes(line.trim().slice(-1)));
  // A register has a surname and a first name on most of its lines, or one whole name, and never more than two cells.
  const isRegister =
    (rows.length >= FEWEST_ROWS || first > 0) &&
    (mostHave(2) || (mostHave(1) && !runsOn)) &&
    rows.every(({ cells }) => cells.length < 3);
  const isMarked = rows.every(
    ({ cells }) => cells.length > 0 && cells.findLastIndex((cell) => MARKER.test(cell)) === 0,
  );
  return rows.flatMap(({ line, cells }) => {
    if (line.includes('\t')) return cells.length > 0 ? cells.join(' ') : [];
    const isOne = (isRegister || isMarked) && !cells.slice(1).some((cell) => MARKER.test(cell));
    return isOne && cells.length > 0 ? cells.join(', ') : cells;
  });
}

/** On one line, a blank between two names leaves that seat unnamed. No other blank means anything. */
export function namesIn(text: string): string[] {
  const lines = text.split(/[\r\n\u2028]/).filter(tidy);
  const names = unnumbered(lines.length > 1 ? namesOnLines(lines) : cellsOf(lines[0] ?? ''));
  return names.slice(0, names.findLastIndex(Boolean) + 1);
}

/** The text that reads back as these names. */
export function namesText(names: readonly string[]): string {
  const needsQuotes = new RegExp(`^"|^${SUFFIX}$|[${SEPARATORS}]`);
  const cells = names.map((name) => (needsQuotes.test(name) ? `"${name.replaceAll('"', '""')}"` : name));
  return cells.join(names.length > MOST_ON_A_LINE && names.every(Boolean) ? '\n' : ',');
}

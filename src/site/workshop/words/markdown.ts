/** Marked words as the Markdown of a table's cell. */
import { blocksOf, haveSameStyle, type TextRun } from '../../../rulebook/page.ts';
import { parsePage } from '../../../rulebook/parse/index.ts';

/** A run that is on its way into a page, and so has no place in one yet. */
export type CellRun = Omit<TextRun, 'at'>;

/** A cell's words. Nothing in a string is markup. */
export type CellWords = string | readonly CellRun[];

interface Spelling {
  /** Whether the marks that have signs of their own, such as **bold**, use them in place of tags. */
  signs: boolean;
  escaped: boolean;
}

/** From the innermost mark outwards. */
const MARKS: readonly { isOn(run: CellRun): unknown; tag: string; sign?: string }[] = [
  { isOn: ({ code }) => code, tag: 'code' },
  { isOn: ({ script }) => script === 'sup', tag: 'sup' },
  { isOn: ({ script }) => script === 'sub', tag: 'sub' },
  { isOn: ({ marked }) => marked, tag: 'mark' },
  { isOn: ({ underlined }) => underlined, tag: 'u' },
  { isOn: ({ struck }) => struck, tag: 's', sign: '~~' },
  { isOn: ({ italic }) => italic, tag: 'i', sign: '*' },
  { isOn: ({ bold }) => bold, tag: 'b', sign: '**' },
];
const MARKUP = /[\\`*_~=[\]<&|{$%:^]/g;
/** These would be read together with the rest of the page, as a comment, a cell's end, a footnote or a link's label. */
const REACHES_OUT = /%%|(?<!\\)\||\[\^|\]\[|(?<!\\)\]$/;

const isSpace = ({ text, picture }: CellRun): boolean => !picture && text === ' ';
const isBreak = ({ text, picture }: CellRun): boolean => !picture && text === '\n';

/** As they print: with single spaces, none at either end of a line, no links, and one run for each change of style. */
export function tidied(given: CellWords): CellRun[] {
  const runs: readonly CellRun[] = typeof given === 'string' ? [{ text: given }] : given;
  const kept: CellRun[] = [];
  const pieces = runs.flatMap(({ href: _, ...run }): CellRun[] => {
    if (run.picture) return [run];
    const words = run.text.normalize('NFC').replace(/(?!\n)[\s\p{Cc}]/gu, ' ');
    return (words.match(/[ \n]|[^ \n]+/g) ?? []).map((text) => (text === '\n' ? { text } : { ...run, text }));
  });
  for (const piece of pieces) {
    const last = kept.at(-1);
    if (isSpace(piece) && (!last || isSpace(last) || isBreak(last))) continue;
    if (isBreak(piece) && last && isSpace(last)) kept.pop();
    if (last || !isBreak(piece)) kept.push(piece);
  }
  return joined(kept.slice(0, kept.findLastIndex((piece) => !isSpace(piece) && !isBreak(piece)) + 1));
}

/** With neighbours of one style as one run. */
export function joined(pieces: readonly CellRun[]): CellRun[] {
  const runs: CellRun[] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    if (last && !last.picture && haveSameStyle(last, piece)) last.text += piece.text;
    else runs.push({ ...piece });
  }
  return runs;
}

function spelt(cell: CellWords, { signs, escaped }: Spelling): string {
  const spellRun = (run: CellRun): string => {
    const words = (escaped ? run.text.replace(MARKUP, '\\$&') : run.text).replaceAll('\n', '<br>');
    const inside = run.picture ? `![${words}](<${run.picture.src.replace(/[<>|\\]/g, '\\$&')}>)` : words;
    return MARKS.filter(({ isOn }) => isOn(run)).reduce(
      (inner, { tag, sign }) => (signs && sign ? `${sign}${inner}${sign}` : `<${tag}>${inner}</${tag}>`),
      inside,
    );
  };
  return tidied(cell).map(spellRun).join('');
}

/** The spelling that is always read back as it was meant. Two cells print alike if they have the same. */
export function exactMarkdown(cell: CellWords = ''): string {
  return spelt(cell, { signs: false, escaped: true });
}

function readsAs(markdown: string, exact: string): boolean {
  const { page, faults } = parsePage(`| a |\n|---|\n| ${markdown} |`);
  const [table] = blocksOf(page);
  const read = table?.type === 'table' && exactMarkdown(table.rows[0]?.cells[0] ?? []);
  return read === exact && faults.length === 0 && !REACHES_OUT.test(markdown);
}

/** The spelling that is easiest to read in the Text pane, of those that mean the same. */
export function plainestMarkdown(cell: CellWords): string {
  const exact = exactMarkdown(cell);
  const plainer = [false, true].map((escaped) => spelt(cell, { signs: true, escaped }));
  return plainer.find((each) => each === exact || readsAs(each, exact)) ?? exact;
}

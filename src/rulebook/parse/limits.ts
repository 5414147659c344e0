import { refusal } from '../../text/message.ts';

export const PAGE_BYTES = 1024 * 1024;

// Markdown and YAML parsers take time that grows with the square of these, so each is counted before parsing.
const DEPTH = 12;
const INDENT = 80;
const LINES = 50_000;
const LINES_IN_PASSAGE = 500;
const MARKS_IN_PASSAGE = 1000;
const MARKS_IN_PAGE = 20_000;
/** A passage's marks times its length, summed over the page. Each of our own pages comes to under 100,000. */
const EFFORT = 10_000_000;
const OPENERS = 5000;
const COLUMNS = 20;
const FRONT_LENGTH = 10_000;

const OPENER = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)]|\[\^[^\]]{0,999}\]:)(?=[ \t]))/y;
const RULE = /^ {0,3}([-*_])(?:[ \t]*\1){2,200}[ \t]*$/;
const HEADING = /^ {0,3}(#{1,6}\s|[=-]+$)/;
const MARK = /[[\]*_~`<&!\\]/g;
const NEW_PASSAGE = /^[ \t]*$|^[-+*] +\S/;

/** How many list items, quotations and headings a line opens. */
function openersIn(text: string, line: number): number {
  if (RULE.test(text)) return 1;
  OPENER.lastIndex = 0;
  let depth = 0;
  while (depth <= DEPTH && OPENER.test(text)) depth += 1;
  const indent = /^[ \t>]*(?=[^ \t>])/.exec(text.slice(0, 10 * INDENT) + (text.trim() ? '.' : ''))?.[0] ?? '';
  if (depth > DEPTH || indent.replaceAll('\t', '    ').length > INDENT) {
    throw refusal('page-too-deep', { line, most: DEPTH });
  }
  return depth + Number(HEADING.test(text));
}

/** Refuses a text that no rules page resembles, and that would keep the parser busy for minutes. */
export function checkLimits(lines: readonly string[]): void {
  if (lines.length > LINES) throw refusal('page-too-long', { line: LINES + 1, most: LINES });
  let passage = { marks: 0, length: 0, lines: 0 };
  let spent = 0;
  let openers = 0;
  let marksInPage = 0;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    openers += openersIn(text, line);
    if (openers > OPENERS) throw refusal('page-too-many-blocks', { line, most: OPENERS });
    if (text.split('|', COLUMNS + 3).length > COLUMNS + 2) {
      throw refusal('table-too-wide', { line, most: COLUMNS });
    }
    if (NEW_PASSAGE.test(text)) {
      spent += passage.marks * passage.length;
      passage = { marks: 0, length: 0, lines: 0 };
    }
    const marks = text.length - text.replace(MARK, '').length;
    passage = { marks: passage.marks + marks, length: passage.length + text.length, lines: passage.lines + 1 };
    marksInPage += marks;
    if (passage.marks > MARKS_IN_PASSAGE || spent + passage.marks * passage.length > EFFORT) {
      throw refusal('passage-too-thick', { line });
    }
    if (passage.lines > LINES_IN_PASSAGE) {
      throw refusal('passage-too-long', { line, most: LINES_IN_PASSAGE });
    }
    if (marksInPage > MARKS_IN_PAGE) {
      throw refusal('page-too-many-marks', { line, most: MARKS_IN_PAGE });
    }
  }
}

export function checkFrontLimits(yaml: string, line: number): void {
  if (yaml.length > FRONT_LENGTH) {
    throw refusal('front-too-long', { line, most: FRONT_LENGTH });
  }
  if (yaml.replace(/[^[{]/g, '').length > 50 || /(?:[-?:] +){12}/.test(yaml)) {
    throw refusal('front-too-deep', { line });
  }
}

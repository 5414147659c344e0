import { Refusal } from '../text/message.ts';
import { counted } from '../text/wording.ts';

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

function refuse(line: number, problem: string): never {
  throw new Refusal(`line ${line} ${problem}.`);
}

/** How many list items, quotations and headings a line opens. */
function openersIn(text: string, line: number): number {
  if (RULE.test(text)) return 1;
  OPENER.lastIndex = 0;
  let depth = 0;
  while (depth <= DEPTH && OPENER.test(text)) depth += 1;
  const indent = /^[ \t>]*(?=[^ \t>])/.exec(text.slice(0, 10 * INDENT) + (text.trim() ? '.' : ''))?.[0] ?? '';
  if (depth > DEPTH || indent.replaceAll('\t', '    ').length > INDENT) {
    refuse(line, `is nested too deeply (the limit is ${DEPTH} levels); flatten its lists and quotations`);
  }
  return depth + Number(HEADING.test(text));
}

/** Refuses a text that no rules page resembles, and that would keep the parser busy for minutes. */
export function checkLimits(lines: readonly string[]): void {
  if (lines.length > LINES) refuse(LINES + 1, `is past the limit of ${counted(LINES, 'line')}; split the page`);
  let passage = { marks: 0, length: 0, lines: 0 };
  let spent = 0;
  let openers = 0;
  let marksInPage = 0;
  for (const [index, text] of lines.entries()) {
    openers += openersIn(text, index + 1);
    if (openers > OPENERS)
      refuse(index + 1, `takes the page past ${counted(OPENERS, 'heading')}, list items and quoted lines; split it`);
    if (text.split('|', COLUMNS + 3).length > COLUMNS + 2) {
      refuse(index + 1, `has over ${COLUMNS} table columns; split the table`);
    }
    if (NEW_PASSAGE.test(text)) {
      spent += passage.marks * passage.length;
      passage = { marks: 0, length: 0, lines: 0 };
    }
    const marks = text.length - text.replace(MARK, '').length;
    passage = { marks: passage.marks + marks, length: passage.length + text.length, lines: passage.lines + 1 };
    marksInPage += marks;
    if (passage.marks > MARKS_IN_PASSAGE || spent + passage.marks * passage.length > EFFORT) {
      refuse(index + 1, 'is in a passage too thick with marks such as [ and * to read; break it up with blank lines');
    }
    if (passage.lines > LINES_IN_PASSAGE) {
      refuse(index + 1, `follows ${counted(LINES_IN_PASSAGE, 'line')} with no blank line; break the passage up`);
    }
    if (marksInPage > MARKS_IN_PAGE) {
      refuse(index + 1, `takes the page past ${counted(MARKS_IN_PAGE, 'mark')} such as [ and *; split the page`);
    }
  }
}

export function checkFrontLimits(yaml: string, line: number): void {
  if (yaml.length > FRONT_LENGTH) {
    refuse(line, `begins front matter of over ${counted(FRONT_LENGTH, 'character')}; move the prose below it`);
  }
  if (yaml.replace(/[^[{]/g, '').length > 50 || /(?:[-?:] +){12}/.test(yaml)) {
    refuse(line, 'begins front matter that is nested too deeply; it needs only text and one list');
  }
}

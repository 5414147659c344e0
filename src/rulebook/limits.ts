import { counted, Refusal } from '../options/refusal.ts';

export const PAGE_BYTES = 1024 * 1024;

// Markdown and YAML parsers take time that grows with the square of these, so each is counted before parsing.
const DEPTH = 12;
const INDENT = 80;
const LINES = 20_000;
const MARKS_IN_PASSAGE = 1000;
const MARKS_IN_PAGE = 20_000;
const FRONT_LENGTH = 10_000;

const OPENER = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)]|\[\^[^\]]{0,999}\]:)(?=[ \t]))/y;
const RULE = /^ {0,3}([-*_])(?:[ \t]*\1){2,200}[ \t]*$/;
const MARK = /[[\]*_~`<&\\|@]/g;

function refuse(line: number, problem: string): never {
  throw new Refusal(`line ${line} ${problem}.`);
}

function checkNesting(text: string, line: number): void {
  OPENER.lastIndex = 0;
  let depth = 0;
  while (depth <= DEPTH && OPENER.test(text)) depth += 1;
  const indent = /^[ \t>]*(?=[^ \t>])/.exec(text.slice(0, 10 * INDENT) + (text.trim() ? '.' : ''))?.[0] ?? '';
  if (depth > DEPTH || indent.replaceAll('\t', '    ').length > INDENT) {
    refuse(line, `is nested too deeply (the limit is ${DEPTH} levels); flatten its lists and quotations`);
  }
}

/** Refuses a text that no rules page resembles, and that would keep the parser busy for minutes. */
export function checkLimits(lines: readonly string[]): void {
  if (lines.length > LINES) refuse(LINES + 1, `is past the limit of ${counted(LINES, 'line')}; split the page`);
  let inPassage = 0;
  let inPage = 0;
  lines.forEach((text, index) => {
    if (RULE.test(text)) return;
    checkNesting(text, index + 1);
    const marks = text.length - text.replace(MARK, '').length;
    inPassage = text.trim() === '' ? 0 : inPassage + marks;
    inPage += marks;
    if (inPassage > MARKS_IN_PASSAGE) {
      const limit = counted(MARKS_IN_PASSAGE, 'Markdown mark');
      refuse(index + 1, `takes its passage past ${limit} (such as [, * and |); break it up with blank lines`);
    }
    if (inPage > MARKS_IN_PAGE) {
      refuse(
        index + 1,
        `takes the page past ${counted(MARKS_IN_PAGE, 'Markdown mark')} (such as [, * and |); split it`,
      );
    }
  });
}

export function checkFrontLimits(yaml: string, line: number): void {
  if (yaml.length > FRONT_LENGTH) {
    refuse(line, `begins front matter of over ${counted(FRONT_LENGTH, 'character')}; move the prose below it`);
  }
  if (yaml.replace(/[^[{]/g, '').length > 50 || /(?:[-?:] +){12}/.test(yaml)) {
    refuse(line, 'begins front matter that is nested too deeply; it needs only text and one list');
  }
}

/** The marks that words may have. Lists show them too, and need not fetch the box's editor. */
import type { CellRun } from './markdown.ts';

export const WORD_MARKS = {
  bold: { bold: true },
  italic: { italic: true },
  underlined: { underlined: true },
  struck: { struck: true },
  raised: { script: 'sup' },
  lowered: { script: 'sub' },
} as const;

export type WordMark = keyof typeof WORD_MARKS;

export function has(run: CellRun, mark: WordMark): boolean {
  return Object.entries(WORD_MARKS[mark]).every(([key, value]) => run[key as keyof CellRun] === value);
}

/** As the classes that show them. */
export function marksOf(run: CellRun): string {
  return (Object.keys(WORD_MARKS) as WordMark[]).filter((mark) => has(run, mark)).join(' ');
}

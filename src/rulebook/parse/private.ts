/** A page without its author's private comments, for sending to others. */
import { parsePage } from './index.ts';
import { conditionOf } from './inline.ts';
import { blockTokens, withoutComments } from './markdown.ts';
import { frontOf } from './source.ts';

/** How each kind of comment opens and closes: HTML's, a link definition that leads nowhere, and YAML's. */
const KINDS = [
  { opening: /<!--/g, closing: /-->/g, emptied: '<!-- -->' },
  { opening: /^[ >]*\[[^\]\n]*\]:\s*(?:#|<>)\s+["'(]/gm, closing: /(?<=["')])[ \t]*$/gm, emptied: '' },
  { opening: /(?<=^|\s)#/gm, closing: /$/gm, emptied: '', isYaml: true },
];

interface Comment {
  from: number;
  /** Where its words begin. */
  inside: number;
  to: number;
  /** What does its work of keeping two blocks apart. */
  emptied: string;
}

/** All that a reader can be shown of a text, whatever lines it stands on. */
function readingOf(text: string): string {
  const { page, race, kit } = parsePage(text);
  return JSON.stringify([page, race, kit], (key, value) => (key === 'at' ? undefined : value));
}

function isInstruction(comment: string): boolean {
  const node = { tag: '#comment', attributes: { text: comment }, at: { line: 1, column: 1 }, children: [] };
  return !!conditionOf([node]).when || blockTokens(comment, {})[0]?.type === 'page_break';
}

/** Whatever is written as a comment, though it may stand in code. */
function candidatesIn(text: string): Comment[] {
  const frontEnd = frontOf(text)?.end ?? 0;
  const found = KINDS.flatMap(({ opening, closing, emptied, isYaml }) => {
    let end: RegExpExecArray | null | undefined;
    return [...text.matchAll(opening)].flatMap(({ index: from, 0: opener }): Comment[] => {
      if (from < frontEnd !== !!isYaml || end === null) return [];
      const inside = from + opener.length;
      closing.lastIndex = inside;
      if (!end || end.index < inside) end = closing.exec(text);
      return end ? [{ from, inside, to: end.index + end[0].length, emptied }] : [];
    });
  });
  return found.sort((a, b) => a.from - b.from);
}

/** The parser decides: each candidate is marked, and those whose marks do not reach the page are the comments. */
function commentsIn(text: string): Comment[] {
  const candidates = candidatesIn(text).filter(
    ({ from, to }) => to - from > 200 || !isInstruction(text.slice(from, to)),
  );
  const pieces = candidates.map(
    ({ inside }, index) => `${text.slice(candidates[index - 1]?.inside ?? 0, inside)}\uE000${index}\uE001`,
  );
  const marked = pieces.join('') + text.slice(candidates.at(-1)?.inside ?? 0);
  const shown = new Set(Array.from(readingOf(marked).matchAll(/\uE000(\d+)\uE001/g), ([, index]) => Number(index)));
  const comments: Comment[] = [];
  for (const [index, candidate] of candidates.entries())
    if (!shown.has(index) && candidate.from >= (comments.at(-1)?.to ?? 0)) comments.push(candidate);
  return comments;
}

function replaced(text: string, comments: readonly Comment[], standIn: (comment: Comment) => string): string {
  const pieces = comments.map((each, index) => text.slice(comments[index - 1]?.to ?? 0, each.from) + standIn(each));
  return pieces.join('') + text.slice(comments.at(-1)?.to ?? 0);
}

/** Conditions and page breaks stay, and so does a comment that is shown as code. Throws a Refusal as the parser does. */
export function withoutPrivateComments(saved: string): string {
  const text = withoutComments(saved);
  const comments = commentsIn(text);
  const bare = replaced(text, comments, () => '');
  // Where the page would not read just the same, as when a comment is all that parts two lists, they are only emptied.
  return readingOf(bare) === readingOf(text) ? bare : replaced(text, comments, ({ emptied }) => emptied);
}

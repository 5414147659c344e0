/** The Text pane's buttons: Markdown for those who have never written any. */
import { EditorSelection } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { frontOf } from '../../rulebook/parse/source.ts';

const LINE_MARK = /^(#{1,6} |[-*+] |\d+[.)] )?/;

/** Where the prose begins. Markdown means nothing in the front matter. */
function proseStart({ state: { doc } }: EditorView): number {
  return frontOf(doc.sliceString(0, 20_000))?.end ?? 0;
}

/** With the cursor in the front matter, it is moved to a new paragraph at the end. */
function leaveFrontMatter(view: EditorView): void {
  const { doc, selection } = view.state;
  const start = proseStart(view);
  if (start > 0 && selection.main.from <= start)
    view.dispatch({ changes: { from: doc.length, insert: '\n' }, selection: { anchor: doc.length + 1 } });
}

/** Puts a mark such as "## " before each chosen line, or takes it away if they all have it. */
export function toggleLineMark(view: EditorView, mark: string): void {
  leaveFrontMatter(view);
  const { doc, selection } = view.state;
  const [first, last] = [doc.lineAt(selection.main.from).number, doc.lineAt(selection.main.to).number];
  const lines = Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index));
  const insert = lines.every(({ text }) => text.startsWith(mark)) ? '' : mark;
  const changes = view.state.changes(
    lines
      .filter(({ text }) => text || lines.length === 1)
      .map(({ from, text }) => ({ from, to: from + (LINE_MARK.exec(text)?.[0].length ?? 0), insert })),
  );
  view.dispatch({ changes, selection: selection.map(changes, 1), scrollIntoView: true });
  view.focus();
}

/** Makes the chosen words bold, or the word at the cursor; or plain again. */
export function toggleBold(view: EditorView): void {
  leaveFrontMatter(view);
  const { state } = view;
  const { main } = state.selection;
  const range = (main.empty && state.wordAt(main.head)) || main;
  const words = state.sliceDoc(range.from, range.to);
  // A mark with a space inside it is not read as one.
  const from = range.from + words.length - words.trimStart().length;
  const to = from + words.trim().length;
  const isBold = state.sliceDoc(Math.max(0, from - 2), from) === '**' && state.sliceDoc(to, to + 2) === '**';
  const changes = isBold
    ? [
        { from: from - 2, to: from },
        { from: to, to: to + 2 },
      ]
    : [from, to].map((at) => ({ from: at, insert: '**' }));
  const shift = isBold ? -2 : 2;
  view.dispatch({ changes, selection: EditorSelection.range(from + shift, to + shift), scrollIntoView: true });
  view.focus();
}

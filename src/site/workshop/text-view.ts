/** A draft's text in CodeMirror, which is fetched only for the Text pane. */
import { defaultKeymap } from '@codemirror/commands';
import { insertNewlineContinueMarkup, markdownLanguage } from '@codemirror/lang-markdown';
import { yamlFrontmatter } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { type Text, Transaction } from '@codemirror/state';
import { activateHover, EditorView, keymap, lineNumbers, type ViewUpdate } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Fault } from '../../rulebook/fault.ts';
import type { Place } from '../../rulebook/page.ts';
import type { Say } from '../../text/say.ts';
import type { DraftText } from './text.ts';
import { differenceOf } from './versions.ts';

/** Of a fault's passage, about so many characters are underlined. */
const UNDERLINED = 40;
const MOST_UNDERLINES = 500;

const LOOK = HighlightStyle.define([
  { tag: tags.heading, color: 'var(--heading)', fontWeight: '700' },
  { tag: tags.strong, fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: [tags.propertyName, tags.link, tags.url], color: 'var(--accent)' },
  { tag: [tags.comment, tags.processingInstruction, tags.meta, tags.separator], color: 'var(--muted)' },
]);

function offsetOf(doc: Text, { line, column }: Place): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return Math.min(from + column - 1, to);
}

/** A fault has only a beginning. It is underlined to the end of its cell or line, or of its first few words. */
function diagnosticOf(say: Say, doc: Text, { severity, message, fix, ...place }: Fault): Diagnostic {
  const from = offsetOf(doc, place);
  const rest = doc.sliceString(from, Math.min(doc.lineAt(from).to, from + 2 * UNDERLINED));
  const [words = ''] = new RegExp(`^\\|?[^|]{0,${UNDERLINED}}[^|\\s]*`).exec(rest) ?? [];
  return { from, to: from + words.trimEnd().length, severity, message: `${say(message)}\n${say(fix)}` };
}

/** There, spellcheck also turns -- into a dash and straight quotes into curly ones. Only iOS has this property. */
const isIos = (): boolean => CSS.supports('-webkit-touch-callout', 'none');

/** What is typed in the view goes to `source`. */
export function createView(source: DraftText, say: Say): EditorView {
  /** Typing is undone a run at a time, and a run ends when the cursor is moved. */
  let run = 0;
  function onUpdate({ docChanged, selectionSet, state, transactions }: ViewUpdate): void {
    source.cursor.value = state.selection.main.head;
    if (selectionSet && !docChanged) run++;
    if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
    const isTyping = transactions.every((each) => each.isUserEvent('input.type') || each.isUserEvent('delete'));
    source.replace(state.doc.toString(), isTyping ? `typing ${run}` : undefined);
  }

  const doc = source.text.peek();
  return new EditorView({
    doc,
    selection: { anchor: Math.min(source.cursor.peek(), doc.length) },
    extensions: [
      keymap.of([{ key: 'Enter', run: insertNewlineContinueMarkup }, ...defaultKeymap, ...lintKeymap]),
      yamlFrontmatter({ content: markdownLanguage }),
      syntaxHighlighting(LOOK),
      lineNumbers(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': say('workshop.text.label'), spellcheck: String(!isIos()) }),
      EditorView.updateListener.of(onUpdate),
      EditorView.domEventHandlers({
        // A finger cannot hover over an underline.
        click: (_, pressed) => void activateHover(pressed, pressed.state.selection.main.head, 1),
        // From the browser's own menu, or a shake of the phone.
        beforeinput({ inputType }) {
          if (inputType === 'historyUndo') source.undo();
          if (inputType === 'historyRedo') source.redo();
          return inputType.startsWith('history');
        },
      }),
    ],
  });
}

/** Shows a change that was made elsewhere, such as by Undo. */
export function follow(view: EditorView, text: string): void {
  const shown = view.state.doc.toString();
  if (shown === text) return;
  const changes = differenceOf(shown, text);
  view.dispatch({
    changes,
    selection: { anchor: changes.from + changes.insert.length },
    scrollIntoView: true,
    annotations: Transaction.remote.of(true),
  });
}

export function underline(view: EditorView, faults: readonly Fault[], say: Say): void {
  const diagnostics = faults.slice(0, MOST_UNDERLINES).map((fault) => diagnosticOf(say, view.state.doc, fault));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

export function goTo(view: EditorView, place: Place): void {
  const anchor = offsetOf(view.state.doc, place);
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  view.focus();
}

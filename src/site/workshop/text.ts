/** The draft's text, in CodeMirror. The Design pane's changes go through it too, so that one history undoes both. */
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from '@codemirror/commands';
import { insertNewlineContinueMarkup, markdownLanguage } from '@codemirror/lang-markdown';
import { yamlFrontmatter } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, type Text } from '@codemirror/state';
import { activateHover, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { computed, signal } from '@preact/signals';
import type { Fault } from '../../rulebook/fault.ts';
import type { Place } from '../../rulebook/page.ts';
import type { Say } from '../../text/say.ts';
import { differenceOf } from './versions.ts';

/** Changes that are no further apart than this may be undone as one. */
const PAUSE_MS = 1000;
/** Of a fault's passage, about so many characters are underlined. */
const UNDERLINED = 40;
const MOST_UNDERLINES = 500;

const continuesGesture = Annotation.define<boolean>();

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

export function createText(start: string, say: Say) {
  const state = signal(
    EditorState.create({
      // As the parser reads them, so that its lines are these.
      doc: start.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n'),
      extensions: [
        history({
          newGroupDelay: PAUSE_MS,
          joinToEvent: (change, adjacent) => change.annotation(continuesGesture) ?? adjacent,
        }),
        keymap.of([
          { key: 'Enter', run: insertNewlineContinueMarkup },
          ...defaultKeymap,
          ...historyKeymap,
          ...lintKeymap,
        ]),
        yamlFrontmatter({ content: markdownLanguage }),
        syntaxHighlighting(LOOK),
        lineNumbers(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': say('workshop.text.label'), spellcheck: String(!isIos()) }),
        // A finger cannot hover over an underline.
        EditorView.domEventHandlers({
          click: (_, pressed) => void activateHover(pressed, pressed.state.selection.main.head, 1),
        }),
      ],
    }),
  );
  const view = new EditorView({
    state: state.value,
    dispatchTransactions(transactions) {
      view.update(transactions);
      state.value = view.state;
    },
  });
  const doc = computed(() => state.value.doc);
  let lastGesture: string | undefined;

  return {
    view,
    text: computed(() => doc.value.toString()),
    canUndo: computed(() => undoDepth(state.value) > 0),
    canRedo: computed(() => redoDepth(state.value) > 0),
    undo: () => undo(view),
    redo: () => redo(view),

    /** `gesture` names the field that is being typed in or dragged, whose changes are undone together. */
    replace(next: string, gesture?: string): void {
      const old = view.state.doc.toString();
      if (next === old) return;
      const annotations = gesture ? continuesGesture.of(gesture === lastGesture) : isolateHistory.of('full');
      lastGesture = gesture;
      view.dispatch({ changes: differenceOf(old, next), annotations });
    },

    underline(faults: readonly Fault[]): void {
      const diagnostics = faults.slice(0, MOST_UNDERLINES).map((fault) => diagnosticOf(say, view.state.doc, fault));
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },

    goTo(place: Place): void {
      const anchor = offsetOf(view.state.doc, place);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
      view.focus();
    },
  };
}

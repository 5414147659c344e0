/** A box for a few marked words. It shows them as they will print, so nothing that is typed in it is markup. */
import { standardKeymap } from '@codemirror/commands';
import { EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap } from '@codemirror/view';
import { type CellRun, joined } from './markdown.ts';
import { has, marksOf, WORD_MARKS, type WordMark } from './marks.ts';

const SHORTCUTS = { 'Mod-b': 'bold', 'Mod-i': 'italic', 'Mod-u': 'underlined' } as const;
/** Stands for a picture among the words. */
const PICTURE_SIGN = '▣';

interface Styles {
  /** For each unit of the text, the run that it is styled like. A picture's run keeps its description. */
  units: readonly CellRun[];
  /** For what is typed next, where a button was pressed with no words chosen. */
  next?: CellRun | undefined;
}

const restyle = StateEffect.define<Styles>();

function withMark(run: CellRun, mark: WordMark, on: boolean): CellRun {
  if (on) return { ...run, ...WORD_MARKS[mark] };
  return Object.fromEntries(Object.entries(run).filter(([key]) => !(key in WORD_MARKS[mark]))) as CellRun;
}

/** Words that are typed carry on in the style of those before them. */
function styleAt({ units, next }: Styles, position: number): CellRun {
  const { picture: _, ...style } = next ?? units[position - 1] ?? { text: '' };
  return style;
}

const styles = StateField.define<Styles>({
  create: () => ({ units: [] }),
  update(before, { changes, effects, docChanged, selection, startState }) {
    for (const effect of effects) if (effect.is(restyle)) return effect.value;
    const hasMoved = selection && selection.main.head !== startState.selection.main.head;
    if (!docChanged) return hasMoved ? { units: before.units } : before;
    let { units } = before;
    changes.iterChangedRanges((oldFrom, oldTo, from, to) => {
      const added = new Array<CellRun>(to - from).fill(styleAt(before, oldTo > oldFrom ? oldFrom + 1 : oldFrom));
      units = [...units.slice(0, from), ...added, ...units.slice(from + oldTo - oldFrom)];
    });
    return { units };
  },
});

export function runsInBox(state: EditorState): CellRun[] {
  const text = state.doc.toString();
  return joined(state.field(styles).units.map((run, at) => (run.picture ? run : { ...run, text: text.charAt(at) })));
}

const shownAs = ({ text, picture }: CellRun): string => (picture ? PICTURE_SIGN : text);

const decorations = EditorView.decorations.compute([styles], (state) => {
  let end = 0;
  const ranges = runsInBox(state).flatMap((run) => {
    const start = end;
    end += shownAs(run).length;
    const marks = marksOf(run);
    return marks ? Decoration.mark({ class: marks }).range(start, end) : [];
  });
  return Decoration.set(ranges);
});

/** Whether all the chosen words have the mark or, with none chosen, whether those typed next will. */
export function isMarked(state: EditorState, mark: WordMark): boolean {
  const { from, to, empty } = state.selection.main;
  const now = state.field(styles);
  return (empty ? [styleAt(now, from)] : now.units.slice(from, to)).every((run) => has(run, mark));
}

export function toggleMark(view: EditorView, mark: WordMark): true {
  const { from, to, empty } = view.state.selection.main;
  const now = view.state.field(styles);
  const on = !isMarked(view.state, mark);
  const units = now.units.map((run, at) => (at >= from && at < to ? withMark(run, mark, on) : run));
  view.dispatch({ effects: restyle.of({ units, next: empty ? withMark(styleAt(now, from), mark, on) : undefined }) });
  view.focus();
  return true;
}

export function typeInBox(view: EditorView, text: string): void {
  view.dispatch(view.state.replaceSelection(text));
  view.focus();
}

export function boxState(runs: readonly CellRun[], extensions: Extension): EditorState {
  const doc = runs.map(shownAs).join('');
  const units = runs.flatMap((run) => new Array<CellRun>(shownAs(run).length).fill(run));
  const shortcuts = Object.entries(SHORTCUTS).map(([key, mark]) => ({
    key,
    run: (view: EditorView) => toggleMark(view, mark),
  }));
  return EditorState.create({
    doc,
    selection: { anchor: doc.length },
    extensions: [
      styles.init(() => ({ units })),
      decorations,
      keymap.of([...shortcuts, ...standardKeymap]),
      EditorView.lineWrapping,
      EditorView.editorAttributes.of({ class: 'words-box' }),
      extensions,
    ],
  });
}

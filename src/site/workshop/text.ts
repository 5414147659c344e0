/** The draft's text and its history, which the Design and Text panes share. It needs none of the Text pane's code. */
import { batch, computed, signal } from '@preact/signals';
import type { Place } from '../../rulebook/page.ts';

/** Changes that are no further apart than this may be undone as one. */
const PAUSE_MS = 1000;
/** Over all that can be undone, since a text may hold pictures. */
const MOST_CHARACTERS = 20_000_000;

function withinLimit(texts: readonly string[]): string[] {
  let characters = 0;
  return texts.filter((each) => {
    characters += each.length;
    return characters <= MOST_CHARACTERS;
  });
}

export function createText(start: string) {
  // As the parser reads them, so that its lines are these.
  const text = signal(start.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n'));
  /** The texts that Undo and Redo lead to, the nearest first. */
  const past = signal<readonly string[]>([]);
  const future = signal<readonly string[]>([]);
  let last: { gesture: string | undefined; at: number } | undefined;

  function step(from: typeof past, to: typeof past): void {
    const [next, ...rest] = from.peek();
    if (next === undefined) return;
    last = undefined;
    batch(() => {
      to.value = [text.peek(), ...to.peek()];
      from.value = rest;
      text.value = next;
    });
  }

  return {
    text: computed(() => text.value),
    /** Where the Text pane's cursor is, or was when it was last shown. */
    cursor: signal(0),
    /** A place that the Text pane is to go to. */
    sought: signal<Place>(),
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    undo: (): void => step(past, future),
    redo: (): void => step(future, past),

    /** `gesture` names the field that is being typed in or dragged, whose changes are undone together. */
    replace(next: string, gesture?: string): void {
      if (next === text.peek()) return;
      const at = Date.now();
      const carriesOn = !!gesture && gesture === last?.gesture && at - last.at <= PAUSE_MS;
      last = { gesture, at };
      batch(() => {
        if (!carriesOn) past.value = withinLimit([text.peek(), ...past.peek()]);
        future.value = [];
        text.value = next;
      });
    },
  };
}

export type DraftText = ReturnType<typeof createText>;

/** The Design pane's form for cells that are pasted. It shows them for the user to correct before they are taken. */
import { type Signal, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Message } from '../../../text/message.ts';
import { TickBox } from '../../form/TickBox.tsx';
import { useSay } from '../../use-say.ts';
import { CellTable, type CellTableProps } from './CellTable.tsx';
import type { TableReading } from './cells.ts';

export interface PasteBox<Use extends string> {
  typed: string;
  /** Once the user has corrected our own. */
  reading?: TableReading<Use>;
  replacing: boolean;
}

export const EMPTY_BOX = { typed: '', replacing: false };

/** Gives a box for each name. They outlast the pane, for a user who looks at another tab and comes back. */
export function pasteBoxes<Box extends PasteBox<string>>(empty: Box): (name: string) => Signal<Box> {
  const boxes = new Map<string, Signal<Box>>();
  return (name) => {
    const box = boxes.get(name) ?? signal(empty);
    boxes.set(name, box);
    return box;
  };
}

/** The user's corrections stand while a cell is being mended, and go when the table changes its shape. */
function retyped<Use extends string>(box: PasteBox<Use>, typed: string): PasteBox<Use> {
  const shapeOf = (text: string): string => text.replace(/[^\t\n|]+/g, '');
  return shapeOf(typed) === shapeOf(box.typed) ? { ...box, typed } : { typed, replacing: box.replacing };
}

interface PasteFormProps<Use extends string> {
  box: Signal<PasteBox<Use>>;
  /** There is no `replace` where there is nothing to replace. */
  labels: Record<'box' | 'help' | 'take', string> & { replace: string | undefined };
  /** Stands in place of the box, for cells that come from a file. */
  source?: ComponentChildren;
  table: Omit<CellTableProps<Use>, 'onReading'> | undefined;
  problem: Message | undefined;
  /** Says whether the cells could be taken. There is none while there is nothing to take. */
  onTake: (() => boolean) | undefined;
  onClose(): void;
  /** Stands above the buttons. */
  children?: ComponentChildren;
}

export function PasteForm<Use extends string>(props: PasteFormProps<Use>) {
  const { box, labels, source, table, problem, onTake, onClose, children } = props;
  const say = useSay();
  const id = useId();
  const root = useRef<HTMLFormElement>(null);
  const focus = (): void => (root.current?.querySelector('textarea') ?? root.current)?.focus({ preventScroll: true });
  useLayoutEffect(focus, []);

  function close(): void {
    box.value = EMPTY_BOX;
    onClose();
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!onTake) focus();
    else if (onTake()) close();
  }

  return (
    <form ref={root} class="detail paste" tabIndex={-1} onSubmit={submit}>
      {source}
      <div class="form-field">
        {!source && (
          <>
            <label for={id}>{labels.box}</label>
            <textarea
              id={id}
              rows={table ? 2 : 4}
              wrap="off"
              value={box.value.typed}
              aria-describedby={`${id}-help ${id}-problem`}
              aria-invalid={!!problem}
              onInput={({ currentTarget }) => (box.value = retyped(box.value, currentTarget.value))}
            />
          </>
        )}
        <p id={`${id}-problem`} class="problem" role="alert">
          {problem && say(problem)}
        </p>
        <p id={`${id}-help`} class="hint">
          {table ? say('design.paste.check') : labels.help}
        </p>
      </div>
      {table && <CellTable {...table} onReading={(reading) => (box.value = { ...box.value, reading })} />}
      {labels.replace && (
        <TickBox checked={box.value.replacing} onTick={(replacing) => (box.value = { ...box.value, replacing })}>
          {labels.replace}
        </TickBox>
      )}
      {children}
      <div class="buttons">
        <button type="submit" class="button primary" aria-disabled={!onTake}>
          {labels.take}
        </button>
        <button type="button" class="button" onClick={close}>
          {say('design.cancel')}
        </button>
      </div>
    </form>
  );
}

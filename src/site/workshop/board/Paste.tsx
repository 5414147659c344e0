/** Fills spaces or cards from cells that are pasted, and first shows them for the user to correct. */
import { signal } from '@preact/signals';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Message, Refusal } from '../../../text/message.ts';
import { TickBox } from '../../form/TickBox.tsx';
import { useSay } from '../../use-say.ts';
import { CellTable } from '../paste/CellTable.tsx';
import { cellsIn, type PastedRow, type TableReading } from '../paste/cells.ts';
import type { DesignProps } from './DesignPane.tsx';
import { type FilledKind, type PageText, pageTextOf } from './page-text.ts';
import {
  PASTED_USES,
  type PastedUse,
  readingOf,
  takenRows,
  withPastedCards,
  withPastedSpaces,
  wordySpaces,
} from './pasted.ts';

interface PasteBox {
  typed: string;
  /** Once the user has corrected our own. */
  reading?: TableReading<PastedUse>;
  replacing: boolean;
}

const EMPTY: PasteBox = { typed: '', replacing: false };
/** They outlast the pane, for a user who looks at another tab or a space and comes back. */
const BOXES = { spaces: signal(EMPTY), cards: signal(EMPTY) };

interface Plan {
  table?: { rows: PastedRow[]; reading: TableReading<PastedUse> };
  /** The text as it would be, and how many rows it would gain. */
  text?: string;
  count?: number;
  problem?: Message;
  faulty?: { row: number; use: PastedUse };
}

function planOf(page: PageText, box: PasteBox, kind: FilledKind): Plan {
  let table: Plan['table'];
  try {
    const rows = cellsIn(box.typed);
    if (rows.length === 0) return {};
    table = { rows, reading: box.reading ?? readingOf(rows, kind) };
    const taken = takenRows(rows, table.reading, kind);
    if ('problem' in taken) return { table, ...taken };
    if (taken.rows.length === 0) return { table };
    const text = (kind === 'cards' ? withPastedCards : withPastedSpaces)(page, taken.rows, box.replacing);
    return { table, text, count: taken.rows.length };
  } catch (error) {
    if (error instanceof Refusal) return { table, problem: error.reason };
    throw error;
  }
}

/** The user's corrections stand while a cell is being mended, and go when the table changes its shape. */
function retyped(box: PasteBox, typed: string): PasteBox {
  const shapeOf = (text: string): string => text.replace(/[^\t\n|]+/g, '');
  return shapeOf(typed) === shapeOf(box.typed) ? { ...box, typed } : { typed, replacing: box.replacing };
}

export function Paste({ editor, page, kind }: DesignProps & { kind: FilledKind }) {
  const say = useSay();
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const box = BOXES[kind];
  const there = kind === 'cards' ? page.cards.length : wordySpaces(page).length;
  const { table, text, count = 0, problem, faulty } = useMemo(() => planOf(page, box.value, kind), [page, box.value]);
  const length = text && pageTextOf(text)?.options.length;

  useLayoutEffect(() => {
    area.current?.focus({ preventScroll: true });
  }, []);

  function close(): void {
    box.value = EMPTY;
    editor.open();
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!text) area.current?.focus();
    else if (editor.change(() => text)) close();
  }

  return (
    <form class="detail paste" onSubmit={submit}>
      <div class="form-field">
        <label for={id}>{say('design.paste.label', { kind })}</label>
        <textarea
          ref={area}
          id={id}
          rows={table ? 2 : 4}
          wrap="off"
          value={box.value.typed}
          aria-describedby={`${id}-help ${id}-problem`}
          aria-invalid={!!problem}
          onInput={({ currentTarget }) => (box.value = retyped(box.value, currentTarget.value))}
        />
        <p id={`${id}-problem`} class="problem" role="alert">
          {problem && say(problem)}
        </p>
        <p id={`${id}-help`} class="hint">
          {say(table ? 'design.paste.check' : 'design.paste.help')}
        </p>
      </div>
      {table && (
        <CellTable
          {...table}
          choices={PASTED_USES[kind].map((use) => ({ use, label: say(`design.row.${use}`) }))}
          faulty={faulty}
          onReading={(reading) => (box.value = { ...box.value, reading })}
        />
      )}
      {there > 0 && (
        <TickBox checked={box.value.replacing} onTick={(replacing) => (box.value = { ...box.value, replacing })}>
          {say('design.paste.replace', { kind })}
        </TickBox>
      )}
      <p class="hint" role="status">
        {length && length !== page.options.length && <strong>{say('design.paste.grows', { length })}</strong>}
      </p>
      <div class="buttons">
        <button type="submit" class="button primary" aria-disabled={!text}>
          {say(`design.paste.into-${kind}`, { count })}
        </button>
        <button type="button" class="button" onClick={close}>
          {say('design.cancel')}
        </button>
      </div>
    </form>
  );
}

/** Fills spaces or cards from cells that are pasted, and first shows what it has made of them. */
import { useSignal } from '@preact/signals';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { TableKind } from '../../../games/race/engine/tables.ts';
import { type Message, Refusal, worded } from '../../../text/message.ts';
import { counted } from '../../../text/wording.ts';
import { TickBox } from '../../form/TickBox.tsx';
import type { DesignProps } from './DesignPane.tsx';
import { type PageText, pageTextOf, type RowWords } from './page-text.ts';
import { pastedRows, withPastedCards, withPastedSpaces, wordySpaces } from './pasted.ts';

const ROWS_SHOWN = 4;
const COLUMNS = { says: 'Words', answer: 'Answer', does: 'What happens' } as const;

interface Plan {
  rows: RowWords[];
  /** The text as it would be. */
  text?: string;
  problem?: Message;
}

function planOf(page: PageText, pasted: string, kind: TableKind, replacing: boolean): Plan {
  try {
    const rows = pastedRows(pasted, kind);
    return rows.length > 0
      ? { rows, text: (kind === 'cards' ? withPastedCards : withPastedSpaces)(page, rows, replacing) }
      : { rows };
  } catch (error) {
    if (error instanceof Refusal) return { rows: [], problem: error.reason };
    throw error;
  }
}

function Sample({ rows }: Pick<Plan, 'rows'>) {
  const columns = (Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).filter((column) =>
    rows.some((row) => row[column]),
  );
  return (
    <table class="sample">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {COLUMNS[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, ROWS_SHOWN).map((row, index) => (
          <tr key={index}>
            {columns.map((column) => (
              <td key={column}>{row[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Paste({ editor, page, kind }: DesignProps & { kind: TableKind }) {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const pasted = useSignal('');
  const replacing = useSignal(false);
  const isCards = kind === 'cards';
  const there = isCards ? page.cards.length : wordySpaces(page).length;
  const { rows, text, problem } = useMemo(
    () => planOf(page, pasted.value, kind, replacing.value),
    [page, pasted.value, replacing.value],
  );
  const length = text && pageTextOf(text)?.options.length;

  useLayoutEffect(() => {
    box.current?.focus({ preventScroll: true });
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    if (!text) box.current?.focus();
    else if (editor.change(() => text)) editor.open();
  }

  return (
    <form class="detail paste" onSubmit={submit}>
      <div class="form-field">
        <label for={id}>Questions for the {kind}</label>
        <textarea
          ref={box}
          id={id}
          rows={4}
          wrap="off"
          aria-describedby={`${id}-help ${id}-problem`}
          aria-invalid={!!problem}
          onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
        />
        <p id={`${id}-problem`} class="problem" role="alert">
          {problem && worded(problem)}
        </p>
        <p id={`${id}-help`} class="hint">
          Copy a column of questions from a spreadsheet, with any answers beside it. Or type one on each line, like
          this: 7&nbsp;×&nbsp;8&nbsp;|&nbsp;56
        </p>
      </div>
      {there > 0 && (
        <TickBox checked={replacing.value} onTick={(on) => (replacing.value = on)}>
          Replace the {isCards ? 'cards' : 'questions'} that are there
        </TickBox>
      )}
      {rows.length > 0 && <Sample rows={rows} />}
      <p class="hint" role="status">
        {rows.length > ROWS_SHOWN && `And ${rows.length - ROWS_SHOWN} more. `}
        {length && length !== page.options.length && (
          <strong>The track will grow to {length} spaces, to hold them all.</strong>
        )}
      </p>
      <div class="buttons">
        <button type="submit" class="button primary" aria-disabled={!text}>
          {isCards ? 'Add' : 'Fill'} {text ? counted(rows.length, isCards ? 'card' : 'space') : kind}
        </button>
        <button type="button" class="button" onClick={() => editor.open()}>
          Cancel
        </button>
      </div>
    </form>
  );
}

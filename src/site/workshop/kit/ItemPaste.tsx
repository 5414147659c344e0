/** Fills an item from cells that are pasted or from a spreadsheet's file, and first shows them for the user to correct. */
import { signal } from '@preact/signals';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { type Message, Refusal } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import { TickBox } from '../../form/TickBox.tsx';
import { useSay } from '../../use-say.ts';
import { reasonOf } from '../../workers/remote.ts';
import { CellTable } from '../paste/CellTable.tsx';
import { cellsIn, type PastedRow, rowsTaken, type TableReading } from '../paste/cells.ts';
import { askOnce } from '../worker.ts';
import { changeItem } from './change.ts';
import type { ItemProps } from './KitEditor.tsx';
import type { TextItem } from './kit-text.ts';
import { type ColumnUse, likeliestSheet, readingOf, takenTable, usesOf, withPastedRows } from './pasted.ts';
import type { Workbook } from './spreadsheet.ts';

interface PasteBox {
  typed: string;
  /** In place of what is typed. */
  file?: Workbook & { name: string; chosen: number };
  /** Once the user has corrected our own. */
  reading?: TableReading<ColumnUse>;
  replacing: boolean;
}

const EMPTY: PasteBox = { typed: '', replacing: false };
/** It outlasts the pane, for a user who looks at another tab and comes back. */
const box = signal(EMPTY);
/** What the user has said of columns, by their headings, for a spreadsheet that is opened again. */
const corrections = new Map<string, TableReading<ColumnUse>['uses']>();

interface Plan {
  table?: { rows: PastedRow[]; reading: TableReading<ColumnUse> };
  headings?: string;
  taken?: string[][];
  problem?: Message;
}

function planOf({ typed, file, reading: corrected }: PasteBox, { kind }: TextItem, say: Say): Plan {
  let table: Plan['table'];
  try {
    const rows = file?.sheets[file.chosen]?.rows ?? cellsIn(typed);
    if (rows.length === 0) return {};
    const found = corrected ?? readingOf(rows, kind);
    const { head } = rowsTaken(rows, found);
    const headings = head && JSON.stringify([kind, head.cells]);
    table = { rows, reading: corrected ?? { ...found, uses: corrections.get(headings ?? '') ?? found.uses } };
    return { table, headings, taken: takenTable(rows, table.reading, kind, say) };
  } catch (error) {
    if (error instanceof Refusal) return { table, problem: error.reason };
    throw error;
  }
}

/** Shows a file's cells, to take the place of the item's rows. What goes wrong is the complaint. */
export async function openSpreadsheet({ editor, item, detail }: ItemProps, file: File): Promise<void> {
  editor.complaint.value = undefined;
  try {
    const workbook = await askOnce('workbook', { file, kind: item.kind });
    const chosen = likeliestSheet(workbook.sheets, item);
    box.value = { typed: '', file: { ...workbook, name: file.name, chosen }, replacing: true };
    editor.open({ kind: 'kit', item: detail.item, paste: true });
  } catch (error) {
    editor.complaint.value = reasonOf(error);
  }
}

/** Shows an empty box, or what was last typed in it. */
export function openPaste({ editor, detail }: ItemProps): void {
  if (box.value.file) box.value = EMPTY;
  editor.open({ kind: 'kit', item: detail.item, paste: true });
}

function SheetChoice({ file }: { file: NonNullable<PasteBox['file']> }) {
  const say = useSay();
  const id = useId();
  const choose = (chosen: number): unknown =>
    (box.value = { ...box.value, file: { ...file, chosen }, reading: undefined });
  return (
    <>
      <h2>{file.name}</h2>
      {file.guessed && <p class="notice warn">{say('workshop.open.guessed', { encoding: file.guessed })}</p>}
      {file.broken && <p class="notice warn">{say('design.kit.file.broken', { cell: file.broken })}</p>}
      {file.sheets.length > 1 && (
        <div class="form-field">
          <label for={id}>{say('design.kit.paste.sheet')}</label>
          <select id={id} value={file.chosen} onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}>
            {file.sheets.map(({ name }, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        </div>
      )}
    </>
  );
}

export function ItemPaste(props: ItemProps) {
  const { editor, item, detail } = props;
  const { kind } = item;
  const say = useSay();
  const id = useId();
  const root = useRef<HTMLFormElement>(null);
  const { typed, file, replacing } = box.value;
  const { table, headings, taken = [], problem } = planOf(box.value, item, say);
  const count = Math.max(0, taken.length - 1);
  const focus = (): void => (root.current?.querySelector('textarea') ?? root.current)?.focus({ preventScroll: true });
  useLayoutEffect(focus, []);

  function close(): void {
    box.value = EMPTY;
    editor.open({ kind: 'kit', item: detail.item });
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (headings && table) corrections.set(headings, table.reading.uses);
    if (count === 0) focus();
    else if (changeItem(props, (page, now) => withPastedRows(page, now, taken, replacing))) close();
  }

  return (
    <form ref={root} class="detail paste" tabIndex={-1} onSubmit={submit}>
      {file ? (
        <SheetChoice file={file} />
      ) : (
        <div class="form-field">
          <label for={id}>{say('design.kit.paste.label', { name: item.name })}</label>
          <textarea
            id={id}
            rows={table ? 2 : 4}
            wrap="off"
            value={typed}
            aria-describedby={`${id}-help ${id}-problem`}
            aria-invalid={!!problem}
            onInput={({ currentTarget }) => (box.value = { typed: currentTarget.value, replacing })}
          />
        </div>
      )}
      <p id={`${id}-problem`} class="problem" role="alert">
        {problem && say(problem)}
      </p>
      <p id={`${id}-help`} class="hint">
        {say(table ? 'design.paste.check' : 'design.kit.paste.help')}
      </p>
      {table && (
        <CellTable
          {...table}
          choices={usesOf(kind).map((use) => ({
            use,
            label: say(`design.kit.use.${use}`, { kind }),
            many: use === 'own',
          }))}
          onReading={(reading) => (box.value = { ...box.value, reading })}
        />
      )}
      {item.rows.length > 0 && (
        <TickBox checked={replacing} onTick={(on) => (box.value = { ...box.value, replacing: on })}>
          {say('design.kit.paste.replace', { count: item.rows.length })}
        </TickBox>
      )}
      <div class="buttons">
        <button type="submit" class="button primary" aria-disabled={count === 0}>
          {say('design.kit.paste.use', { count })}
        </button>
        <button type="button" class="button" onClick={close}>
          {say('design.cancel')}
        </button>
      </div>
    </form>
  );
}

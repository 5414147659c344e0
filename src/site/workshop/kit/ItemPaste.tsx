/** Fills an item from cells that are pasted or from a spreadsheet's file, and first shows them for the user to correct. */
import { useId } from 'preact/hooks';
import { type Message, Refusal } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import { useSay } from '../../use-say.ts';
import { reasonOf } from '../../workers/remote.ts';
import { cellsIn, type PastedRow, rowsTaken, type TableReading } from '../paste/cells.ts';
import { EMPTY_BOX, type PasteBox, PasteForm, pasteBoxes } from '../paste/PasteForm.tsx';
import { askOnce } from '../worker.ts';
import { changeItem } from './change.ts';
import type { ItemProps } from './KitEditor.tsx';
import type { TextItem } from './kit-text.ts';
import { type ColumnUse, likeliestSheet, readingOf, takenTable, usesOf, withPastedRows } from './pasted.ts';
import type { Workbook } from './spreadsheet.ts';

type SheetFile = Workbook & { name: string; chosen: number };

interface ItemBox extends PasteBox<ColumnUse> {
  /** In place of what is typed. */
  file?: SheetFile;
}

const boxFor = pasteBoxes<ItemBox>(EMPTY_BOX);
/** Each item has its own, since a card's columns mean nothing to a die. */
const boxOf = ({ kind, id }: TextItem) => boxFor(`${kind} ${id}`);
/** What the user has said of columns, by their headings, for a spreadsheet that is opened again. */
const corrections = new Map<string, TableReading<ColumnUse>['uses']>();

interface Plan {
  table?: { rows: PastedRow[]; reading: TableReading<ColumnUse> };
  headings?: string;
  taken?: string[][];
  problem?: Message;
}

function planOf({ typed, file, reading: corrected }: ItemBox, { kind }: TextItem, say: Say): Plan {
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
    boxOf(item).value = { typed: '', file: { ...workbook, name: file.name, chosen }, replacing: true };
    editor.open({ kind: 'kit', item: detail.item, paste: true });
  } catch (error) {
    editor.complaint.value = reasonOf(error);
  }
}

/** Shows an empty box, or what was last typed in it. */
export function openPaste({ editor, item, detail }: ItemProps): void {
  if (boxOf(item).value.file) boxOf(item).value = EMPTY_BOX;
  editor.open({ kind: 'kit', item: detail.item, paste: true });
}

function SheetChoice({ file, onChoose }: { file: SheetFile; onChoose(sheet: number): void }) {
  const say = useSay();
  const id = useId();
  return (
    <>
      <h2>{file.name}</h2>
      {file.guessed && <p class="notice warn">{say('workshop.open.guessed', { encoding: file.guessed })}</p>}
      {file.broken && <p class="notice warn">{say('design.kit.file.broken', { cell: file.broken })}</p>}
      {file.sheets.length > 1 && (
        <div class="form-field">
          <label for={id}>{say('design.kit.paste.sheet')}</label>
          <select id={id} value={file.chosen} onChange={({ currentTarget }) => onChoose(currentTarget.selectedIndex)}>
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
  const box = boxOf(item);
  const { file, replacing } = box.value;
  const { table, headings, taken = [], problem } = planOf(box.value, item, say);
  const count = Math.max(0, taken.length - 1);
  const choices = usesOf(kind).map((use) => ({
    use,
    label: say(`design.kit.use.${use}`, { kind }),
    many: use === 'own',
  }));

  function take(): boolean {
    if (headings && table) corrections.set(headings, table.reading.uses);
    return changeItem(props, (page, now) => withPastedRows(page, now, taken, replacing));
  }

  return (
    <PasteForm
      box={box}
      labels={{
        box: say('design.kit.paste.label', { name: item.name }),
        help: say('design.kit.paste.help'),
        replace: item.rows.length > 0 ? say('design.kit.paste.replace', { count: item.rows.length }) : undefined,
        take: say('design.kit.paste.use', { count }),
      }}
      source={
        file && (
          <SheetChoice
            file={file}
            onChoose={(chosen) => (box.value = { typed: '', replacing, file: { ...file, chosen } })}
          />
        )
      }
      table={table && { ...table, choices }}
      problem={problem}
      onTake={count > 0 ? take : undefined}
      onClose={() => editor.open({ kind: 'kit', item: detail.item })}
    />
  );
}

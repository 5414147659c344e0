/** Fills spaces or cards from cells that are pasted, and first shows them for the user to correct. */
import { useMemo } from 'preact/hooks';
import { type Message, Refusal } from '../../../text/message.ts';
import { useSay } from '../../use-say.ts';
import { cellsIn, type PastedRow, type TableReading } from '../paste/cells.ts';
import { EMPTY_BOX, type PasteBox, PasteForm, pasteBoxes } from '../paste/PasteForm.tsx';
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

const boxFor = pasteBoxes<PasteBox<PastedUse>>(EMPTY_BOX);

interface Plan {
  table?: { rows: PastedRow[]; reading: TableReading<PastedUse> };
  /** The text as it would be, and how many rows it would gain. */
  text?: string;
  count?: number;
  problem?: Message;
  faulty?: { row: number; use: PastedUse };
}

function planOf(page: PageText, box: PasteBox<PastedUse>, kind: FilledKind): Plan {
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

export function Paste({ editor, page, kind }: DesignProps & { kind: FilledKind }) {
  const say = useSay();
  const box = boxFor(kind);
  const there = kind === 'cards' ? page.cards.length : wordySpaces(page).length;
  const { table, text, count = 0, problem, faulty } = useMemo(() => planOf(page, box.value, kind), [page, box.value]);
  const length = text && pageTextOf(text)?.options.length;
  const choices = PASTED_USES[kind].map((use) => ({ use, label: say(`design.row.${use}`) }));
  return (
    <PasteForm
      box={box}
      labels={{
        box: say('design.paste.label', { kind }),
        help: say('design.paste.help'),
        replace: there > 0 ? say('design.paste.replace', { kind }) : undefined,
        take: say(`design.paste.into-${kind}`, { count }),
      }}
      table={table && { ...table, choices, faulty }}
      problem={problem}
      onTake={text ? () => editor.change(() => text) : undefined}
      onClose={() => editor.open()}
    >
      <p class="hint" role="status">
        {length && length !== page.options.length && <strong>{say('design.paste.grows', { length })}</strong>}
      </p>
    </PasteForm>
  );
}

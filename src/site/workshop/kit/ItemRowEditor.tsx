/** One row of an item: a card, a token, a die's face, a row of a pad, or what is on some cells of a grid. */
import { useId } from 'preact/hooks';
import { FORMATS, KIT_LIMITS } from '../../../components/formats.ts';
import { about, integer } from '../../../options/declare.ts';
import { plainText } from '../../../rulebook/page.ts';
import { Field } from '../../form/Field.tsx';
import { TickBox } from '../../form/TickBox.tsx';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { SteppedFrame } from '../design/DetailFrame.tsx';
import { PictureField } from '../design/PictureField.tsx';
import { Swatches } from '../design/Swatches.tsx';
import { useTextForm } from '../design/text-form.ts';
import { addressOfPicture } from '../pictures.ts';
import type { CellRun, CellWords } from '../words/markdown.ts';
import { problemWith } from '../words/problem.ts';
import { WordsField } from '../words/WordsField.tsx';
import { colourIn, columnLabel, pictureIn } from './cells.ts';
import { addRow, changeItem, useCatching } from './change.ts';
import type { ItemProps } from './KitEditor.tsx';
import { copiesOf, type ItemColumn, type ItemRow, isOwn } from './kit-text.ts';
import { isTotal, withItemWords, withoutRow, withRowMoved, withRowTwice } from './row-edits.ts';
import { TextField } from './TextBox.tsx';

const COPIES = { copies: integer({ ...about('design.kit.copies'), min: 0, max: KIT_LIMITS.cards, default: 1 }) };

interface CellProps extends ItemProps {
  column: ItemColumn;
  runs: readonly CellRun[];
  /** A gesture's changes are undone together. */
  write(words: CellWords, isGesture?: boolean): boolean;
}

function Words({ editor, item, column, runs, write }: CellProps) {
  const say = useSay();
  const isBadge = item.kind === 'cards' && isOwn(column);
  return (
    <WordsField
      name={column}
      label={columnLabel(say, item, column)}
      help={column === 'notes' ? say('design.kit.notes-help') : isBadge ? say('design.kit.badge-help') : ''}
      words={runs}
      // Whether they fit is for the check to say, since it depends on all else that the piece holds.
      problem={column === 'notes' ? undefined : problemWith(runs, Number.POSITIVE_INFINITY)}
      guard={editor.guard}
      onWords={(words) => write(words, true)}
    />
  );
}

function Picture({ editor, item, column, runs, write }: CellProps) {
  const say = useSay();
  return (
    <PictureField
      editor={editor}
      name={column === 'back' ? 'back-picture' : column}
      label={say(column === 'back' ? 'design.kit.back.picture' : 'design.kit.use.picture')}
      picture={pictureIn(runs)}
      shape={item.kind === 'cards' ? 'whole' : 'square'}
      onPicture={write}
    />
  );
}

/** It also takes a picture that is dropped on the page. */
function FrontPicture(props: CellProps) {
  useCatching(props.editor, async (files) => {
    const [name] = await props.editor.addPictureFiles(files.slice(0, 1));
    if (name) props.write(addressOfPicture(name));
  });
  return <Picture {...props} />;
}

function Back(props: CellProps) {
  return (
    <>
      <Words {...props} runs={pictureIn(props.runs)?.picture ? [] : props.runs} />
      <Picture {...props} />
    </>
  );
}

function Copies({ editor, runs, write }: CellProps) {
  const form = useTextForm(editor.guard, COPIES, { copies: copiesOf(runs) }, (_, { copies }, gesture) =>
    write(String(copies), gesture),
  );
  return <Field form={form} name="copies" />;
}

function RowColour({ runs, write }: CellProps) {
  return <Swatches colour={colourIn(runs) ?? ''} onColour={write} />;
}

function Squares({ runs, write }: CellProps) {
  const say = useSay();
  return (
    <TextField
      name="square"
      label={say('design.kit.use.square')}
      help={say('design.kit.square-help')}
      words={plainText(runs)}
      onWords={(words) => write(words, true)}
    />
  );
}

/** A pad's label is bold where its row is a total. */
function Label(props: CellProps) {
  const { runs, write } = props;
  const say = useSay();
  return (
    <>
      <Words {...props} />
      <TickBox checked={isTotal(runs)} onTick={(on) => write(runs.map((run) => ({ ...run, bold: on || undefined })))}>
        {say('design.kit.is-total')}
      </TickBox>
    </>
  );
}

const FIELDS: Partial<Record<ItemColumn, typeof Words>> = {
  picture: FrontPicture,
  back: Back,
  copies: Copies,
  colour: RowColour,
  square: Squares,
};

/** Where the row stands among the others, which is the order that they print in. */
function Place({ editor, item: { rows }, detail, row }: ItemProps & { row: ItemRow }) {
  const say = useSay();
  const id = useId();
  const number = rows.indexOf(row);

  function move({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    const to = menu.selectedIndex;
    if (editor.guard.mayLeave() && editor.change((page) => withRowMoved(page, row, rows[to] as ItemRow)))
      editor.open({ ...detail, row: to }, 'place');
    else menu.selectedIndex = number;
  }

  return (
    <div class="form-field" data-key="place">
      <label for={id}>{say('design.kit.row.place')}</label>
      <select id={id} value={number} onChange={move}>
        {rows.map((_, index) => (
          <option key={index} value={index}>
            {index + 1}
          </option>
        ))}
      </select>
    </div>
  );
}

/** What a row is most likely to be opened for comes first. */
function columnsOf({ kind, tables: [table] }: ItemProps['item']): ItemColumn[] {
  const given = table?.columns ?? [];
  const has = (column: ItemColumn): boolean => [...FORMATS[kind].columns, ...given].includes(column);
  const own = kind === 'pad' && !table ? (['own-0'] as const) : given.filter(isOwn);
  const all = ['square', 'name', 'text', 'says', 'picture', ...own, 'copies', 'colour', 'back', 'notes'] as const;
  return all.filter((column) => isOwn(column) || has(column));
}

export function ItemRowEditor(props: ItemProps) {
  const { editor, item, detail } = props;
  const { kind, rows } = item;
  const say = useSay();
  const number = Math.min(detail.row ?? 0, rows.length);
  const row = rows[number];
  const parent = { kind: 'kit', item: detail.item } as const;
  const count = Math.max(rows.length, number + 1);
  const names = Array.from({ length: count }, (_, index) => {
    const { name, square, text } = rows[index]?.words ?? {};
    const words = plainText(name ?? square ?? text ?? rows[index]?.words['own-0'] ?? []).slice(0, 40);
    return [
      index,
      words
        ? say('design.kit.row.named', { number: index + 1, words })
        : say('design.kit.row.name', { kind, number: index + 1 }),
    ] as const;
  });
  /** A cell that was pressed on a grid is the new row's. */
  const start = !row && detail.cell ? { square: detail.cell } : {};

  function field(column: ItemColumn) {
    const Control = kind === 'pad' && column === 'own-0' ? Label : (FIELDS[column] ?? Words);
    const runs = row?.words[column] ?? (column === 'square' && start.square ? [{ text: start.square }] : []);
    const write = (words: CellWords, isGesture?: boolean): boolean =>
      changeItem(
        props,
        (page, now) => withItemWords(page, now, number, { ...start, [column]: words }),
        isGesture ? `${number} ${column}` : undefined,
      );
    return <Control key={`${number} ${column}`} {...props} {...{ column, runs, write }} />;
  }

  function copy(original: ItemRow): void {
    if (editor.guard.mayLeave() && editor.change((page) => withRowTwice(page, original)))
      editor.open({ ...parent, row: number + 1 });
  }

  /** It leaves even a field that is in error. */
  function remove(gone: ItemRow): void {
    if (editor.change((page) => withoutRow(page, gone))) editor.detail.value = parent;
  }

  const button = { type: 'button', class: 'button' } as const;
  return (
    <SteppedFrame
      editor={editor}
      names={new Map(names)}
      number={number}
      labels={{
        back: say('design.kit.row.back', { kind }),
        next: say('design.kit.row.next', { kind }),
        which: say('design.kit.row.which', { kind }),
      }}
      detailOf={(to) => ({ ...parent, row: to })}
      parent={parent}
    >
      {columnsOf(item).map(field)}
      {row && rows.length > 1 && kind !== 'grid' && <Place {...props} row={row} />}
      <div class="buttons">
        {row && (
          <>
            <button {...button} onClick={() => addRow(props)}>
              <Icon name="plus" />
              {say('design.kit.row.add', { kind })}
            </button>
            {kind !== 'grid' && (
              <button {...button} onClick={() => copy(row)}>
                <Icon name="copy" />
                {say('design.kit.row.copy')}
              </button>
            )}
            <button {...button} onClick={() => remove(row)}>
              <Icon name="bin" />
              {say('design.kit.row.remove', { kind })}
            </button>
          </>
        )}
        <button type="button" class="button done-below" onClick={() => editor.open(parent)}>
          <Icon name="tick" />
          {say('design.kit.row.done', { kind })}
        </button>
      </div>
    </SteppedFrame>
  );
}

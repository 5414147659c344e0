/** An item's rows as a table. Plain words are typed straight into it, and any other cell opens its row. */
import { useSignal } from '@preact/signals';
import { FORMATS } from '../../../components/formats.ts';
import { plainText } from '../../../rulebook/page.ts';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { Thumbnail } from '../design/PictureField.tsx';
import { MarkedWords } from '../words/MarkedWords.tsx';
import { exactMarkdown } from '../words/markdown.ts';
import { colourIn, columnLabel, pictureIn } from './cells.ts';
import { changeItem } from './change.ts';
import type { ItemProps } from './KitEditor.tsx';
import { type ItemColumn, isOwn } from './kit-text.ts';
import { withItemWords, withOwnColumn } from './row-edits.ts';
import { TextBox } from './TextBox.tsx';

/** So many more rows are shown at each asking, since all are drawn again at each keystroke. */
const BATCH = 60;

function Cell({ number, column, ...props }: ItemProps & { number: number; column: ItemColumn }) {
  const { editor, item, detail } = props;
  const say = useSay();
  const runs = item.rows[number]?.words[column] ?? [];
  const label = say('design.kit.cell', { column: columnLabel(say, item, column), row: number + 1 });
  const picture = column === 'picture' || column === 'back' ? pictureIn(runs) : undefined;
  const words = plainText(runs);
  const isPlain = exactMarkdown(runs) === exactMarkdown(words) && !words.includes('\n');
  if (isPlain && !picture?.picture && column !== 'picture' && column !== 'colour') {
    const write = (typed: string): boolean =>
      changeItem(props, (page, now) => withItemWords(page, now, number, { [column]: typed }), `${number} ${column}`);
    return (
      <TextBox aria-label={label} inputMode={column === 'copies' ? 'numeric' : 'text'} words={words} onWords={write} />
    );
  }
  const colour = column === 'colour' && colourIn(runs);
  return (
    <button type="button" onClick={() => editor.open({ kind: 'kit', item: detail.item, row: number }, column)}>
      <span class="visually-hidden">{label}</span>
      {picture ? (
        <Thumbnail editor={editor} picture={picture} />
      ) : colour ? (
        <span class="swatch" style={{ background: colour }} />
      ) : runs.length > 0 ? (
        <MarkedWords runs={runs} />
      ) : (
        <Icon name="plus" />
      )}
    </button>
  );
}

/** The heading of one of the item's own columns, which can be changed or taken away. */
function OwnHeading({ index, ...props }: ItemProps & { index: number }) {
  const { kind, tables } = props.item;
  const say = useSay();
  const name = tables[0]?.headings[index] ?? '';
  const write = (heading: string | undefined): boolean =>
    changeItem(props, (page, item) => withOwnColumn(page, item, index, heading));
  return (
    <div data-key={`heading-${index}`}>
      <TextBox
        aria-label={say('design.kit.column.heading', { number: index + 1 })}
        words={name}
        whenLeft
        onWords={write}
      />
      {(kind !== 'pad' || index > 0) && (
        <button type="button" aria-label={say('design.kit.column.remove', { name })} onClick={() => write(undefined)}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

export function ItemTable(props: ItemProps) {
  const { editor, item, detail } = props;
  const { kind, rows } = item;
  const columns = item.tables[0]?.columns ?? [];
  const say = useSay();
  const shown = useSignal(BATCH);
  return (
    <>
      <div class="pasted item-table" data-kind={kind}>
        <table>
          <thead>
            <tr>
              <th scope="col">{say('design.paste.row')}</th>
              {columns.map((column, index) => (
                <th key={column} scope="col" data-column={column}>
                  {isOwn(column) ? <OwnHeading {...props} index={index} /> : columnLabel(say, item, column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown.value).map((_, number) => (
              <tr key={number}>
                <th scope="row">
                  <button
                    type="button"
                    aria-label={say('design.kit.row.open', { kind, number: number + 1 })}
                    onClick={() => editor.open({ kind: 'kit', item: detail.item, row: number })}
                  >
                    <Icon name="pencil" />
                    {number + 1}
                  </button>
                </th>
                {columns.map((column) => (
                  <td key={column} data-column={column}>
                    <Cell {...props} {...{ number, column }} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > shown.value && (
        <button type="button" class="button wide" onClick={() => (shown.value += BATCH)}>
          {say('design.kit.more-rows')}
        </button>
      )}
    </>
  );
}

/** A badge for cards, or a column for a pad, while there is room for one. */
export function AddColumn(props: ItemProps) {
  const { kind, tables } = props.item;
  const say = useSay();
  const columns = tables[0]?.columns ?? [];
  const own = columns.filter(isOwn).length;
  if (columns.length === 0 || own >= FORMATS[kind].others) return null;
  // A pad's first column holds its labels.
  const heading = say('design.kit.column.new', { kind, number: kind === 'pad' ? own : own + 1 });

  function add(): void {
    if (changeItem(props, (page, item) => withOwnColumn(page, item, columns.length, heading)))
      props.editor.sought.value = `heading-${columns.length}`;
  }

  return (
    <button type="button" class="button" onClick={add}>
      <Icon name="plus" />
      {say('design.kit.column.add', { kind })}
    </button>
  );
}

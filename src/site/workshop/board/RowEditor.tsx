/** One space, throw or card: its words, its picture, what it does and its answer. */
import { useSignal } from '@preact/signals';
import { type Does, has } from '../../../games/race/engine/effects.ts';
import { writeDoes } from '../../../games/race/engine/spelling.ts';
import { MOST } from '../../../games/race/engine/tables.ts';
import { message } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import { Field } from '../../form/Field.tsx';
import { TickBox } from '../../form/TickBox.tsx';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { SteppedFrame } from '../design/DetailFrame.tsx';
import { PictureField } from '../design/PictureField.tsx';
import { useSought } from '../design/sought.ts';
import { useTextForm } from '../design/text-form.ts';
import type { DraftEditor } from '../state.ts';
import { problemWith } from '../words/problem.ts';
import { WordsField } from '../words/WordsField.tsx';
import type { DesignProps } from './DesignPane.tsx';
import { DoesField } from './DoesField.tsx';
import { COPIES } from './fields.ts';
import { type PageText, type RowDetail, type RowWords, rowOf, type TextRow, totalsOf } from './page-text.ts';
import { addCard } from './RowLists.tsx';
import { pictureWords, withRowWords } from './row-edits.ts';
import { withRows } from './rows.ts';

type RowProps = DesignProps & RowDetail;

/** Nothing, for a cell that cannot be read. A throw's row with no effect still takes the place of the move. */
function doesOf(row: TextRow | undefined): Does | undefined {
  if (!row || row.does.length > 0) return row?.does ?? [];
  return /\p{L}|\d/u.test(row.typed.replace(/none|nothing/i, '')) || row.table.kind === 'throws' ? undefined : [];
}

function Copies({
  editor,
  row,
  write,
}: {
  editor: DraftEditor;
  row: TextRow;
  write(words: RowWords, key?: string): boolean;
}) {
  const form = useTextForm(editor.guard, { copies: COPIES }, { copies: row.copies || 1 }, (key, { copies }, gesture) =>
    write({ copies: String(copies) }, gesture ? key : undefined),
  );
  return <Field form={form} name="copies" />;
}

function RowFields({ editor, page, kind, number, onCleared }: RowProps & { onCleared(): void }) {
  const say = useSay();
  const detail = { kind, number };
  const row = rowOf(page, detail);
  const does = doesOf(row);
  const alike = kind === 'throws' ? row?.totals : page.bySpace.filter((each) => row && each === row);
  const together = useSignal(false);
  const write = (words: RowWords, key?: string): boolean =>
    editor.change((now) => withRowWords(now, detail, words, together.value), key && `${kind} ${number} ${key}`);
  const isEnd = kind === 'spaces' && (number === 0 || number === page.options.length);

  function wordsField(name: 'says' | 'answer', most: number, help: string) {
    const words = row?.words[name] ?? [];
    const lacks = kind === 'cards' && name === 'says' && row && !row.words.says && !row.picture;
    return (
      <WordsField
        {...{ name, words, help }}
        label={say(`design.row.${name}`)}
        problem={lacks ? message('design.row.needs-words') : problemWith(words, most)}
        guard={editor.guard}
        onWords={(next) => write({ [name]: next }, name)}
      />
    );
  }

  function clear(): void {
    if (kind !== 'cards') write({ says: '', picture: '', does: '', answer: '' });
    else if (row) editor.change((now) => withRows(now, { changed: new Map([[row, undefined]]) }));
    if (kind === 'cards') editor.detail.value = undefined;
    onCleared();
  }

  const face = (
    <>
      {wordsField('says', MOST.says[kind], say('design.row.says-help', { kind }))}
      <PictureField
        editor={editor}
        name="picture"
        label={say('design.row.picture')}
        picture={row?.picture}
        shape={kind === 'cards' ? 'whole' : 'square'}
        onPicture={(picture) => write(pictureWords(row, picture))}
        onSeveral={kind === 'throws' ? undefined : (names) => editor.placePictures(names, detail)}
      />
    </>
  );
  return (
    <>
      {alike && alike.length > 1 && (
        <TickBox checked={together.value} onTick={(on) => (together.value = on)}>
          {say('design.row.together', { kind, count: alike.length })}
        </TickBox>
      )}
      {kind !== 'throws' && face}
      {(!isEnd || does?.length !== 0) && (
        <DoesField
          {...{ editor, page, does }}
          home={kind}
          from={kind === 'spaces' ? number : undefined}
          onDoes={(next, gesture) => write({ does: writeDoes(next) }, gesture)}
        />
      )}
      {does && has(does, 'card') && page.cards.length === 0 && (
        <button type="button" class="button wide" onClick={() => addCard(editor)}>
          <Icon name="plus" />
          {say('design.cards.first')}
        </button>
      )}
      {kind === 'throws' ? row && face : wordsField('answer', MOST.answer, say('design.row.answer-help'))}
      {kind === 'cards' && row && <Copies {...{ editor, row, write }} />}
      <div class="buttons">
        {kind === 'cards' && row && (
          <button type="button" class="button" onClick={() => addCard(editor)}>
            <Icon name="plus" />
            {say('design.cards.another')}
          </button>
        )}
        {kind !== 'throws' && (
          <button type="button" class="button" onClick={clear}>
            <Icon name="bin" />
            {say('design.row.clear', { kind })}
          </button>
        )}
        <button type="button" class="button done-below" onClick={() => editor.open()}>
          <Icon name="tick" />
          {say('design.row.done', { kind })}
        </button>
      </div>
    </>
  );
}

/** The name of each space, throw or card that can be opened, by its number. */
function namesOf(say: Say, page: PageText, { kind, number }: RowDetail): Map<number, string> {
  const { cards, bySpace, options } = page;
  if (kind === 'spaces') {
    const nameOf = (space: number): string => say('design.spaces.name', { space, last: space === options.length });
    return new Map([...bySpace.keys()].map((space) => [space, nameOf(space)]));
  }
  if (kind === 'throws') return new Map(totalsOf(page).map((total) => [total, say('design.throws.name', { total })]));
  const count = Math.max(cards.length, number + 1);
  return new Map(
    Array.from({ length: count }, (_, index) => [index, say('design.cards.name', { number: index + 1, count })]),
  );
}

export function RowEditor(props: RowProps) {
  const { editor, page, kind, number } = props;
  const say = useSay();
  useSought(editor);
  /** Clearing begins the fields afresh, even one that is in error. */
  const clearings = useSignal(0);
  return (
    <SteppedFrame
      editor={editor}
      names={namesOf(say, page, props)}
      number={number}
      labels={{
        back: say('design.row.back', { kind }),
        next: say('design.row.next', { kind }),
        which: say('design.row.which', { kind }),
      }}
      detailOf={(to) => ({ kind, number: to })}
      isWordy={kind !== 'throws'}
      fresh={clearings.value}
    >
      <RowFields
        key={`${number} ${page.options.length} ${clearings.value}`}
        {...props}
        onCleared={() => clearings.value++}
      />
    </SteppedFrame>
  );
}

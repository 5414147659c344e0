/** One space or card: its words, what it does and its answer. */
import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { MOST } from '../../../games/race/engine/tables.ts';
import { message } from '../../../text/message.ts';
import { Field } from '../../form/Field.tsx';
import type { OptionForm } from '../../form/form.ts';
import { TickBox } from '../../form/TickBox.tsx';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import type { DraftEditor } from '../state.ts';
import { problemWith } from '../words/problem.ts';
import { WordsField } from '../words/WordsField.tsx';
import type { DesignProps } from './DesignPane.tsx';
import { AMOUNTS, effectHelp, type RowValues, rowFields, valuesOf, wordsOf } from './fields.ts';
import type { ListedKind } from './page-text.ts';
import { type PageText, type RowWords, rowOf } from './page-text.ts';
import { withRows } from './rows.ts';
import { changeOf, isBlank, withSpaces } from './spaces.ts';
import { useTextForm } from './text-form.ts';

/** How far a new ladder leads, until it is told. */
const FIRST_LEAP = 5;

interface RowProps extends DesignProps {
  kind: ListedKind;
  number: number;
}

/** The card after the last is a new one. It joins the text only once something is written on it. */
export function addCard(editor: DraftEditor): void {
  editor.open({ kind: 'cards', number: editor.page.value?.cards.length ?? 0 });
}

function withCard(page: PageText, number: number, words: RowWords): string {
  const row = page.cards[number];
  if (!row)
    return isBlank(words)
      ? page.text
      : withRows(page, { added: [{ kind: 'cards', words: { copies: '1', ...words } }] });
  const goes = row === page.cards.at(-1) && row.copies === 1 && !words.copies && isBlank({ ...row.words, ...words });
  return withRows(page, { changed: new Map([[row, goes ? undefined : words]]) });
}

/** `together` changes every space of the row. */
function withSpace(page: PageText, number: number, words: RowWords, together: boolean): string {
  const row = together && page.bySpace[number];
  return row
    ? withRows(page, { changed: new Map([[row, changeOf(page, row, words)]]) })
    : withSpaces(page, new Map([[number, words]]));
}

function PickSpace({ editor: { picking, printing }, form }: { editor: DraftEditor; form: OptionForm }) {
  const say = useSay();
  const stop = (): void => {
    picking.value = undefined;
  };
  useEffect(() => stop, []);

  function start(): void {
    printing.shown.show('board');
    picking.value = (space) => {
      stop();
      if (space === 0) form.pick('does', 'start');
      else form.pick('to', String(space));
    };
  }

  return (
    <button type="button" class="button pick" aria-pressed={!!picking.value} onClick={picking.value ? stop : start}>
      {say(picking.value ? 'design.does.picking' : 'design.does.pick')}
    </button>
  );
}

function RowFields(props: RowProps) {
  const { editor, page, kind, number } = props;
  const say = useSay();
  const { length } = page.options;
  const isCard = kind === 'cards';
  const row = rowOf(page, props);
  const alike = isCard || !row ? 0 : page.bySpace.filter((each) => each === row).length;
  const together = useSignal(false);
  const write = (words: RowWords, key?: string): boolean =>
    editor.change(
      (now) => (isCard ? withCard(now, number, words) : withSpace(now, number, words, together.value)),
      key && `${kind} ${number} ${key}`,
    );
  const to = isCard ? 1 : Math.max(1, number + (number + FIRST_LEAP < length ? FIRST_LEAP : -FIRST_LEAP));
  const form = useTextForm(
    editor.guard,
    useMemo(() => rowFields(kind, length), []),
    { to, ...valuesOf(row, length) },
    (key, values, gesture) => write(wordsOf(key, values as RowValues, length), gesture ? key : undefined),
  );
  const { does } = form.values.value as RowValues;
  const amount = AMOUNTS[does];
  const isEnd = !isCard && (number === 0 || number === length);

  function wordsField(name: 'says' | 'answer', most: number, help: string) {
    const words = row?.words[name] ?? [];
    const lacks = isCard && name === 'says' && row && !row.words.says;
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
    form.set(form.values.value);
    if (!isCard) return void write({ says: '', does: '', answer: '' });
    if (row) editor.change((now) => withRows(now, { changed: new Map([[row, undefined]]) }));
    editor.detail.value = undefined;
  }

  return (
    <>
      {alike > 1 && (
        <TickBox checked={together.value} onTick={(on) => (together.value = on)}>
          {say('design.row.together', { count: alike })}
        </TickBox>
      )}
      {wordsField('says', MOST.says[kind], say('design.row.says-help', { kind }))}
      {(!isEnd || does !== 'none') && <Field form={form} name="does" />}
      {does && !isCard && <p class="hint">{effectHelp(does)}</p>}
      {does === 'card' && page.cards.length === 0 && (
        <button type="button" class="button pick" onClick={() => addCard(editor)}>
          <Icon name="plus" />
          {say('design.cards.first')}
        </button>
      )}
      {amount === 'to' && <PickSpace editor={editor} form={form} />}
      {amount && <Field key={amount} form={form} name={amount} />}
      {wordsField('answer', MOST.answer, say('design.row.answer-help'))}
      {isCard && row && <Field form={form} name="copies" />}
      <div class="buttons">
        {isCard && row && (
          <button type="button" class="button" onClick={() => addCard(editor)}>
            <Icon name="plus" />
            {say('design.cards.another')}
          </button>
        )}
        <button type="button" class="button" onClick={clear}>
          <Icon name="bin" />
          {say('design.row.clear', { kind })}
        </button>
        <button type="button" class="button done-below" onClick={() => editor.open()}>
          <Icon name="tick" />
          {say('design.row.done', { kind })}
        </button>
      </div>
    </>
  );
}

export function RowEditor(props: RowProps) {
  const { editor, page, kind, number } = props;
  const say = useSay();
  const root = useRef<HTMLElement>(null);
  const count = Math.max(page.cards.length, number + 1);
  const names =
    kind === 'cards'
      ? Array.from({ length: count }, (_, index) => say('design.cards.name', { number: index + 1, count }))
      : page.bySpace.map((_, space) => say('design.spaces.name', { space, last: space === page.options.length }));

  // A phone's keyboard would hide the board, so it waits to be asked for.
  useLayoutEffect(() => {
    const node = root.current as HTMLElement;
    if (node.querySelector('header')?.contains(document.activeElement)) return;
    const words = node.querySelector<HTMLElement>('[role="textbox"]');
    (matchMedia('(pointer: fine)').matches ? words : node)?.focus({ preventScroll: true });
  }, [editor.detail.value]);

  const go = (to: number): unknown => to in names && editor.open({ kind, number: to });
  const step = (way: 'back' | 'next', to: number) => (
    <button
      type="button"
      class="button"
      aria-label={say(`design.row.${way}`, { kind })}
      aria-disabled={!(to in names)}
      onClick={() => go(to)}
    >
      <Icon name={way} />
    </button>
  );
  return (
    <section ref={root} class="detail" aria-label={names[number]} tabIndex={-1}>
      <header>
        {step('back', number - 1)}
        <select
          aria-label={say('design.row.which', { kind })}
          value={number}
          onChange={({ currentTarget }) => {
            if (!go(Number(currentTarget.value))) currentTarget.value = String(number);
          }}
        >
          {names.map((name, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
        {step('next', number + 1)}
        <button type="button" class="button primary" onClick={() => editor.open()}>
          {say('design.done')}
        </button>
      </header>
      <RowFields key={`${number} ${page.options.length}`} {...props} />
    </section>
  );
}

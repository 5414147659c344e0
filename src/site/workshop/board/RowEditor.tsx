/** One space or card: its words, what it does and its answer. */
import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { TableKind } from '../../../games/race/engine/tables.ts';
import { Field } from '../../form/Field.tsx';
import type { OptionForm } from '../../form/form.ts';
import { TickBox } from '../../form/TickBox.tsx';
import { Icon } from '../../shell/Icon.tsx';
import type { DraftEditor } from '../state.ts';
import type { DesignProps } from './DesignPane.tsx';
import { AMOUNTS, effectHelp, type RowValues, rowFields, valuesOf, wordsOf } from './fields.ts';
import { FIRST_CARD } from './mends.ts';
import { type PageText, pageTextOf, type RowWords, rowOf, spaceLabel } from './page-text.ts';
import { withRows } from './rows.ts';
import { changeOf, withSpaces } from './spaces.ts';
import { useTextForm } from './text-form.ts';

const NEW_CARD = { kind: 'cards', words: { copies: '1', says: 'A new card' } } as const;
/** How far a new ladder leads, until it is told. */
const FIRST_LEAP = 5;

interface RowProps extends DesignProps {
  kind: TableKind;
  number: number;
}

export function addCard(editor: DraftEditor): void {
  const number = editor.page.value?.cards.length ?? 0;
  if (editor.change((page) => withRows(page, { added: [NEW_CARD] }))) editor.open({ kind: 'cards', number });
}

/** `together` changes every space of the row. The first space to draw a card brings a card to draw. */
function withWords(page: PageText, { kind, number }: RowProps, words: RowWords, together: boolean): string {
  const row = kind === 'cards' ? page.cards[number] : together && page.bySpace[number];
  const change = row && (kind === 'cards' ? words : changeOf(page, row, words));
  const text = row
    ? withRows(page, { changed: new Map([[row, change || undefined]]) })
    : withSpaces(page, new Map([[number, words]]));
  const next = words.does === 'draw a card' && page.cards.length === 0 && pageTextOf(text);
  return next ? withRows(next, { added: [FIRST_CARD] }) : text;
}

function PickSpace({ editor: { picking, printing }, form }: { editor: DraftEditor; form: OptionForm }) {
  const stop = (): void => {
    picking.value = undefined;
  };
  useEffect(() => stop, []);

  function start(): void {
    printing.shown.show('board');
    picking.value = (space) => {
      stop();
      form.pick('to', String(space));
    };
  }

  return (
    <button type="button" class="button pick" aria-pressed={!!picking.value} onClick={picking.value ? stop : start}>
      {picking.value ? 'Now press the space that it leads to…' : 'Pick where it leads on the board'}
    </button>
  );
}

function RowFields(props: RowProps) {
  const { editor, page, kind, number } = props;
  const { length } = page.options;
  const isCard = kind === 'cards';
  const row = rowOf(page, props);
  const alike = isCard || !row ? 0 : page.bySpace.filter((each) => each === row).length;
  const together = useSignal(false);
  const write = (words: RowWords, gesture?: string): boolean =>
    editor.change((now) => withWords(now, props, words, together.value), gesture);
  const form = useTextForm(
    useMemo(() => rowFields(kind, length), []),
    valuesOf(row, length),
    (key, values, gesture) =>
      write(wordsOf(key, values as RowValues, length), gesture ? `${kind} ${number} ${key}` : undefined),
    { to: isCard ? 0 : number + (number + FIRST_LEAP < length ? FIRST_LEAP : -Math.min(FIRST_LEAP, number)) },
  );
  const { does } = form.values.value as RowValues;
  const amount = AMOUNTS[does];
  const isEnd = !isCard && (number === 0 || number === length);

  // On a phone, the field for an effect's amount would come out of sight.
  const amountBox = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (amount && form.at.peek() === 'does') amountBox.current?.scrollIntoView({ block: 'nearest' });
  }, [does]);

  function clear(): void {
    if (!isCard) return void write({ says: '', does: '', answer: '' });
    editor.change((now) =>
      withRows(now, { changed: new Map(now.cards.slice(number, number + 1).map((each) => [each, undefined])) }),
    );
    editor.open();
  }

  return (
    <>
      {alike > 1 && (
        <TickBox checked={together.value} onTick={(on) => (together.value = on)}>
          Change all {alike} spaces like this one
        </TickBox>
      )}
      <Field form={form} name="says" prose />
      {(!isEnd || does !== 'none') && <Field form={form} name="does" />}
      {does && !isCard && <p class="hint">{effectHelp(does)}</p>}
      <div ref={amountBox}>
        {amount === 'to' && <PickSpace editor={editor} form={form} />}
        {amount && <Field key={amount} form={form} name={amount} />}
      </div>
      <Field form={form} name="answer" prose />
      {isCard && <Field form={form} name="copies" />}
      <div class="buttons">
        {isCard && (
          <button type="button" class="button" onClick={() => addCard(editor)}>
            <Icon name="plus" />
            Add another card
          </button>
        )}
        <button type="button" class="button" onClick={clear}>
          <Icon name="bin" />
          {isCard ? 'Remove this card' : 'Clear this space'}
        </button>
        <button type="button" class="button done-below" onClick={() => editor.open()}>
          <Icon name="tick" />
          Done with this {isCard ? 'card' : 'space'}
        </button>
      </div>
    </>
  );
}

export function RowEditor(props: RowProps) {
  const { editor, page, kind, number } = props;
  const root = useRef<HTMLElement>(null);
  const names =
    kind === 'cards'
      ? page.cards.map((_, index) => `Card ${index + 1} of ${page.cards.length}`)
      : page.bySpace.map((_, space) => spaceLabel(page, space).replace(/^\d/, 'Space $&'));
  const noun = kind === 'cards' ? 'card' : 'space';

  // A phone's keyboard would hide the board, so it waits to be asked for.
  useLayoutEffect(() => {
    const node = root.current as HTMLElement;
    if (node.querySelector('header')?.contains(document.activeElement)) return;
    const words = node.querySelector('textarea');
    (matchMedia('(pointer: fine)').matches ? words : node)?.focus({ preventScroll: true });
    if (words?.value === NEW_CARD.words.says) words.select();
  }, [editor.detail.value]);

  const go = (to: number): unknown => to in names && editor.open({ kind, number: to });
  const step = (label: string, to: number, icon: 'back' | 'next') => (
    <button
      type="button"
      class="button"
      aria-label={`${label} ${noun}`}
      aria-disabled={!(to in names)}
      onClick={() => go(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <section ref={root} class="detail" aria-label={names[number]} tabIndex={-1}>
      <header>
        {step('Previous', number - 1, 'back')}
        <select
          aria-label={`Which ${noun}`}
          value={number}
          onChange={({ currentTarget }) => go(Number(currentTarget.value))}
        >
          {names.map((name, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
        {step('Next', number + 1, 'next')}
        <button type="button" class="button primary" onClick={() => editor.open()}>
          Done
        </button>
      </header>
      <RowFields key={`${number} ${page.options.length}`} {...props} />
    </section>
  );
}

/** The Design pane: the text as a form, for those who would rather not see it. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { deckSize } from '../../../games/race/engine/declaration.ts';
import { effectInWords } from '../../../games/race/engine/effects.ts';
import type { TableKind } from '../../../games/race/engine/tables.ts';
import { only } from '../../../options/read.ts';
import type { FrontKey } from '../../../rulebook/parse/front-schema.ts';
import { capitalised, counted } from '../../../text/wording.ts';
import { Field } from '../../form/Field.tsx';
import { Fold } from '../../form/Fields.tsx';
import type { OptionForm } from '../../form/form.ts';
import { Icon } from '../../shell/Icon.tsx';
import type { DraftEditor } from '../state.ts';
import { ABOUT_FIELDS, RACE_FIELDS } from './fields.ts';
import { withFrontValue, withRaceValue } from './front-matter.ts';
import { Paste } from './Paste.tsx';
import type { PageText, TextRow } from './page-text.ts';
import { addCard, RowEditor } from './RowEditor.tsx';
import { useTextForm } from './text-form.ts';
import './DesignPane.css';

export interface DesignProps {
  editor: DraftEditor;
  page: PageText;
}

const fields = (form: OptionForm, ...keys: string[]) =>
  keys.map((key) => <Field key={key} form={form} name={key} prose={key === 'summary'} />);

function useAboutForm({ editor, page: { parsed } }: DesignProps): OptionForm {
  const { title, summary, designer, players, time = '', age = '' } = parsed.page.front;
  const values = { title: parsed.frontPassages.title ? title : '', summary, designer, players, time, age };
  return useTextForm(ABOUT_FIELDS, values, (key, now) =>
    editor.change((page) => withFrontValue(page, key as FrontKey, now[key] as string), key),
  );
}

function RowButton({ row, name, onOpen }: { row: TextRow; name: string; onOpen(): void }) {
  const { says, does, answer } = row.words;
  const notes = [answer && `Answer: ${answer}`, does && capitalised(row.effect ? effectInWords(row.effect) : does)];
  return (
    <li>
      <button type="button" onClick={onOpen}>
        <strong>{name}</strong>
        <span>
          {says} <span class="hint">{notes.filter(Boolean).join(' · ')}</span>
        </span>
      </button>
    </li>
  );
}

interface RowsProps extends DesignProps {
  kind: TableKind;
  /** What the list of them is called. */
  title: string;
  /** The button that begins on one. */
  children: ComponentChildren;
}

function Rows({ editor, page, kind, title, children }: RowsProps) {
  // A row that is off the board has no space to open, and the check offers to remove it.
  const rows = page[kind].flatMap((row, index) => {
    const number = kind === 'cards' ? index : page.bySpace.indexOf(row);
    return number < 0 ? [] : { row, number, name: kind === 'cards' ? `${row.copies || 1} ×` : (row.words.space ?? '') };
  });
  return (
    <section data-rows={kind} aria-label={capitalised(kind)}>
      <h2>{capitalised(kind)}</h2>
      <div class="buttons">
        {children}
        <button type="button" class="button" onClick={() => editor.open({ kind, number: 'pasting' })}>
          <Icon name="paste" />
          Paste questions
        </button>
      </div>
      {rows.length > 0 && (
        <Fold title={title}>
          <ul class="rows">
            {rows.map(({ number, ...each }) => (
              <RowButton key={number} {...each} onOpen={() => editor.open({ kind, number })} />
            ))}
          </ul>
        </Fold>
      )}
    </section>
  );
}

function RaceForm(props: DesignProps) {
  const { editor, page } = props;
  const about = useAboutForm(props);
  const race = useTextForm(RACE_FIELDS, only(page.options, Object.keys(RACE_FIELDS)), (key, now, gesture) =>
    editor.change((each) => withRaceValue(each, key, String(now[key])), gesture ? key : undefined),
  );
  const special = page.bySpace.filter((row) => row?.words.says || row?.words.does).length;
  return (
    <>
      <p class="lead">
        <Icon name="pencil" />
        Press any space on the board to change it.
      </p>
      {fields(about, 'title', 'summary')}
      {fields(race, 'length', 'theme', 'layout')}
      <Rows {...props} kind="spaces" title={`${counted(special, 'space')} in use`}>
        <button type="button" class="button" onClick={() => editor.open({ kind: 'spaces', number: 1 })}>
          <Icon name="pencil" />
          Change a space
        </button>
      </Rows>
      <Rows {...props} kind="cards" title={`${counted(deckSize(page), 'card')} in the deck`}>
        <button type="button" class="button" onClick={() => addCard(editor)}>
          <Icon name="plus" />
          Add a card
        </button>
      </Rows>
      <section aria-label="Rules">
        <h2>Rules</h2>
        {fields(race, 'dice', 'finish', 'meeting')}
      </section>
      <section aria-label="About the game">
        <h2>About the game</h2>
        {fields(about, 'designer', 'players', 'time', 'age')}
      </section>
    </>
  );
}

function RulesForm(props: DesignProps) {
  return (
    <>
      <p class="lead">
        <Icon name="pencil" />
        These go at the top of the sheet. Write the rules in the Text tab.
      </p>
      {fields(useAboutForm(props), ...Object.keys(ABOUT_FIELDS))}
    </>
  );
}

export function DesignPane({ editor }: { editor: DraftEditor }) {
  const page = editor.page.value;
  const root = useRef<HTMLDivElement>(null);
  const asked = editor.detail.value;
  // Undo, or another tab, may have taken away what was open.
  const count = asked?.kind === 'cards' ? page?.cards.length : page?.bySpace.length;
  const detail = page?.parsed.race && asked && !(Number(asked.number) >= (count ?? 0)) ? asked : undefined;
  const left = useRef(detail);
  useLayoutEffect(() => {
    if (left.current && !detail)
      root.current?.querySelector<HTMLElement>(`[data-rows="${left.current.kind}"] button`)?.focus();
    if (!detail) editor.detail.value = undefined;
    // Beside the preview, the page is moved only if it must be, so that the board stays under the pointer.
    else if (matchMedia('(width < 44rem)').matches || (root.current?.getBoundingClientRect().top ?? 0) < 0)
      root.current?.scrollIntoView();
    left.current = detail;
  }, [detail]);

  function content() {
    if (!page) return <p class="notice">This text is too much for the form. Change it in the Text tab.</p>;
    const props = { editor, page };
    if (!detail) return page.parsed.race ? <RaceForm {...props} /> : <RulesForm {...props} />;
    const { kind, number } = detail;
    return number === 'pasting' ? (
      <Paste {...props} kind={kind} />
    ) : (
      <RowEditor key={kind} {...props} kind={kind} number={number} />
    );
  }

  return (
    <div ref={root} class="design-pane">
      {content()}
    </div>
  );
}

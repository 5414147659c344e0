/** The Design pane: the text as a form, for those who would rather not see it. */
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { deckSize } from '../../../games/race/engine/declaration.ts';
import { doesInWords } from '../../../games/race/words.ts';
import { only } from '../../../options/read.ts';
import { plainText } from '../../../rulebook/page.ts';
import type { FrontKey } from '../../../rulebook/parse/front-schema.ts';
import { Field } from '../../form/Field.tsx';
import { Fold } from '../../form/Fields.tsx';
import { type OptionForm, unfold } from '../../form/form.ts';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import type { DraftEditor } from '../state.ts';
import { ABOUT_FIELDS, RACE_FIELDS } from './fields.ts';
import { withFrontValue, withRaceValue } from './front-matter.ts';
import { Paste } from './Paste.tsx';
import type { Detail, ListedKind, PageText, TextRow } from './page-text.ts';
import { addCard, RowEditor } from './RowEditor.tsx';
import { SectionEditor, Sections } from './Sections.tsx';
import { isBlank } from './spaces.ts';
import { useTextForm } from './text-form.ts';
import './DesignPane.css';

export interface DesignProps {
  editor: DraftEditor;
  page: PageText;
}

const fields = (form: OptionForm, ...keys: string[]) =>
  keys.map((key) => <Field key={key} form={form} name={key} prose={key === 'summary'} />);

function useAboutForm({ editor, page: { parsed } }: DesignProps): OptionForm {
  const { title, summary, designer, year, source, players, time = '', age = '' } = parsed.page.front;
  const values = {
    title: parsed.frontPassages.title ? title : '',
    summary,
    designer,
    year,
    source,
    players,
    time,
    age,
  };
  return useTextForm(editor.guard, ABOUT_FIELDS, values, (key, now) =>
    editor.change((page) => withFrontValue(page, key as FrontKey, now[key] as string), key),
  );
}

function About({ form }: { form: OptionForm }) {
  const say = useSay();
  const { year, source } = form.values.value;
  return (
    <section aria-label={say('design.about.heading')}>
      <h2>{say('design.about.heading')}</h2>
      {fields(form, 'designer', 'players', 'time', 'age')}
      <Fold title={say('design.about.origin')} hint={[year, source].filter(Boolean).join(' · ')}>
        {fields(form, 'year', 'source')}
      </Fold>
    </section>
  );
}

function RowButton({ row, name, onOpen }: { row: TextRow; name: string; onOpen(): unknown }) {
  const say = useSay();
  const { says = [], does = [], answer } = row.words;
  const notes = [
    answer && say('design.row.with-answer', { answer: plainText(answer) }),
    row.does.length > 0 ? say(doesInWords({ length: 0, chaser: null }, row.does)) : plainText(does),
  ];
  return (
    <li>
      <button type="button" onClick={onOpen}>
        <strong>{name}</strong>
        <span>
          {plainText(says)} <span class="hint">{notes.filter(Boolean).join(' · ')}</span>
        </span>
      </button>
    </li>
  );
}

interface RowsProps extends DesignProps {
  kind: ListedKind;
  /** Of spaces in use, or of cards in the deck. */
  count: number;
  /** The button that begins on one. */
  children: ComponentChildren;
}

function Rows({ editor, page, kind, count, children }: RowsProps) {
  const say = useSay();
  // A row that is off the board has no space to open, and the check offers to remove it.
  const rows = page[kind].flatMap((row, index) => {
    const number = kind === 'cards' ? index : page.bySpace.indexOf(row);
    const name = kind === 'cards' ? `${row.copies || 1} ×` : plainText(row.words.space ?? []);
    return number < 0 ? [] : { row, number, name };
  });
  return (
    <section data-rows={kind} aria-label={say(`design.${kind}.title`)}>
      <h2>{say(`design.${kind}.title`)}</h2>
      <div class="buttons">
        {children}
        <button type="button" class="button" onClick={() => editor.open({ kind: 'paste', into: kind })}>
          <Icon name="paste" />
          {say('design.paste.open')}
        </button>
      </div>
      {rows.length > 0 && (
        <Fold title={say(`design.${kind}.count`, { count })}>
          <ul class="row-list">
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
  const say = useSay();
  const about = useAboutForm(props);
  const values = only(page.options, Object.keys(RACE_FIELDS));
  const race = useTextForm(editor.guard, RACE_FIELDS, values, (key, now, gesture) =>
    editor.change((each) => withRaceValue(each, key, String(now[key])), gesture ? key : undefined),
  );
  return (
    <>
      <p class="lead">
        <Icon name="pencil" />
        {say('design.lead.race')}
      </p>
      {fields(about, 'title', 'summary')}
      {fields(race, 'length', 'theme', 'layout')}
      <Rows {...props} kind="spaces" count={page.bySpace.filter((row) => row && !isBlank(row.words)).length}>
        <button type="button" class="button" onClick={() => editor.open({ kind: 'spaces', number: 1 })}>
          <Icon name="pencil" />
          {say('design.spaces.change')}
        </button>
      </Rows>
      <Rows {...props} kind="cards" count={deckSize(page)}>
        <button type="button" class="button" onClick={() => addCard(editor)}>
          <Icon name="plus" />
          {say('design.cards.add')}
        </button>
      </Rows>
      <section aria-label={say('design.rules.section')}>
        <h2>{say('design.rules.section')}</h2>
        {fields(race, 'dice', 'finish', 'meeting')}
      </section>
      <Sections {...props} />
      <About form={about} />
    </>
  );
}

function RulesForm(props: DesignProps) {
  const say = useSay();
  const about = useAboutForm(props);
  return (
    <>
      <p class="lead">
        <Icon name="pencil" />
        {say('design.lead.rules')}
      </p>
      {fields(about, 'title', 'summary')}
      <Sections {...props} />
      <About form={about} />
    </>
  );
}

/** Undo, or another tab, may have taken away what was open. */
function isThere({ parsed, bySpace, cards }: PageText, detail: Detail): boolean {
  if (detail.kind === 'sections') return true;
  if (detail.kind === 'paste') return !!parsed.race;
  return !!parsed.race && detail.number < (detail.kind === 'cards' ? cards.length + 1 : bySpace.length);
}

function Content({ detail, ...props }: DesignProps & { detail: Detail | undefined }) {
  if (!detail) return props.page.parsed.race ? <RaceForm {...props} /> : <RulesForm {...props} />;
  if (detail.kind === 'paste') return <Paste {...props} kind={detail.into} />;
  if (detail.kind === 'sections') return <SectionEditor key={detail} {...props} detail={detail} />;
  return <RowEditor key={detail.kind} {...props} {...detail} />;
}

export function DesignPane({ editor }: { editor: DraftEditor }) {
  const say = useSay();
  const page = editor.page.value;
  const root = useRef<HTMLDivElement>(null);
  const asked = editor.detail.value;
  const detail = page && asked && isThere(page, asked) ? asked : undefined;
  const left = useRef(detail);
  useLayoutEffect(() => {
    const was = left.current?.kind === 'paste' ? left.current.into : left.current?.kind;
    if (was && !detail) root.current?.querySelector<HTMLElement>(`[data-rows="${was}"] button`)?.focus();
    if (!detail) editor.detail.value = undefined;
    // Beside the preview, the page is moved only if it must be, so that the board stays under the pointer.
    else if (matchMedia('(width < 44rem)').matches || (root.current?.getBoundingClientRect().top ?? 0) < 0)
      root.current?.scrollIntoView();
    left.current = detail;
  }, [detail]);
  useEffect(() => {
    if (!editor.sought.value) return;
    const field = root.current?.querySelector(`[data-key="${editor.sought.value}"]`);
    unfold(field);
    field?.querySelector<HTMLElement>('[role="textbox"], textarea, select, [type="text"], :checked')?.focus();
    field?.scrollIntoView({ block: 'nearest' });
    editor.sought.value = undefined;
  }, [editor.sought.value]);

  return (
    <div ref={root} class="design-pane">
      {page ? <Content {...{ editor, page, detail }} /> : <p class="notice">{say('design.too-much')}</p>}
    </div>
  );
}

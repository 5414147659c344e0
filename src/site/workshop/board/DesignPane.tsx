/** The Design pane: the text as a form, for those who would rather not see it. */
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { hasQuestions } from '../../../games/race/engine/declaration.ts';
import { only } from '../../../options/read.ts';
import type { FrontKey } from '../../../rulebook/parse/front-schema.ts';
import { Field } from '../../form/Field.tsx';
import { Fold } from '../../form/Fields.tsx';
import type { OptionForm } from '../../form/form.ts';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { withFrontValue, withRaceValue } from '../design/front-matter.ts';
import { LanguageSection, OwnWordsEditor } from '../design/Language.tsx';
import { SectionEditor, Sections } from '../design/Sections.tsx';
import { ColourField } from '../design/Swatches.tsx';
import { useSought } from '../design/sought.ts';
import { useTextForm } from '../design/text-form.ts';
import { KitSection } from '../kit/KitSection.tsx';
import { fetchComponent, Lazy } from '../Lazy.tsx';
import type { DraftEditor } from '../state.ts';
import { ChaserEditor, ChaserSection } from './Chaser.tsx';
import { ABOUT_FIELDS, RACE_FIELDS } from './fields.ts';
import { Look } from './Look.tsx';
import { Paste } from './Paste.tsx';
import { Players, PlayersEditor } from './Players.tsx';
import { type Detail, type PageText, totalsOf } from './page-text.ts';
import { CardList, SpaceList, ThrowList } from './RowLists.tsx';
import { WrongAnswers } from './WrongAnswers.tsx';
import './DesignPane.css';

export interface DesignProps {
  editor: DraftEditor;
  page: PageText;
}

// The boxes for words in these two are CodeMirror's, which the first board need not wait for.
const loadRowEditor = () => import('./RowEditor.tsx').then(({ RowEditor }) => RowEditor);
const loadKitEditor = () => import('../kit/KitEditor.tsx').then(({ KitEditor }) => KitEditor);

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
      {fields(race, 'length')}
      <SpaceList {...props} />
      <CardList {...props} />
      <Players {...props} />
      <Look {...props} form={race} />
      <section aria-label={say('design.rules.section')}>
        <h2>{say('design.rules.section')}</h2>
        {fields(race, 'dice', 'finish', 'meeting')}
        {(hasQuestions(page) || page.options.wrong !== 'retry') && <WrongAnswers {...props} />}
      </section>
      <ChaserSection {...props} />
      <ThrowList {...props} />
      <KitSection {...props} />
      <Sections {...props} />
      <LanguageSection {...props} />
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
        {say(props.page.kit.length > 0 ? 'design.lead.kit' : 'design.lead.rules')}
      </p>
      {fields(about, 'title', 'summary')}
      <KitSection {...props} />
      <ColourField {...props} />
      <Sections {...props} />
      <LanguageSection {...props} />
      <About form={about} />
    </>
  );
}

/** Undo, or another tab, may have taken away what was open. */
function isThere(page: PageText, detail: Detail): boolean {
  if (detail.kind === 'sections' || detail.kind === 'language') return true;
  if (detail.kind === 'kit') return detail.item < page.kit.length;
  if (!page.parsed.race) return false;
  if (detail.kind === 'chaser') return !!page.chaser;
  if (detail.kind === 'throws') return totalsOf(page).includes(detail.number);
  if (detail.kind === 'cards') return detail.number <= page.cards.length;
  return detail.kind !== 'spaces' || detail.number <= page.options.length;
}

function Content({ detail, ...props }: DesignProps & { detail: Detail | undefined }) {
  if (!detail) return props.page.parsed.race ? <RaceForm {...props} /> : <RulesForm {...props} />;
  if (detail.kind === 'kit') return <Lazy key="kit" load={loadKitEditor} props={{ ...props, detail }} />;
  if (detail.kind === 'paste') return <Paste {...props} kind={detail.into} />;
  if (detail.kind === 'sections') return <SectionEditor key={detail} {...props} detail={detail} />;
  if (detail.kind === 'language') return <OwnWordsEditor {...props} />;
  if (detail.kind === 'players') return <PlayersEditor {...props} />;
  if (detail.kind === 'chaser') return props.page.chaser && <ChaserEditor {...props} chaser={props.page.chaser} />;
  return <Lazy key={detail.kind} load={loadRowEditor} props={{ ...props, ...detail }} />;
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
  // An editor that may have yet to be fetched seeks its own fields.
  useSought(editor, !['kit', 'spaces', 'throws', 'cards'].includes(detail?.kind ?? ''));
  const hasPreview = editor.printing.shown.painted.value;
  useEffect(() => {
    // If this fails, opening a space tries again and reports it.
    if (hasPreview) fetchComponent(loadRowEditor).catch(() => {});
  }, [hasPreview]);

  return (
    <div ref={root} class="design-pane">
      {page ? <Content {...{ editor, page, detail }} /> : <p class="notice">{say('design.too-much')}</p>}
    </div>
  );
}

/** The game's language, and the user's own words for those that Kitpress prints. */
import { useSignal } from '@preact/signals';
import { IntlMessageFormat } from 'intl-messageformat';
import { useEffect, useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { about, mustBe, type Option } from '../../../options/declare.ts';
import { faultInWords } from '../../../text/kit-words.ts';
import { knownLanguage, LANGUAGES, languageTag, nameOf } from '../../../text/languages.ts';
import { type Message, message, verbatim } from '../../../text/message.ts';
import { type Say, sayIn } from '../../../text/say.ts';
import { OUR_LANGUAGE } from '../../../text/tags.ts';
import { Field } from '../../form/Field.tsx';
import { Icon } from '../../shell/Icon.tsx';
import { SetbackNotice } from '../../studio/Notice.tsx';
import { useSay } from '../../use-say.ts';
import { loadKitTopics, pageWords } from '../../words.ts';
import { notLoaded } from '../../workers/remote.ts';
import type { DesignProps } from '../board/DesignPane.tsx';
import { useGuard } from '../guard.ts';
import { problemWith } from '../words/problem.ts';
import { keyOf, messageOf, needsWords, problemIn, type Sentence, sentencesOf, wordsFor } from '../words/sentences.ts';
import { DetailFrame } from './DetailFrame.tsx';
import { withFrontValue, withOwnWords } from './front-matter.ts';
import { useTextForm } from './text-form.ts';

/** In characters, for one sentence. */
const LONGEST = 500;

/** Those that we have words in come first. Any other that the fonts can set may be typed. */
const OTHER_LANGUAGES =
  'ca cs cy da el et eu fi ga gd gl hr hu id is it la lt lv mi nb nl pt ro ru sk sl sv sw tr uk vi';
const A_LANGUAGE = message('design.language.allowed');

/** They are named in the `reader`'s language, which is all that some browsers can name them in. */
function languageField(reader: string): Option<string> {
  const named = (tags: readonly string[]) =>
    tags
      .map((value) => ({ value, name: nameOf(value, reader) }))
      .sort((a, b) => a.name.localeCompare(b.name, reader))
      .map(({ value, name }) => ({ value, label: verbatim(name) }));
  const others = OTHER_LANGUAGES.split(' ').filter((tag) => !knownLanguage(tag));
  return {
    ...about('design.language'),
    default: 'en',
    allowed: A_LANGUAGE,
    control: { kind: 'text', suggestions: [...named(LANGUAGES), ...named(others)] },
    format: String,
    parse(text) {
      const value = languageTag(text);
      return value ? { value } : mustBe(A_LANGUAGE, text);
    },
  };
}

const languageOf = ({ page }: DesignProps): string => page.parsed.page.front.language ?? 'en';

function EnglishLeft({ editor }: DesignProps) {
  const say = useSay();
  const count = editor.printing.kit.made.value?.printed.filter(({ inEnglish }) => inEnglish).length;
  return <div role="status">{!!count && <p class="notice warn">{say('design.language.left', { count })}</p>}</div>;
}

export function LanguageSection(props: DesignProps) {
  const { editor } = props;
  const say = useSay();
  const declared = useMemo(() => ({ language: languageField(say.language) }), []);
  const form = useTextForm(editor.guard, declared, { language: languageOf(props) }, (key, values) =>
    editor.change((now) => withFrontValue(now, 'language', values.language as string), key),
  );
  return (
    <section data-rows="language" aria-label={say('design.language.title')}>
      <h2>{say('design.language.title')}</h2>
      <Field form={form} name="language" />
      <EnglishLeft {...props} />
      <button type="button" class="button wide" onClick={() => editor.open({ kind: 'language' })}>
        <Icon name="pencil" />
        {say('design.language.open')}
      </button>
    </section>
  );
}

interface SentenceProps {
  sentence: Sentence;
  language: string;
  typed: string;
  problem: Message | undefined;
  onType(typed: string): void;
}

function SentenceField({ sentence: { english, path }, language, typed, problem, onType }: SentenceProps) {
  const say = useSay();
  const id = useId();
  const counts = path.filter(({ numbers }) => numbers.length > 0);
  return (
    <div class="form-field">
      <label for={id}>
        <span lang="en">{english.trim()}</span>{' '}
        {counts.map(({ name, numbers }) => (
          <span key={name} class="hint">
            {say('design.language.numbers', { numbers: say.list(numbers, 'comma'), more: numbers.length > 1 })}
          </span>
        ))}
      </label>
      <textarea
        id={id}
        lang={language}
        rows={Math.ceil(english.length / 32)}
        value={typed}
        aria-invalid={!!problem}
        aria-describedby={`${id}-problem`}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
      <p id={`${id}-problem`} class="problem" role="alert">
        {problem && say(problem)}
      </p>
    </div>
  );
}

/** A message is written only once all its sentences are given, so that none is left half in English. */
function MessageFields({ code, english, ...props }: DesignProps & { code: string; english: Say }) {
  const { editor, page } = props;
  const language = languageOf(props);
  const original = english.find(code) as IntlMessageFormat;
  const sentences = useMemo(() => sentencesOf(original, language), []);
  const asked = new Map(sentences.filter(needsWords).map((each) => [keyOf(each), each]));
  const inText = page.parsed.page.words?.[code] ?? '';
  const read = () => {
    const own = inText && !faultInWords(code, inText, english) && new IntlMessageFormat(inText);
    return { inText, typed: new Map([...asked].map(([key, each]) => [key, own ? wordsFor(each, own, language) : ''])) };
  };
  const state = useSignal(useMemo(read, []));
  /** Problems wait until the user has moved on. */
  const isShown = useSignal(false);
  const root = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (inText !== state.value.inText) state.value = read();
  }, [inText]);

  function problemsOf(typed: ReadonlyMap<string, string>): Map<string, Message> {
    if ([...typed.values()].every((words) => !words.trim())) return new Map();
    const found = [...asked].flatMap(([key, sentence]): [string, Message][] => {
      const words = typed.get(key)?.trim();
      const problem = words
        ? (problemIn(sentence, words) ?? problemWith(words, LONGEST))
        : message('design.language.all-or-none');
      return problem ? [[key, problem]] : [];
    });
    return new Map(found);
  }

  function type(key: string, words: string): void {
    const typed = new Map(state.value.typed).set(key, words);
    const isEmpty = [...typed.values()].every((each) => !each.trim());
    const isSound = problemsOf(typed).size === 0;
    const icu = isEmpty || !isSound ? '' : messageOf(original, sentences, (each) => typed.get(keyOf(each)) ?? '');
    state.value = { inText: isSound ? icu : inText, typed };
    if (isSound) editor.change((now) => withOwnWords(now, code, icu), code);
    if (isSound) isShown.value = false;
  }

  const problems = problemsOf(state.value.typed);
  useGuard(editor.guard, problems.size > 0, () => {
    isShown.value = true;
    // The field is marked by then.
    setTimeout(() => root.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus());
  });
  return (
    <fieldset
      ref={root}
      class="own-words"
      data-key={code}
      onFocusOut={({ relatedTarget }) => {
        if (!root.current?.contains(relatedTarget as Node | null)) isShown.value = true;
      }}
    >
      {[...asked].map(([key, sentence]) => (
        <SentenceField
          key={key}
          {...{ sentence, language }}
          typed={state.value.typed.get(key) ?? ''}
          problem={isShown.value ? problems.get(key) : undefined}
          onType={(words) => type(key, words)}
        />
      ))}
    </fieldset>
  );
}

export function OwnWordsEditor(props: DesignProps) {
  const { editor, page } = props;
  const say = useSay();
  const language = languageOf(props);
  const english = useSignal<Say | 'failed'>();

  async function load(): Promise<void> {
    const files = await loadKitTopics(OUR_LANGUAGE, pageWords().topics).catch(() => undefined);
    english.value = files ? sayIn(OUR_LANGUAGE, (topic) => files(OUR_LANGUAGE, topic)) : 'failed';
  }
  useEffect(() => void load(), []);

  // Once listed, a message keeps its place, so that the field that is being typed in never moves or goes.
  const codes = useMemo(() => new Set<string>(), []);
  const { made } = editor.printing.kit;
  for (const { code } of made.value?.printed ?? []) codes.add(code);
  if (made.value) for (const code of Object.keys(page.parsed.page.words ?? {})) codes.add(code);
  const ours = english.value;
  return (
    <DetailFrame editor={editor} title={say('design.language.own')}>
      <p class="hint" aria-busy={!ours}>
        {say('design.language.own-help', {
          known: !!knownLanguage(language),
          language: nameOf(language, say.language),
        })}
      </p>
      <EnglishLeft {...props} />
      {ours === 'failed' && (
        <SetbackNotice what={say('workshop.not-opened')} setback={{ reason: notLoaded().reason, retry: load }} />
      )}
      {typeof ours === 'function' &&
        [...codes]
          .filter((code) => ours.find(code))
          .map((code) => <MessageFields key={`${code} ${language}`} {...props} code={code} english={ours} />)}
    </DetailFrame>
  );
}

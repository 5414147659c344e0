/** Every section of the rules, to read, change or remove, so that none of a starter's prose is printed unseen. */
import { useSignal } from '@preact/signals';
import { useId, useLayoutEffect } from 'preact/hooks';
import { kitSay } from '../../../text/kit-words.ts';
import { knownLanguage } from '../../../text/languages.ts';
import { OUR_LANGUAGE } from '../../../text/tags.ts';
import { Fold } from '../../form/Fields.tsx';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { loadKitTopics } from '../../words.ts';
import { notLoaded } from '../../workers/remote.ts';
import type { DesignProps } from '../board/DesignPane.tsx';
import type { Detail } from '../board/page-text.ts';
import { DetailFrame } from './DetailFrame.tsx';
import {
  newSection,
  type SectionWords,
  sectionsOf,
  type TextSection,
  WRITTEN_ROLES,
  withoutSection,
  withSection,
} from './sections.ts';
import './design.css';

type WrittenRole = (typeof WRITTEN_ROLES)[number];

const titleOf = (role: WrittenRole) => `race-rules.rules.title.${role}` as const;

export function Sections({ editor, page }: DesignProps) {
  const say = useSay();
  const all = sectionsOf(page);
  const written = page.parsed.race ? WRITTEN_ROLES.filter((role) => !all.some((each) => each.role === role)) : [];
  const isItems = ({ from }: TextSection): boolean => page.kit.some(({ headingLine }) => headingLine === from + 1);
  const begin = (title: string): boolean => editor.open({ kind: 'sections', number: all.length, title });

  /** The heading is how the section is known, so it is in the game's language, which may not be the site's. */
  function beginWritten(role: WrittenRole): void {
    const language = knownLanguage(page.parsed.page.front.language) ?? OUR_LANGUAGE;
    loadKitTopics(language, ['race-rules']).then(
      (files) => begin(kitSay(language, files)(titleOf(role))),
      () => (editor.complaint.value = notLoaded().reason),
    );
  }

  return (
    <section data-rows="sections" data-key="sections" aria-label={say('design.sections.title')}>
      <h2>{say('design.sections.title')}</h2>
      <ul class="sections">
        {all.map((section, number) => {
          const title = section.title || say('design.sections.opening');
          return (
            (section.gist || (section.title && !page.parsed.race && !isItems(section))) && (
              <li key={number}>
                <button type="button" class="section" onClick={() => editor.open({ kind: 'sections', number })}>
                  <strong>{title}</strong> <span>{section.gist}</span>
                </button>
                <button
                  type="button"
                  class="button quiet"
                  aria-label={say('design.sections.remove-named', { title })}
                  // The second click of a double click would fall on the next section's bin.
                  onClick={({ detail }) => detail < 2 && editor.change((now) => withoutSection(now, section))}
                >
                  <Icon name="bin" />
                </button>
              </li>
            )
          );
        })}
      </ul>
      {written.length > 0 && (
        <Fold
          title={say('design.sections.written')}
          hint={say.list(
            written.map((role) => say(titleOf(role))),
            'and',
          )}
        >
          <p class="hint">{say('design.sections.written-help')}</p>
          <div class="buttons">
            {written.map((role) => (
              <button key={role} type="button" class="button" onClick={() => beginWritten(role)}>
                <Icon name="pencil" />
                {say(titleOf(role))}
              </button>
            ))}
          </div>
        </Fold>
      )}
      <div class="buttons">
        <button type="button" class="button" onClick={() => begin(say('design.sections.new'))}>
          <Icon name="plus" />
          {say('design.sections.add')}
        </button>
      </div>
    </section>
  );
}

export function SectionEditor({ editor, page, detail }: DesignProps & { detail: Detail & { kind: 'sections' } }) {
  const say = useSay();
  const id = useId();
  // Each change is made to the page as it was opened, since a heading typed in the box would split the section.
  const opened = () => {
    const section = sectionsOf(page)[detail.number] ?? newSection(page, detail.title ?? '');
    return { base: page, section, words: section as SectionWords, text: page.text };
  };
  const state = useSignal(opened());
  const { base, section, words, text } = state.value;

  useLayoutEffect(() => {
    if (page.text !== text) state.value = opened();
  }, [page]);

  function write(change: Partial<SectionWords>): void {
    const next = { ...words, ...change };
    const changed = withSection(base, section, next);
    state.value = { base, section, words: next, text: changed };
    editor.change(() => changed, `section ${detail.number}`);
  }

  function remove(): void {
    editor.change(() => withoutSection(base, section));
    editor.open();
  }

  return (
    <DetailFrame editor={editor} title={section.title || say('design.sections.opening')}>
      {section.title && (
        <div class="form-field">
          <label for={`${id}-title`}>{say('design.sections.heading')}</label>
          <input
            id={`${id}-title`}
            type="text"
            value={words.title}
            onInput={({ currentTarget }) => write({ title: currentTarget.value })}
          />
        </div>
      )}
      <div class="form-field" data-key="prose">
        <label for={id}>{say('design.sections.prose')}</label>
        <textarea
          id={id}
          rows={7}
          aria-describedby={`${id}-help`}
          value={words.prose}
          onInput={({ currentTarget }) => write({ prose: currentTarget.value })}
        />
        <p id={`${id}-help`} class="hint">
          {say('design.sections.prose-help')}
        </p>
      </div>
      <button type="button" class="button wide" onClick={remove}>
        <Icon name="bin" />
        {say('design.sections.remove')}
      </button>
    </DetailFrame>
  );
}

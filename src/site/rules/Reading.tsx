/** A rules page's sections, beside their contents. */

import type { ComponentChildren, VNode } from 'preact';
import type { Front } from '../../rulebook/page.ts';
import { Icon } from '../shell/Icon.tsx';
import { useBeside, useSay } from '../use-say.ts';
import { Blocks, Heading } from './Blocks.tsx';
import { PageContext } from './Runs.tsx';
import type { WebPage } from './web-page.ts';
import { byline } from './wording.ts';
import './Reading.css';

const at = { line: 1, column: 1 };

interface ContentsProps {
  entries: readonly { id: string; title: string }[];
  label: string;
  children: ComponentChildren;
}

/** A column beside the text on a wide screen, and a bar that folds out on a narrow one. */
function Contents({ entries, label, children }: ContentsProps): VNode {
  return (
    <nav class="contents screen-only" aria-label={label}>
      <details>
        <summary>
          <span class="eyebrow">{label}</span>
          <span class="here" />
          <Icon name="next" />
        </summary>
      </details>
      <p class="eyebrow">{label}</p>
      <ul>
        {entries.map(({ id, title }) => (
          <li>
            <a href={`#${id}`}>{title}</a>
          </li>
        ))}
      </ul>
      {children}
    </nav>
  );
}

function Source({ front }: { front: Front }): ComponentChildren {
  const { source } = front;
  const say = useBeside();
  const by = byline(front, say);
  const linked = /^https?:\/\/\S+$/i.test(source) ? <a href={source}>{source}</a> : source;
  return (
    (by || source) && (
      <p class="hint">
        {by && `${say('rules.design', { designer: by })}. `}
        {source && say.parts<VNode>('rules.source', { source: linked })}
      </p>
    )
  );
}

interface ReadingProps {
  web: WebPage;
  /** Stays within reach, beside the contents. */
  pinned?: ComponentChildren;
  /** Ends the page. */
  closing?: ComponentChildren;
  /** Try it. It comes as soon as the reader knows how to win, before the fine print. */
  children?: ComponentChildren;
}

export function Reading({ web, pinned, closing, children }: ReadingProps): VNode {
  const title = useSay()('site.try-it');
  const tryIt = { id: 'try-it', title, level: 2, depth: 2, runs: [{ text: title, at }], at };
  const playAfter = children ? web.sections.find(({ role }) => role === 'winning') : undefined;
  const credits = web.sections.findLast(({ role }) => role === 'credits');
  return (
    <div class="frame reading">
      <Contents
        label={useBeside()('rules.on-this-page')}
        entries={web.sections.flatMap((section) => (section === playAfter ? [section, tryIt] : [section]))}
      >
        {pinned}
      </Contents>
      <article class="prose">
        <PageContext.Provider value={web}>
          {web.intro.length > 0 && (
            <section class={web.sections.length > 0 && web.intro.length === 1 ? 'intro' : undefined}>
              <Blocks blocks={web.intro} />
            </section>
          )}
          {web.sections.map((section) => (
            <>
              <section>
                <Heading {...section} />
                <Blocks blocks={section.blocks} />
                {section === credits && <Source front={web.front} />}
              </section>
              {section === playAfter && (
                <section class="screen-only">
                  <Heading {...tryIt} />
                  {children}
                </section>
              )}
            </>
          ))}
          {!credits && (
            <section>
              <Source front={web.front} />
            </section>
          )}
        </PageContext.Provider>
        {closing}
      </article>
    </div>
  );
}

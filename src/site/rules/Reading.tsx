/** A rules page's sections, beside their contents. */
import type { ComponentChildren, VNode } from 'preact';
import type { Front } from '../../rulebook/page.ts';
import { Icon } from '../shell/Icon.tsx';
import { Blocks, Heading, PageContext } from './Blocks.tsx';
import type { WebPage } from './web-page.ts';
import { byline } from './wording.ts';
import './Reading.css';

const TRY_IT = { id: 'try-it', title: 'Try it' };

/** A column beside the text on a wide screen, and a bar that folds out on a narrow one. */
function Contents({ entries }: { entries: readonly { id: string; title: string }[] }): VNode {
  return (
    <nav class="contents screen-only" aria-label="On this page">
      <details>
        <summary>
          <span class="eyebrow">On this page</span>
          <span class="here" />
          <Icon name="next" />
        </summary>
      </details>
      <p class="eyebrow">On this page</p>
      <ul>
        {entries.map(({ id, title }) => (
          <li>
            <a href={`#${id}`}>{title}</a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

function Source({ front }: { front: Front }): VNode {
  const { source } = front;
  return (
    <p class="hint">
      Designer: {byline(front)}. Source: {/^https?:\/\/\S+$/i.test(source) ? <a href={source}>{source}</a> : source}
    </p>
  );
}

/** `children` is Try it. It comes as soon as the reader knows how to win, before the fine print. */
export function Reading({ web, children }: { web: WebPage; children?: ComponentChildren }): VNode {
  const playAfter = children ? web.sections.find(({ role }) => role === 'winning') : undefined;
  return (
    <div class="frame reading">
      <Contents entries={web.sections.flatMap((section) => (section === playAfter ? [section, TRY_IT] : [section]))} />
      <article class="prose">
        <PageContext.Provider value={web}>
          {web.intro.length > 0 && (
            <section>
              <Blocks blocks={web.intro} />
            </section>
          )}
          {web.sections.map((section) => (
            <>
              <section>
                <Heading depth={2} id={section.id} text={section.title} />
                <Blocks blocks={section.blocks} />
                {section.role === 'credits' && <Source front={web.front} />}
              </section>
              {section === playAfter && (
                <section class="screen-only">
                  <Heading depth={2} id={TRY_IT.id} text={TRY_IT.title} />
                  {children}
                </section>
              )}
            </>
          ))}
        </PageContext.Provider>
      </article>
    </div>
  );
}

/** The ways to begin a game: from a starter, a blank page, a file or pasted text. */
import type { Message } from '../../text/message.ts';
import type { Code } from '../../text/topics.ts';
import { link, startLink, WORKSHOP_PATH } from '../links.ts';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import type { Draft } from './drafts.ts';
import { MyGames } from './MyGames.tsx';
import { OpenFiles } from './OpenFiles.tsx';
import { PasteRules } from './paste/PasteRules.tsx';
import './Start.css';

export interface Starter {
  id: string;
  title: string;
  summary: string;
  text: string;
  /** Whether it is a race. Any other is a kit. */
  hasTrack: boolean;
}

export const BLANK_RULES = 'blank-rules';
export const BLANK_DECK = 'blank-deck';

interface StartProps {
  starters: readonly Starter[];
  /** Until then, all is as the server drew it, and only its links work. */
  ready: boolean;
  problem: Message | undefined;
  onOpen(draft: Draft): void;
  /** Goes to another of the workshop's addresses, without loading the page again. */
  onGo(address: string): void;
}

export function Start({ starters, ready, problem, onOpen, onGo }: StartProps) {
  const say = useSay();
  const starting = (id: string) => {
    const href = startLink(say, id);
    function onClick(event: MouseEvent): void {
      // With a key held down, the link is wanted in another tab or window.
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      onGo(href);
    }
    return { href, onClick };
  };
  const shelf = (heading: Code, hasTrack: boolean) => (
    <section>
      <h2>{say(heading)}</h2>
      <ul class="starters">
        {starters
          .filter((each) => each.hasTrack === hasTrack)
          .map(({ id, title, summary }) => (
            <li key={id} class="card">
              <div class="cloth">
                <img src={link(say, `${WORKSHOP_PATH}${id}.avif`)} alt="" loading="lazy" />
              </div>
              <h3>
                <a {...starting(id)}>{title}</a>
              </h3>
              <p class="hint">{summary}</p>
            </li>
          ))}
        {!hasTrack && (
          <li class="card">
            <div class="cloth">
              <span class="blank-card">
                <Icon name="plus" />
              </span>
            </div>
            <h3>
              <a {...starting(BLANK_DECK)}>{say('workshop.blank.deck-title')}</a>
            </h3>
            <p class="hint">{say('workshop.start.deck-help')}</p>
          </li>
        )}
      </ul>
    </section>
  );
  return (
    <div id="start" class="frame needs-script">
      <header>
        <h1>{say('site.workshop.title')}</h1>
        <p>{say('workshop.start.lead')}</p>
      </header>
      <div role="alert">{problem && <p class="notice warn">{say(problem)}</p>}</div>
      {ready && <MyGames />}
      {shelf('workshop.start.boards', true)}
      {shelf('workshop.start.kits', false)}
      <section>
        <h2>{say('workshop.start.rules')}</h2>
        <div class="other-ways" inert={!ready}>
          <div class="card way">
            <h3>{say('workshop.start.write')}</h3>
            <p>{say('workshop.start.write-help')}</p>
            <a class="button" {...starting(BLANK_RULES)}>
              <Icon name="pencil" />
              {say('workshop.start.blank')}
            </a>
          </div>
          <PasteRules onText={(text) => onOpen({ name: say('workshop.blank.title'), text, pictures: [] })} />
          <OpenFiles onOpen={onOpen} />
        </div>
      </section>
    </div>
  );
}

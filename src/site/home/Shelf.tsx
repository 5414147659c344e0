/** Every game as a card, under the filters that filters.ts works. */
import type { VNode } from 'preact';
import { ends, readAmount, readPlayers } from '../../rulebook/numbers.ts';
import type { Front } from '../../rulebook/page.ts';
import type { SitePage } from '../content/pages.ts';
import type { ReadyKit } from '../content/ready-made.ts';
import { rulesLink } from '../links.ts';
import { Facts } from '../shell/Facts.tsx';
import { KitPicture } from '../shell/KitPicture.tsx';
import { PaperChoice, PrintButton } from '../shell/PrintButton.tsx';
import { BesideContext, useSay } from '../use-say.ts';
import type { Suits } from './filters.ts';
import './Shelf.css';

export interface Shelved {
  entry: SitePage;
  /** What the page says of itself on the English site, where its playing time can be read. */
  english: Front;
  /** What its Print button gives. */
  kits: ReadyKit[];
}

const FILTERS = { players: [1, 2, 3, 4, 5, 6], age: [5, 6, 7, 8, 10], minutes: [10, 15, 20, 30] };

/** Where a page does not say, or not plainly, it is left out of the games that suit. */
function suitsOf({ entry, english }: Shelved): Suits {
  const { players, age = '', time = '' } = english;
  const minutes = readAmount(time.replace(/ minutes?$/, ''));
  const { least, most } = readPlayers(players);
  return {
    players: least || most ? [least ?? 1, most ?? Number.MAX_SAFE_INTEGER] : undefined,
    age: Number(/\d+/.exec(age)?.[0]) || undefined,
    minutes: minutes === undefined ? undefined : ends(minutes)[1],
    pencil: !entry.game && !!entry.design?.declaration?.items?.every(({ kind }) => kind === 'grid' || kind === 'pad'),
  };
}

function Card(shelved: Shelved): VNode {
  const { entry } = shelved;
  const { title, summary, language } = entry.web.front;
  return (
    <article class="card inked" style={{ '--ink': entry.accent }} data-suits={JSON.stringify(suitsOf(shelved))}>
      <KitPicture entry={entry} sizes="(min-width: 41rem) 22rem, 7.5rem" lazy />
      <h3 lang={language}>
        <a href={rulesLink(entry.say, entry.id)}>{title}</a>
      </h3>
      <p lang={language}>{summary}</p>
      <BesideContext.Provider value={entry.beside}>
        <Facts front={entry.web.front} />
      </BesideContext.Provider>
      <PrintButton {...shelved}>
        <PaperChoice {...shelved} />
      </PrintButton>
    </article>
  );
}

function Filters(): VNode {
  const say = useSay();
  return (
    <form class="filters needs-script" aria-label={say('site.shelf.filters')} autocomplete="off">
      {(Object.keys(FILTERS) as (keyof typeof FILTERS)[]).map((name) => (
        <label>
          <span>{say(`site.shelf.${name}`)}</span>
          <select name={name}>
            <option value="">{say('site.shelf.any')}</option>
            {FILTERS[name].map((count) => (
              <option value={count}>{name === 'minutes' ? say('common.minutes', { count }) : count}</option>
            ))}
          </select>
        </label>
      ))}
      <label class="pencil">
        <input type="checkbox" name="pencil" />
        {say('site.shelf.pencil')}
      </label>
    </form>
  );
}

export function Shelf({ games }: { games: Shelved[] }): VNode {
  const say = useSay();
  const counts = Array.from({ length: games.length + 1 }, (_, count) => say('site.shelf.found', { count }));
  return (
    <section class="frame" id="games" aria-labelledby="shelf-title">
      <div class="shelf-head">
        <h2 id="shelf-title">{say('site.shelf.title')}</h2>
        <Filters />
      </div>
      <p id="shelf-count" class="hint" role="status" data-counts={JSON.stringify(counts)} />
      <div class="shelf">
        {games.map((game) => (
          <Card {...game} />
        ))}
      </div>
    </section>
  );
}

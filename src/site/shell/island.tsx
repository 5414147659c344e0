import { type FunctionComponent, hydrate } from 'preact';
import type { Topic } from '../../text/topics.ts';
import { SayContext } from '../use-say.ts';
import { loadSay, pageWords } from '../words.ts';

/** Brings what Island.astro drew to life, once it has the page's words and those of its own `topics`. */
export async function hydrateIsland<Props>(Island: FunctionComponent<Props>, topics: readonly Topic[]): Promise<void> {
  const holder = document.getElementById('island') as HTMLElement;
  const say = await loadSay(pageWords(), topics);
  hydrate(
    <SayContext.Provider value={say}>
      <Island {...JSON.parse(holder.dataset.props ?? '')} />
    </SayContext.Provider>,
    holder,
  );
}

/** The workshop's one page. It shows the starters, a draft or a visitor's game, as its address says. */
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { type Message, message } from '../../text/message.ts';
import { keepWorkshopOffline } from '../offline/register.ts';
import { useSay } from '../use-say.ts';
import { reasonOf } from '../workers/remote.ts';
import { rulesWorker } from '../workers/start.ts';
import { loadDraft, saveUnsaved, storageProblem } from './drafts.ts';
import { followHistory, pushAddress } from './history.ts';
import { Lazy } from './Lazy.tsx';
import { isGameFragment } from './link.ts';
import { blankDeck, blankRules } from './new-text.ts';
import { learnSafety } from './persistence.ts';
import { BLANK_DECK, BLANK_RULES, Start, type Starter } from './Start.tsx';
import type { OpenedDraft } from './saver.ts';
import './Workshop.css';

type Showing = { problem?: Message } | { opened: OpenedDraft } | { fragment: string };

const loadEditor = () => import('./Editor.tsx').then(({ Editor }) => Editor);
const loadShared = () => import('./Shared.tsx').then(({ Shared }) => Shared);

function gameAsPage(id: string, query: string): Promise<string | undefined> {
  const worker = rulesWorker();
  return worker.ask('gameAsPage', { id, query }).finally(worker.stop);
}

async function showingAt(
  { search, hash }: Location,
  starters: readonly Pick<Starter, 'id' | 'text'>[],
): Promise<Showing> {
  if (isGameFragment(hash)) return { fragment: hash };
  // Where storage cannot be read, the list of games says so.
  await saveUnsaved().catch(() => {});
  const query = new URLSearchParams(search);
  const id = query.get('game');
  if (id) {
    return loadDraft(id).then(
      (opened) => (opened ? { opened } : { problem: message('workshop.draft.missing') }),
      (error) => ({ problem: message('workshop.draft.not-loaded', { reason: storageProblem(error) }) }),
    );
  }
  const name = query.get('start');
  if (!name) return {};
  try {
    const text = starters.find((each) => each.id === name)?.text ?? (await gameAsPage(name, search));
    return text ? { opened: { name, text, pictures: [], isStarter: true } } : {};
  } catch (error) {
    return { problem: reasonOf(error) };
  }
}

/** The fragment may hold a whole game, so a link to a place in the page is followed without changing it. */
function followInPlace(event: MouseEvent): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href');
  if (!href?.startsWith('#')) return;
  event.preventDefault();
  const place = [...document.querySelectorAll<HTMLElement>('[id]')].find(({ id }) =>
    [id, encodeURI(id)].includes(href.slice(1)),
  );
  if (!place) return;
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
  place.scrollIntoView();
}

interface WorkshopProps {
  starters: Starter[];
  /** The shelf's other games, which open from their own pages. */
  copies: Pick<Starter, 'id' | 'text'>[];
}

export function Workshop({ starters, copies }: WorkshopProps) {
  const say = useSay();
  const showing = useSignal<Showing>();

  async function showAddress(): Promise<void> {
    const blanks = [
      { id: BLANK_RULES, text: blankRules(say) },
      { id: BLANK_DECK, text: blankDeck(say) },
    ];
    showing.value = await showingAt(location, [...starters, ...copies, ...blanks]);
  }

  useEffect(() => {
    addEventListener('click', followInPlace);
    followHistory();
    learnSafety();
    showAddress().then(() => {
      keepWorkshopOffline();
      delete document.documentElement.dataset.opening;
    });
  }, []);

  function open(opened: OpenedDraft): void {
    pushAddress(location.pathname);
    showing.value = { opened };
    scrollTo(0, 0);
  }

  async function go(address: string): Promise<void> {
    pushAddress(address);
    await showAddress();
    scrollTo(0, 0);
  }

  const now = showing.value;
  if (now && 'opened' in now) return <Lazy key="editor" load={loadEditor} props={now} />;
  if (now && 'fragment' in now) return <Lazy key="shared" load={loadShared} props={{ ...now, onCopy: open }} />;
  return <Start starters={starters} ready={!!now} problem={now?.problem} onOpen={open} onGo={go} />;
}

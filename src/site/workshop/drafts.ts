/** Drafts as the browser stores them. docs/workshop.md promises the form. */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Message, message } from '../../text/message.ts';
import { eraseVersions, isWorthKeeping, keepVersion } from './versions.ts';

const DATABASE = 'kitpress-workshop';
const CHANNEL = 'kitpress-workshop';
const VERSION = 1;
const UNSAVED = 'kitpress:unsaved:';

export interface PictureFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** What a designer makes. */
export interface Draft {
  /** That of the file that it came from, without its ending. It is the title of a text that gives none. */
  name: string;
  text: string;
  pictures: readonly PictureFile[];
}

export interface StoredDraft extends Omit<Draft, 'pictures'> {
  version: typeof VERSION;
  id: string;
  /** Counts its saves. In a save yet to be made, it is the revision that the text was changed from. */
  revision: number;
  /** The open page that saved it last. */
  writer: string;
  /** In milliseconds since 1970. */
  changed: number;
  deleted?: true;
  /** What tells it from the draft that it was made of. A copy is `clashed` if two tabs changed that one at once. */
  copy?: { number: number; clashed?: true };
}

interface Schema extends DBSchema {
  drafts: { key: string; value: StoredDraft };
  /** Apart from the text, so that a keystroke does not write them again. */
  pictures: { key: string; value: readonly PictureFile[] };
}

/** `randomUUID` is missing on plain http. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

export const draftQuery = (id: string): string => `?game=${id}`;

/** A connection is not kept, since Safari drops those of a page in the background. */
async function withDatabase<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>(DATABASE, VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore('drafts', { keyPath: 'id' });
      fresh.createObjectStore('pictures');
    },
  });
  return work(database).finally(() => database.close());
}

export function storageProblem(error: unknown): Message {
  const name = (error as Error | null)?.name ?? 'AbortError';
  if (name === 'QuotaExceededError') return message('workshop.storage.full');
  if (name === 'VersionError') return message('workshop.storage.newer');
  // Where storage is switched off altogether, there is no `indexedDB` to refer to.
  const isBlocked = ['SecurityError', 'NotAllowedError', 'ReferenceError'].includes(name);
  return isBlocked ? message('workshop.storage.blocked') : message('workshop.storage.failed', { error: name });
}

/** Tells every tab, this one too, that a draft has been saved, deleted or erased. */
function announce(id: string): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(id);
  channel.close();
}

/** A tab that was asleep may have missed any change, and so is told, with no id, as it wakes. Gives the way to stop. */
export function onDraftsChanged(listener: (id?: string) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  const onWaking = (): unknown => document.hidden || listener();
  channel.onmessage = ({ data }) => listener(data);
  document.addEventListener('visibilitychange', onWaking);
  return () => {
    channel.close();
    document.removeEventListener('visibilitychange', onWaking);
  };
}

/** The latest first, deleted ones too. */
export async function listDrafts(): Promise<StoredDraft[]> {
  const drafts = await withDatabase((database) => database.getAll('drafts'));
  return drafts.sort((a, b) => b.changed - a.changed);
}

export function loadDraft(id: string): Promise<(StoredDraft & Draft) | undefined> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['drafts', 'pictures']);
    const stored = await transaction.objectStore('drafts').get(id);
    return stored && { ...stored, pictures: (await transaction.objectStore('pictures').get(id)) ?? [] };
  });
}

/** All but the deleted ones, with their pictures. */
export async function loadAllDrafts(): Promise<Draft[]> {
  const kept = (await listDrafts()).filter(({ deleted }) => !deleted);
  const loaded = await Promise.all(kept.map(({ id }) => loadDraft(id)));
  return loaded.filter((draft) => draft !== undefined);
}

export function storedDraft(id: string): Promise<StoredDraft | undefined> {
  return withDatabase((database) => database.get('drafts', id));
}

export type DraftSave = Omit<StoredDraft, 'version' | 'deleted'>;

/** The first of a title is no copy, and counts as 1. */
function nextCopyNumber(original: StoredDraft, all: readonly StoredDraft[]): number {
  const namesakes = all.filter((other) => titleIn(other) === titleIn(original));
  return 1 + Math.max(1, ...namesakes.map(({ copy }) => copy?.number ?? 1));
}

/**
 * Never overwrites what another page has saved meanwhile: the save then becomes a new draft, as the id that it gives
 * back shows. `pictures` are written if they are `fresh`, or if the draft is new.
 */
export async function saveDraft(
  save: DraftSave,
  pictures?: { all: Draft['pictures']; fresh: boolean },
): Promise<StoredDraft> {
  // The old text is kept first, since the page may close at any moment. Having no room for it must not stop the save.
  const old = await storedDraft(save.id);
  if (old && isWorthKeeping(old, save)) await keepVersion(old.id, old).catch(() => {});

  const saved = await withDatabase(async (database) => {
    const transaction = database.transaction(['drafts', 'pictures'], 'readwrite');
    const drafts = transaction.objectStore('drafts');
    const files = transaction.objectStore('pictures');
    async function write(): Promise<StoredDraft> {
      const stored = await drafts.get(save.id);
      const mine = stored?.writer === save.writer;
      if (stored && mine && stored.changed > save.changed) return stored;
      const clashes = stored && !mine && stored.revision !== save.revision;
      const next: StoredDraft = { ...save, version: VERSION, revision: (stored ?? save).revision + 1 };
      if (clashes) {
        next.id = newId();
        next.copy = { number: nextCopyNumber(stored, await drafts.getAll()), clashed: true };
      } else if (stored?.copy) next.copy = stored.copy;
      await drafts.put(next);
      if (!stored || clashes || pictures?.fresh)
        await files.put(pictures?.all ?? (await files.get(save.id)) ?? [], next.id);
      return next;
    }
    const [written] = await Promise.all([write(), transaction.done]);
    return written;
  });
  announce(saved.id);
  return saved;
}

function saveNew({ name, text, pictures }: Draft, more?: Pick<StoredDraft, 'copy'>): Promise<StoredDraft> {
  const save = { id: newId(), revision: 0, writer: newId(), changed: Date.now(), name, text, ...more };
  return saveDraft(save, { all: pictures, fresh: true });
}

export async function duplicateDraft(id: string): Promise<void> {
  const original = await loadDraft(id);
  if (original) await saveNew(original, { copy: { number: nextCopyNumber(original, await listDrafts()) } });
}

/** Adds those that the browser does not hold already, and says how many they were. */
export async function addDrafts(drafts: readonly Draft[]): Promise<number> {
  const markOf = ({ text, pictures }: Draft): string =>
    JSON.stringify([text, [...new Set(pictures.map(({ bytes }) => bytes.length))].sort()]);
  const held = new Set((await loadAllDrafts()).map(markOf));
  const fresh = drafts.filter((draft) => !held.has(markOf(draft)));
  // The list has the latest first.
  for (const draft of fresh.toReversed()) await saveNew(draft);
  return fresh.length;
}

/** A deleted draft is kept until it is erased. */
export async function markDeleted(id: string, deleted: boolean): Promise<void> {
  await withDatabase(async (database) => {
    const { store, done } = database.transaction('drafts', 'readwrite');
    const stored = await store.get(id);
    await Promise.all([stored && store.put({ ...stored, deleted: deleted || undefined }), done]);
  });
  announce(id);
}

/** Leaves a draft that has been brought back meanwhile, as a change in another tab does. */
export async function eraseDraft(id: string): Promise<void> {
  const isErased = await withDatabase(async (database) => {
    const transaction = database.transaction(['drafts', 'pictures'], 'readwrite');
    const stored = await transaction.objectStore('drafts').get(id);
    const stores = stored?.deleted ? (['drafts', 'pictures'] as const) : [];
    await Promise.all([...stores.map((name) => transaction.objectStore(name).delete(id)), transaction.done]);
    return stores.length > 0;
  });
  announce(id);
  if (isErased) await eraseVersions(id);
}

/** A closing page cannot wait for the database, so it leaves its save in localStorage. Says whether it could. */
export function leaveUnsaved(writer: string, save: DraftSave | undefined): boolean {
  try {
    if (save) localStorage.setItem(UNSAVED + writer, JSON.stringify({ version: VERSION, ...save }));
    else localStorage.removeItem(UNSAVED + writer);
    return true;
  } catch {
    return false;
  }
}

/** Makes the saves that closed pages have left. One that cannot be made stays for another time. */
export async function saveUnsaved(): Promise<void> {
  async function save(key: string): Promise<void> {
    const left: StoredDraft | null = JSON.parse(localStorage.getItem(key) ?? 'null');
    if (left?.version !== VERSION) return;
    await saveDraft(left);
    localStorage.removeItem(key);
  }
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(UNSAVED));
  await Promise.allSettled(keys.map(save));
}

/** In the front matter, or as a heading in any of its three forms. Each finds the quotation mark, and then the words. */
const TITLES = [
  /^title *[:=] *(["']?)(.+?)\1 *$/im,
  /^# +()(.+)$/m,
  /<h1\b[^<>]*>()(.+?)<\/h1>/is,
  /^()(.+)\r?\n=+\s*$/m,
];

/** For a list, which should not wait for the parser. */
export function titleIn({ text, name }: Omit<Draft, 'pictures'>): string {
  const top = text.slice(0, 10_000);
  const [, quote, words] = TITLES.map((pattern) => pattern.exec(top)).find(Boolean) ?? [];
  const title = quote ? words?.replace(/\\(.)|'(')/g, '$1$2') : words?.replace(/\*\*|\{#.*\}|<[^<>]*>/g, '');
  return title?.replace(/\s+/g, ' ').trim().slice(0, 100) || name;
}

/** Drafts as the browser stores them. docs/workshop.md promises the form. */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Message, message } from '../../text/message.ts';

const DATABASE = 'kitpress-workshop';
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
  return message((error as Error | null)?.name === 'QuotaExceededError' ? 'storage-full' : 'storage-blocked', {});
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

export type DraftSave = Omit<StoredDraft, 'version' | 'deleted'>;

/**
 * Never overwrites what another page has saved meanwhile: the save then becomes a new draft, as the id that it gives
 * back shows. `pictures` are written if they are `fresh`, or if the draft is new.
 */
export function saveDraft(
  save: DraftSave,
  pictures?: { all: Draft['pictures']; fresh: boolean },
): Promise<StoredDraft> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['drafts', 'pictures'], 'readwrite');
    const [drafts, files] = [transaction.objectStore('drafts'), transaction.objectStore('pictures')];
    async function write(): Promise<StoredDraft> {
      const stored = await drafts.get(save.id);
      const mine = stored?.writer === save.writer;
      if (stored && mine && stored.changed > save.changed) return stored;
      const clashes = stored && !mine && stored.revision !== save.revision;
      const id = clashes ? newId() : save.id;
      const next: StoredDraft = { ...save, version: VERSION, id, revision: (stored ?? save).revision + 1 };
      await drafts.put(next);
      if (!stored || clashes || pictures?.fresh) await files.put(pictures?.all ?? (await files.get(save.id)) ?? [], id);
      return next;
    }
    const [saved] = await Promise.all([write(), transaction.done]);
    return saved;
  });
}

/** A deleted draft is kept until it is erased. */
export function markDeleted(id: string, deleted: boolean): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('drafts', 'readwrite');
    const stored = await store.get(id);
    await Promise.all([stored && store.put({ ...stored, deleted: deleted || undefined }), done]);
  });
}

/** Leaves a draft that has been brought back meanwhile, as a change in another tab does. */
export function eraseDraft(id: string): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['drafts', 'pictures'], 'readwrite');
    const stored = await transaction.objectStore('drafts').get(id);
    const stores = stored?.deleted ? (['drafts', 'pictures'] as const) : [];
    await Promise.all([...stores.map((name) => transaction.objectStore(name).delete(id)), transaction.done]);
  });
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

/** For a list, which should not wait for the parser. */
export function titleIn({ text, name }: Omit<Draft, 'pictures'>): string {
  const top = text.slice(0, 10_000);
  const [, quote, words] = /^title *[:=] *(["']?)(.+?)\1 *$/im.exec(top) ?? /^# +()(.+)$/m.exec(top) ?? [];
  const title = quote ? words?.replace(/\\(.)|'(')/g, '$1$2') : words?.replace(/\*\*|\{#.*\}/g, '');
  return title?.trim().slice(0, 100) || name;
}

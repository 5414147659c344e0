/**
 * The earlier texts of each draft. They have a database of their own, since adding a store to that of the drafts would
 * lock out every tab that is still running an earlier release.
 */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

const DATABASE = 'kitpress-versions';
const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
/** So many of the latest are kept however old they are, for someone who comes back after a holiday. */
const LATEST = 10;
/** Of the rest, those up to each age are thinned to one in each stretch of time. */
const THINNING = [
  { age: HOUR, stretch: 5 * MINUTE },
  { age: DAY, stretch: HOUR },
  { age: 30 * DAY, stretch: DAY },
  { age: Infinity, stretch: 30 * DAY },
] as const;
/** Over a draft's versions, since a text may hold pictures. */
const MOST_CHARACTERS = 20_000_000;
/** A change that takes away so many characters at once, or half of all there are, is no mere typing. */
const LARGE_LOSS = 80;

export interface Version {
  /** When it was last changed, in milliseconds since 1970. */
  changed: number;
  text: string;
}

/** Thinning needs only the keys, and so reads no text. */
export type VersionKey = [draft: string, changed: number, length: number];

interface Schema extends DBSchema {
  versions: { key: VersionKey; value: string };
}

async function withVersions<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>(DATABASE, 1, { upgrade: (fresh) => void fresh.createObjectStore('versions') });
  return work(database).finally(() => database.close());
}

const allOf = (draft: string): IDBKeyRange => IDBKeyRange.bound([draft], [draft, Infinity]);

/** Those to keep, the latest first. In each stretch of time it is the longest, which has lost the least. */
export function thinned(keys: readonly VersionKey[], now: number): VersionKey[] {
  const latestFirst = keys.toSorted((a, b) => b[1] - a[1]);
  const longest = new Map<string, VersionKey>();
  for (const key of latestFirst.slice(LATEST)) {
    const [, changed, length] = key;
    const { stretch } = THINNING.find(({ age }) => now - changed < age) ?? THINNING[0];
    const when = `${stretch} ${Math.floor(changed / stretch)}`;
    if (length > (longest.get(when)?.[2] ?? -1)) longest.set(when, key);
  }
  let characters = 0;
  return [...latestFirst.slice(0, LATEST), ...longest.values()].filter(([, , length], index) => {
    characters += length;
    return index === 0 || characters <= MOST_CHARACTERS;
  });
}

/** The one stretch in which two texts differ: its place in the old one, and what stands there in the new. */
export function differenceOf(old: string, next: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, next.length);
  let from = 0;
  let tail = 0;
  while (from < shorter && old[from] === next[from]) from++;
  while (tail < shorter - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

/** Whether a text that is about to be replaced is kept: one in each minute of work, and any that loses much. */
export function isWorthKeeping(old: Version, next: Version): boolean {
  if (old.text === next.text) return false;
  const { from, to } = differenceOf(old.text, next.text);
  const isLater = Math.floor(next.changed / MINUTE) !== Math.floor(old.changed / MINUTE);
  return isLater || to - from >= Math.min(LARGE_LOSS, old.text.length / 2);
}

/** An empty text is no use to anyone, and is not kept. */
export async function keepVersion(draft: string, { changed, text }: Version): Promise<void> {
  if (!text.trim()) return;
  await withVersions(async (database) => {
    const { store, done } = database.transaction('versions', 'readwrite');
    async function write(): Promise<void> {
      await store.put(text, [draft, changed, text.length]);
      const keys = await store.getAllKeys(allOf(draft));
      const kept = thinned(keys, Date.now());
      for (const key of keys) if (!kept.includes(key)) await store.delete(key);
    }
    await Promise.all([write(), done]);
  });
}

/** The latest first. */
export function listVersions(draft: string): Promise<Version[]> {
  return withVersions(async (database) => {
    const { store } = database.transaction('versions');
    const [keys, texts] = await Promise.all([store.getAllKeys(allOf(draft)), store.getAll(allOf(draft))]);
    return keys.map(([, changed], index) => ({ changed, text: texts[index] ?? '' })).reverse();
  });
}

export function eraseVersions(draft: string): Promise<void> {
  return withVersions((database) => database.delete('versions', allOf(draft)));
}

/** The first line of a text that another lacks, without its marks, to tell the two apart by. */
export function tellingLine(text: string, other: string): string | undefined {
  const shared = new Set(other.split('\n').map(bare));
  const line = text
    .split('\n')
    .map(bare)
    .find((each) => /[\p{L}\p{N}\p{So}]/u.test(each) && !shared.has(each));
  return line && line.length > 60 ? `${line.slice(0, 60).toWellFormed()}…` : line;
}

function bare(line: string): string {
  const cells = line.replace(/^[\s#>*-]+/, '').split('|');
  return cells.flatMap((cell) => cell.trim() || []).join(' · ');
}

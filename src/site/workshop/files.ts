/** Drafts from the files that a user chooses, and drafts as a zip to keep. It runs in the worker. */

import { unzipSync, zipSync } from 'fflate';
import { TABLE_BYTES } from '../../rulebook/kit/file-table.ts';
import { PAGE_BYTES, PAGE_ENDING, titleFromPath } from '../../rulebook/parse/source.ts';
import { type Decoded, fromDetected, fromUtf8 } from '../../text/decode.ts';
import { type Message, Refusal, refusal } from '../../text/message.ts';
import { shownPath } from '../../text/wording.ts';
import { imported } from '../workers/remote.ts';
import type { Draft, PictureFile } from './drafts.ts';
import type { TableFile } from './kit/from-files.ts';
import { baseName, checkFiles, foreignKind, isPictureName, pathOf, readFile } from './pictures.ts';
import type { OpenedDraft } from './saver.ts';

const ZIP = /\.zip$/i;
const TABLE = /\.[ct]sv$/i;
/** What a Mac or an editor leaves among a user's files. */
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;
/** Of all that is opened at once, which may be many games, with their photographs not yet shrunk. */
const MOST_OPENED = { files: 10_000, bytes: 500_000_000 };
/** The upper half of the code page in which Windows writes a zip's names, in western Europe and the Americas. */
const CODE_PAGE_850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

const isWanted = (name: string): boolean =>
  PAGE_ENDING.test(name) || TABLE.test(name) || isPictureName(name) || !!foreignKind(name);
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** For a name that the zip does not mark as UTF-8. A Mac's are UTF-8 all the same. */
function nameIn(bytes: Uint8Array): string {
  const name = new TextDecoder().decode(bytes);
  if (!name.includes('\uFFFD')) return name;
  return Array.from(bytes, (byte) => CODE_PAGE_850[byte - 128] ?? String.fromCharCode(byte)).join('');
}

/** Its sizes are checked as it states them, and nothing is unpacked to more than it states. */
function unzipped({ name: file, bytes }: PictureFile, sizes: number[]): PictureFile[] {
  try {
    const files = unzipSync(bytes, {
      filenameDecoder: nameIn,
      filter({ name, originalSize }) {
        if (HIDDEN.test(name) || !isWanted(name)) return false;
        sizes.push(originalSize);
        checkFiles(sizes, MOST_OPENED);
        return true;
      },
    });
    return Object.entries(files).map(([name, each]) => ({ name: pathOf(name), bytes: each as PictureFile['bytes'] }));
  } catch (error) {
    throw error instanceof Refusal ? error : refusal('workshop.open.zip-damaged', { file: shownPath(file) });
  }
}

async function filesIn(chosen: readonly File[]): Promise<PictureFile[]> {
  const loose = chosen.filter(({ name }) => isWanted(name));
  const zips = chosen.filter(({ name }) => ZIP.test(name));
  checkFiles(
    [...loose, ...zips].map(({ size }) => size),
    MOST_OPENED,
  );
  const sizes = loose.map(({ size }) => size);
  const files = await Promise.all(loose.map(readFile));
  for (const zip of zips) files.push(...unzipped(await readFile(zip), sizes));
  return files;
}

export async function decoded(bytes: Uint8Array): Promise<Decoded> {
  const detector = () => imported(import('jschardet'));
  return fromUtf8(bytes) ?? fromDetected(bytes, (await detector()).chardet);
}

/** It keeps the name by which the text knows it. One that cannot be read is told of at its place in the text. */
async function shrunk(picture: PictureFile): Promise<PictureFile> {
  const { LONGEST_SIDE, prepared } = await imported(import('./photos.ts'));
  const { bytes } = await prepared(picture, LONGEST_SIDE.sheet).catch(() => picture);
  return { name: picture.name, bytes };
}

/** Few pages come with any, and it takes all the Design pane's reading to copy them in. */
async function withTables(text: string, tables: readonly TableFile[]): Promise<string> {
  if (tables.length === 0) return text;
  const { withRowsCopiedIn } = await imported(import('./kit/from-files.ts'));
  return withRowsCopiedIn(text, tables);
}

async function draftOf(page: PictureFile, files: readonly PictureFile[], onPicture: () => void): Promise<OpenedDraft> {
  const file = baseName(page.name);
  const named = { file: shownPath(file) };
  if (page.bytes.length > PAGE_BYTES)
    throw refusal('workshop.file-too-large', { ...named, megabytes: PAGE_BYTES / 1e6 });
  const { text, guessed } = await decoded(page.bytes);
  if (text.includes('\0') || text.startsWith('%PDF-')) throw refusal('workshop.open.not-text', named);

  const folder = folderOf(page.name);
  const others = files
    .flatMap(({ name }) => (PAGE_ENDING.test(name) ? folderOf(name) : []))
    .filter((other) => !other.startsWith(folder) && !folder.startsWith(other));
  const pictures: PictureFile[] = [];
  const tables: (TableFile & { guessed?: string })[] = [];
  for (const { name: path, bytes } of files) {
    if (PAGE_ENDING.test(path) || others.some((other) => path.startsWith(other))) continue;
    onPicture();
    const name = path.startsWith(folder) ? path.slice(folder.length) : path;
    if (!TABLE.test(name)) pictures.push(await shrunk({ name, bytes }));
    else if (bytes.length <= TABLE_BYTES) tables.push({ name, ...(await decoded(bytes)) });
  }
  checkFiles(pictures.map(({ bytes }) => bytes.length));
  const guessedEncoding = guessed ?? tables.find((table) => table.guessed)?.guessed;
  return { name: titleFromPath(page.name), text: await withTables(text, tables), pictures, guessedEncoding };
}

/** A text file among those chosen: its game, or why it cannot be one. */
export type FoundGame = { path: string } & ({ draft: OpenedDraft } | { problem: Message });

/** Each text among the files, loose or zipped, with every picture that does not lie in another game's folder. */
export async function gamesInFiles(chosen: readonly File[], onPicture = (): void => {}): Promise<FoundGame[]> {
  const files = await filesIn(chosen);
  const pages = files.filter(({ name }) => PAGE_ENDING.test(name));
  if (pages.length === 0) throw refusal('workshop.open.no-text');
  const found: FoundGame[] = [];
  for (const page of pages) {
    try {
      found.push({ path: page.name, draft: await draftOf(page, files, onPicture) });
    } catch (error) {
      if (!(error instanceof Refusal) || pages.length === 1) throw error;
      found.push({ path: page.name, problem: error.reason });
    }
  }
  return found;
}

/** The page, with each picture where the command line will look for it. `paths` are those that the text names. */
export function filesOf(file: string, draft: Draft, paths: ReadonlyMap<string, PictureFile>): PictureFile[] {
  const named = new Set(paths.values());
  return [
    ...draft.pictures.filter((each) => !named.has(each)),
    ...[...paths].map(([name, { bytes }]) => ({ name, bytes })),
    { name: file, bytes: new TextEncoder().encode(draft.text) },
  ];
}

export function zipOf(files: readonly PictureFile[]): Blob {
  // Pictures are compressed already.
  const zip = zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])), { level: 0 });
  return new Blob([zip as BlobPart], { type: 'application/zip' });
}

/** A folder for each game. There is more than one zip only where one would be too large to open again. */
export function zipsOf(games: readonly { name: string; files: readonly PictureFile[] }[]): Blob[] {
  const folders = new Set<string>();
  const zips: PictureFile[][] = [[]];
  for (const { name, files } of games) {
    let folder = name;
    for (let count = 2; folders.has(folder.toLowerCase()); count++) folder = `${name}-${count}`;
    folders.add(folder.toLowerCase());
    const together = [...(zips.at(-1) ?? []), ...files];
    // The zip's own list of its files takes room too.
    const bytes = together.reduce((total, each) => total + each.bytes.length + 1000, 0);
    if (together.length > MOST_OPENED.files || bytes > MOST_OPENED.bytes) zips.push([]);
    zips.at(-1)?.push(...files.map((file) => ({ ...file, name: `${folder}/${file.name}` })));
  }
  return zips.map(zipOf);
}

/** A draft from the files that a user chooses, and a draft as one file to keep. It runs in the worker. */
import { unzipSync, zipSync } from 'fflate';
import { PAGE_BYTES, PAGE_ENDING } from '../../rulebook/parse/source.ts';
import { message, Refusal, refusal } from '../../text/message.ts';
import { notLoaded } from '../workers/remote.ts';
import type { Draft, PictureFile } from './drafts.ts';
import { baseName, checkFiles, isPictureName, pathOf, readFiles } from './pictures.ts';

const ZIP = /\.zip$/i;
/** What a Mac or an editor leaves among a user's files. */
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;

/** Its sizes are checked as it states them, and nothing is unpacked to more than it states. */
function unzipped({ name: file, bytes }: PictureFile): PictureFile[] {
  const wanted: { name: string; size: number }[] = [];
  try {
    const files = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (HIDDEN.test(name) || !(PAGE_ENDING.test(name) || isPictureName(name))) return false;
        wanted.push({ name, size: originalSize });
        checkFiles(wanted);
        return true;
      },
    });
    return Object.entries(files).map(([name, each]) => ({ name, bytes: each as PictureFile['bytes'] }));
  } catch (error) {
    throw error instanceof Refusal ? error : refusal('zip-damaged', { file });
  }
}

/** The detector of other encodings is large, and few files need it. */
async function textOf(bytes: Uint8Array): Promise<string> {
  const text = new TextDecoder().decode(bytes);
  if (!/[\0\uFFFD]/.test(text)) return text;
  const { decodeText } = await import('../../text/decode.ts').catch(() => Promise.reject(notLoaded()));
  return decodeText(bytes);
}

/** One page with any pictures, loose or in a zip. */
export async function draftFromFiles(chosen: readonly File[]): Promise<Draft> {
  const read = await readFiles(
    chosen.filter(({ name }) => PAGE_ENDING.test(name) || ZIP.test(name) || isPictureName(name)),
  );
  const files = read.flatMap((file) => (ZIP.test(file.name) ? unzipped(file) : file));
  const pages = files.filter(({ name }) => PAGE_ENDING.test(name));
  const [page] = pages;
  if (!page) throw refusal('no-page-chosen', {});
  if (pages.length > 1) throw refusal('pages-chosen', { files: pages.map(({ name }) => name) });
  const file = baseName(page.name);
  if (page.bytes.length > PAGE_BYTES) throw refusal('file-too-large', { file, bytes: PAGE_BYTES });
  const text = await textOf(page.bytes);
  if (text.includes('\0') || text.startsWith('%PDF-'))
    throw refusal('page-refused', { file, reason: message('page-not-text', {}) });
  const folder = page.name.slice(0, -file.length);
  const pictures = files
    .filter(({ name }) => isPictureName(name))
    .map(({ name, bytes }) => ({ name: pathOf(name.startsWith(folder) ? name.slice(folder.length) : name), bytes }));
  return { name: file.replace(PAGE_ENDING, ''), text, pictures };
}

/** The page, with each picture where the command line will look for it. `paths` are those that the text names. */
export function zipOf(file: string, { text, pictures }: Draft, paths: ReadonlyMap<string, PictureFile>): Blob {
  const named = new Set(paths.values());
  const files = [
    ...pictures.filter((each) => !named.has(each)).map(({ name, bytes }) => [name, bytes]),
    ...[...paths].map(([path, { bytes }]) => [path, bytes]),
    [file, new TextEncoder().encode(text)],
  ];
  // Pictures are compressed already.
  return new Blob([zipSync(Object.fromEntries(files), { level: 0 }) as BlobPart], { type: 'application/zip' });
}

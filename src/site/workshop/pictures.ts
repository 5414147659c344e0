/** A draft's picture files: their limits and names, and which of them a page means. */

import { refusal } from '../../text/message.ts';
import { percentDecoded } from '../../text/url.ts';
import type { PictureFile } from './drafts.ts';

/** Over a draft, since all of it is held in memory, and more than once. */
const MOST = { files: 1000, bytes: 100_000_000 };

export const PICTURE_ENDINGS = '.png,.jpg,.jpeg,.gif,.webp,.svg';

export function isPictureName(name: string): boolean {
  return PICTURE_ENDINGS.split(',').some((ending) => name.toLowerCase().endsWith(ending));
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** A path that stays within its folder, with its accents in one form. */
export function pathOf(written: string): string {
  const parts = written.normalize('NFC').split(/[/\\]/);
  return parts.filter((part) => !/^\.{0,2}$/.test(part)).join('/');
}

export function checkFiles(files: readonly { size: number }[]): void {
  if (files.length > MOST.files || files.reduce((total, { size }) => total + size, 0) > MOST.bytes)
    throw refusal('files-too-large', { bytes: MOST.bytes, most: MOST.files });
}

/** `held` are the files that the draft has already. */
export function readFiles(files: readonly File[], held: readonly PictureFile[] = []): Promise<PictureFile[]> {
  checkFiles([...files, ...held.map(({ bytes }) => ({ size: bytes.length }))]);
  return Promise.all(
    files.map(async (file) => {
      const buffer = await file
        .arrayBuffer()
        .catch(() => Promise.reject(refusal('file-not-read', { file: file.name })));
      return { name: pathOf(file.name), bytes: new Uint8Array(buffer) };
    }),
  );
}

/** The file that a picture's address names. */
export function pathIn(src: string): string {
  return pathOf(percentDecoded(src.replace(/[?#].*/s, '')));
}

/**
 * The file at a path or, since a chosen file has lost its folder, the one with its name. `paths` are all that the page
 * names. Throws a Refusal if there is none, or if the name alone does not tell.
 */
export function fileAt(path: string, paths: readonly string[], files: readonly PictureFile[]): PictureFile {
  const exact = files.find(({ name }) => name === path);
  if (exact) return exact;
  const isNamesake = (other: string): boolean => baseName(other).toLowerCase() === baseName(path).toLowerCase();
  const [file, second] = files.filter(({ name }) => isNamesake(name));
  if (!file) throw refusal('picture-not-added', { src: path });
  if (second || paths.some((other) => other !== path && isNamesake(other)))
    throw refusal('picture-ambiguous', { src: path });
  return file;
}

/** A phone calls every photograph image.jpg, so a name that is taken gets a number. */
export function freeName(wanted: string, files: readonly PictureFile[]): string {
  let name = wanted;
  for (let count = 2; files.some((file) => file.name.toLowerCase() === name.toLowerCase()); count++)
    name = wanted.replace(/\.\w+$/, (ending) => `-${count}${ending}`);
  return name;
}

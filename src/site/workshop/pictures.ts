/** A draft's picture files: their limits and names, and which of them a page means. */

import { refusal } from '../../text/message.ts';
import { percentDecoded } from '../../text/url.ts';
import { quoted, shownPath } from '../../text/wording.ts';
import type { PictureFile } from './drafts.ts';

/** Over a draft, since all of it is held in memory, and more than once. */
const MOST = { files: 1000, bytes: 100_000_000 };

export function isPictureName(name: string): boolean {
  return /\.(png|jpe?g|jpe|jfif|pjpeg|gif|webp|svg)$/i.test(name);
}

/** The name of a picture's format, if its file's ending is that of one which Kitpress does not read itself. */
export function foreignKind(name: string): string | undefined {
  return /\.(hei[cf]|avif|jxl|jp2|tiff?|bmp|ico|tga|psd|xcf|eps|[ew]mf|dng|cr[23]|nef|arw)$/i
    .exec(name)?.[1]
    ?.toUpperCase();
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** A path that stays within its folder, with its accents in one form. */
export function pathOf(written: string): string {
  const parts = written.normalize('NFC').split(/[/\\]/);
  return parts.filter((part) => !/^\.{0,2}$/.test(part)).join('/');
}

export function checkFiles(sizes: readonly number[], most = MOST): void {
  if (sizes.length > most.files || sizes.reduce((total, size) => total + size, 0) > most.bytes)
    throw refusal('workshop.files-too-large', { files: most.files, megabytes: most.bytes / 1e6 });
}

export async function readFile(file: File): Promise<PictureFile> {
  const buffer = await file
    .arrayBuffer()
    .catch(() => Promise.reject(refusal('workshop.file-not-read', { file: shownPath(file.name) })));
  const path = pathOf(file.webkitRelativePath || file.name);
  // A phone's gallery may give a photo a name with no ending, which a cell would not take for a picture's.
  const format = /^image\/(png|jpeg|gif|webp|svg)/.exec(file.type)?.[1];
  return { name: format && !isPictureName(path) ? `${path}.${format}` : path, bytes: new Uint8Array(buffer) };
}

/** How a text names one of its draft's files. */
export function addressOfPicture(name: string): string {
  return name
    .replace(/[\s<>[\]%#?:&"|]/g, encodeURIComponent)
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');
}

/** The file that a picture's address names. */
export function pathIn(src: string): string {
  return pathOf(percentDecoded(src.replace(/[?#].*/s, '')));
}

/**
 * The file at a path or, since a chosen file has lost its folder, the one with its name. `paths` are all that the page
 * names. Throws a Refusal if there is none, or if the name alone does not tell.
 */
export function fileAt<Found extends { name: string }>(
  path: string,
  paths: readonly string[],
  files: readonly Found[],
): Found {
  const exact = files.find(({ name }) => name === path);
  if (exact) return exact;
  const isNamesake = (other: string): boolean => baseName(other).toLowerCase() === baseName(path).toLowerCase();
  const [file, second] = files.filter(({ name }) => isNamesake(name));
  if (!file) throw refusal('workshop.picture.not-added', { src: quoted(path) });
  if (second || paths.some((other) => other !== path && isNamesake(other)))
    throw refusal('workshop.picture.ambiguous', { src: quoted(path) });
  return file;
}

/** A phone calls every photograph image.jpg, so a name that is taken gets a number. */
export function freeName(wanted: string, files: readonly PictureFile[]): string {
  let name = wanted;
  for (let count = 2; files.some((file) => file.name.toLowerCase() === name.toLowerCase()); count++)
    name = wanted.replace(/(\.\w+)?$/, (ending) => `-${count}${ending}`);
  return name;
}

const addresses = new WeakMap<PictureFile, string>();

/** Where the page and its workers can fetch one of a draft's pictures, for as long as the page is open. */
export function blobAddress(file: PictureFile): string {
  const type = file.name.toLowerCase().endsWith('.svg') ? 'image/svg+xml' : '';
  const address = addresses.get(file) ?? URL.createObjectURL(new Blob([file.bytes], { type }));
  addresses.set(file, address);
  return address;
}

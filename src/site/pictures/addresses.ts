/** A page's pictures by their addresses in a browser, so that a worker fetches only those that it draws. */
import type { Pictures } from '../../drawing/pictures.ts';
import type { Picture } from '../../drawing/shapes.ts';

/** From an address as a page wrote it to where it leads and, if that is to a picture, what the file there holds. */
export type Addressed = [written: string, address: string, picture?: Omit<Picture, 'source'>];

/** Those of some pictures that a browser can fetch. */
export function addressesOf(pictures: Pictures = new Map()): Addressed[] {
  return [...pictures].flatMap(([written, picture]): Addressed[] =>
    'source' in picture && typeof picture.source === 'string' ? [[written, picture.source, picture]] : [],
  );
}

export function picturesAt(addresses: readonly Addressed[]): Pictures {
  return new Map(
    addresses.flatMap(([written, source, picture]) => (picture ? [[written, { ...picture, source }]] : [])),
  );
}

export const EMOJI_PATH = 'emoji/';

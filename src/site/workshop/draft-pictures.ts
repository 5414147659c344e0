/** Decodes a draft's pictures, in the worker. The decoders are fetched only for a page that has some. */
import resvg from '@resvg/resvg-wasm/index_bg.wasm?url';
import { nameOf } from '../../rulebook/addresses.ts';
import { type Pictures, picturesIn, type RulesPage } from '../../rulebook/page.ts';
import type { Decoders } from '../../rulebook/pictures/decode.ts';
import { loadPictures, PICTURE_BYTES, type PictureReader } from '../../rulebook/pictures/index.ts';
import { refusal } from '../../text/message.ts';
import { quoted, shownPath } from '../../text/wording.ts';
import { fetchFont } from '../workers/fetch-font.ts';
import { pictureTools } from '../workers/picture-tools.ts';
import { type Caller, fetchBytes } from '../workers/remote.ts';
import type { Draft } from './drafts.ts';
import { foreignRefusal, isReadable } from './photos.ts';
import { fileAt, pathIn } from './pictures.ts';

export interface DraftCall {
  /** Its pictures go by address, or every keystroke would copy them all to and fro between the workers. */
  draft: Omit<Draft, 'pictures'> & { pictures: { name: string; address: string }[] };
  /** The addresses of pictures that are not to be tried again. */
  tooSlow: readonly string[];
}

/** Decoding is slow, and most changes leave the pictures as they were. */
let decoded: { key: string; pictures: Pictures } | undefined;

/** `paths` are those that the text names. It tells the address of each picture as it begins on it. */
export async function decodedPictures(
  page: RulesPage,
  paths: string[],
  { draft, tooSlow }: DraftCall,
  caller: Caller<string>,
): Promise<Pictures> {
  const uses = picturesIn(page).map(({ src, width, height }) => [src, width, height]);
  const key = JSON.stringify([uses, tooSlow, draft.pictures]);
  if (decoded?.key === key) return decoded.pictures;
  const tools: Decoders = {
    ...pictureTools,
    wasm: () => fetchBytes(resvg),
    font: fetchFont,
  };
  async function read(src: string): ReturnType<PictureReader> {
    const { name, address } = fileAt(pathIn(src), paths, draft.pictures);
    const bytes = await fetchBytes(address);
    const file = shownPath(name);
    if (!isReadable({ name, bytes })) throw foreignRefusal({ name, bytes });
    if (bytes.length > PICTURE_BYTES)
      throw refusal('workshop.file-too-large', { file, megabytes: PICTURE_BYTES / 1e6 });
    return { bytes, path: address };
  }
  function begin(src: string): void {
    if (tooSlow.includes(src)) throw refusal('workshop.picture.too-slow', { src: quoted(nameOf(src)) });
    caller.tell(src);
  }
  const pictures = await loadPictures(page, read, tools, begin);
  decoded = { key, pictures };
  return pictures;
}

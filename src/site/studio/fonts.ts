import type { Face } from '../../drawing/shapes.ts';
import { type Fonts, openFonts } from '../../render/fonts.ts';
import { NOT_LOADED } from '../workers/remote.ts';

/** The address of each face's TrueType file. */
export type FontFiles = Record<Face, string>;

let loading: Promise<Fonts> | undefined;

async function fetchFace([face, address]: [string, string]): Promise<[string, Uint8Array]> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return [face, new Uint8Array(await response.arrayBuffer())];
}

/** Fetches the fonts once, or again after a failure. */
export function loadFonts(files: FontFiles): Promise<Fonts> {
  loading ??= Promise.all(Object.entries(files).map(fetchFace)).then(
    (faces) => {
      const bytes = Object.fromEntries(faces) as Record<Face, Uint8Array>;
      return openFonts((face) => bytes[face]);
    },
    (cause) => {
      loading = undefined;
      throw new Error(NOT_LOADED, { cause });
    },
  );
  return loading;
}

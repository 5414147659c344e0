import bold from '../../drawing/fonts/bold.ttf?url';
import display from '../../drawing/fonts/display.ttf?url';
import italic from '../../drawing/fonts/italic.ttf?url';
import regular from '../../drawing/fonts/regular.ttf?url';
import type { Face } from '../../drawing/shapes.ts';
import { type Fonts, openFonts } from '../../render/fonts.ts';
import { NOT_LOADED } from './workers/remote.ts';

const ADDRESSES: Record<Face, string> = { regular, bold, italic, display };

let loading: Promise<Fonts> | undefined;

async function fetchFace([face, address]: [string, string]): Promise<[string, Uint8Array]> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return [face, new Uint8Array(await response.arrayBuffer())];
}

/** Fetches the fonts once, or again after a failure. */
export function loadFonts(): Promise<Fonts> {
  loading ??= Promise.all(Object.entries(ADDRESSES).map(fetchFace)).then(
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

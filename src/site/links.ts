/** The site's addresses, which hold under any sub-path. For pages and browser scripts alike. */
import type { Say } from '../text/say.ts';
import { languageFolder } from '../text/tags.ts';

/** A `Say` will do. */
type Reader = Pick<Say, 'language'>;

/** The address of a file that all languages share, given from the site's top. */
export function sharedLink(path: string): string {
  return import.meta.env.BASE_URL + path;
}

/** The address of a path in the reader's language: `link(say, 'games/')`. */
export function link({ language }: Reader, path = ''): string {
  return sharedLink(languageFolder(language) + path);
}

export function rulesLink(reader: Reader, id: string): string {
  return link(reader, `games/${encodeURIComponent(id)}/`);
}

/** The rules page of one of a game's presets. The recommended one's is the game's own. */
export function presetLink(
  reader: Reader,
  id: string,
  presets: readonly { id: string }[],
  preset: { id: string },
): string {
  return rulesLink(reader, id) + (preset.id === presets[0]?.id ? '' : `${preset.id}/`);
}

export function printLink(reader: Reader, id: string): string {
  return `${rulesLink(reader, id)}print/`;
}

export const WORKSHOP_PATH = 'make/';

/** Opens a starter or a shelf game in the workshop. `settings` are spelt as in a studio's link. */
export function startLink(reader: Reader, id: string, settings?: string): string {
  return link(reader, `${WORKSHOP_PATH}?start=${id}${settings ? `&${settings}` : ''}`);
}
/** The site's public address, for a kit's link and QR code: there is none unless SITE_URL was set for the build. */
export function publicAddress(reader: Reader): string | undefined {
  return import.meta.env.SITE ? new URL(link(reader), import.meta.env.SITE).href : undefined;
}

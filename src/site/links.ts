/** The site's addresses, which hold under any sub-path. For pages and browser scripts alike. */

/** The address of a path given from the site's top: `link('games/')`. */
export function link(path = ''): string {
  return import.meta.env.BASE_URL + path;
}

export function rulesLink(id: string): string {
  return link(`games/${encodeURIComponent(id)}/`);
}

/** The rules page of one of a game's presets. The recommended one's is the game's own. */
export function presetLink(id: string, presets: readonly { id: string }[], preset: { id: string }): string {
  return preset.id === presets[0]?.id ? rulesLink(id) : `${rulesLink(id)}${preset.id}/`;
}

export function printLink(id: string): string {
  return `${rulesLink(id)}print/`;
}

export const WORKSHOP_PATH = 'make/';
export const EMOJI_PATH = 'emoji/';

/** The site's public address, for a kit's link and QR code: there is none unless SITE_URL was set for the build. */
export function publicAddress(): string | undefined {
  return import.meta.env.SITE ? new URL(link(), import.meta.env.SITE).href : undefined;
}

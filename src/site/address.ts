import { publicSite } from '../node/environment.ts';
import { inEnglish, refusingInEnglish } from '../node/words.ts';
import { quoted } from '../text/wording.ts';

interface Address {
  /** The public origin, where one is known. */
  site?: string;
  /** The path that the site is served under, with a slash at each end. */
  base: string;
}

function folderOf(path: string): string {
  return ['', ...path.split('/').filter(Boolean), ''].join('/');
}

/** Where the site will be served: SITE_URL gives a public address, and BASE_PATH a sub-path alone. */
export function addressOf(settings: Readonly<Record<string, string | undefined>>): Address {
  const path = settings.BASE_PATH?.trim() ?? '';
  if (!/^[\w./~-]*$/.test(path) || /(^|\/)\.+(\/|$)/.test(path)) {
    throw new Error(inEnglish('site.build.base-path', { path: quoted(path) }));
  }
  const url = refusingInEnglish(() => publicSite(settings));
  if (!url) return { base: folderOf(path) };
  const base = folderOf(url.pathname);
  if (path && folderOf(path) !== base) {
    throw new Error(inEnglish('site.build.two-paths', { base, path: folderOf(path) }));
  }
  return { site: url.origin, base };
}

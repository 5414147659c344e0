import { publicSite } from '../node/environment.ts';
import { Refusal } from '../text/message.ts';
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
    throw new Refusal(
      `BASE_PATH must be a path such as /kits/, not ${quoted(path)}; a whole address goes in SITE_URL.`,
    );
  }
  const url = publicSite(settings);
  if (!url) return { base: folderOf(path) };
  const base = folderOf(url.pathname);
  if (path && folderOf(path) !== base) {
    throw new Refusal(`SITE_URL puts the site at ${base} but BASE_PATH at ${folderOf(path)}; set SITE_URL alone.`);
  }
  return { site: url.origin, base };
}

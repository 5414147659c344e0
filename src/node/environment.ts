import { paperForLocale } from '../print/paper.ts';
import { refusal } from '../text/message.ts';
import { urlOf } from '../text/url.ts';
import { quoted, shownPath } from '../text/wording.ts';
import { isFolder } from './files.ts';

const LONGEST_ADDRESS = 200;

/** The usual paper where the user is. Unix has a setting for it; elsewhere the system's locale decides. */
export function localPaper(): string {
  const { LC_ALL, LC_PAPER, LANG } = process.env;
  const setting = LC_ALL || LC_PAPER || LANG;
  // With no locale at all, Node on Linux claims American English.
  if (setting || process.platform === 'linux') return paperForLocale(setting ?? '');
  return paperForLocale(Intl.DateTimeFormat().resolvedOptions().locale);
}

/** The site's public address, from SITE_URL, for the link and QR code on the rules. */
export function publicSite(settings: Readonly<Record<string, string | undefined>> = process.env): URL | undefined {
  const typed = settings.SITE_URL?.trim();
  if (!typed) return undefined;
  const url = typed.length <= LONGEST_ADDRESS ? urlOf(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.search && !url.hash) return url;
  throw refusal('files.site-url-invalid', { typed: quoted(typed), most: LONGEST_ADDRESS });
}

/** From CONTENT_ROOT, which is to the site's build what `--root` is to a command. */
export function contentRoot(): string | undefined {
  const typed = process.env.CONTENT_ROOT;
  if (typed && !isFolder(typed)) throw refusal('files.content-root-invalid', { typed: shownPath(typed) });
  return typed;
}

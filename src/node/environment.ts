import { paperForLocale } from '../print/paper.ts';
import { refusal } from '../text/message.ts';
import { urlOf } from '../text/url.ts';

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
  throw refusal('site-url-invalid', { typed, most: LONGEST_ADDRESS });
}

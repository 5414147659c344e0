/** What a device needs to install the site: its manifest, and its icons, which are drawn from the favicon. */
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { packageFile } from '../../node/package.ts';
import type { Say } from '../../text/say.ts';
import { link, sharedLink, WORKSHOP_PATH } from '../links.ts';

/** That of the site's pages, in the light. */
const PAGE_COLOUR = '#faf5ea';
/** Android may cut an icon to a circle, and keeps only its middle. */
const MARK_SHARE = 0.58;

export const ICON_SIDES = [180, 192, 512];
export const iconName = (side: number): string => `icon-${side}`;

export async function appIcon(side: number): Promise<Uint8Array<ArrayBuffer>> {
  const favicon = sharp(readFileSync(packageFile('public/favicon.svg')), { density: 1200 });
  const mark = await favicon.resize(Math.round(side * MARK_SHARE)).toBuffer();
  const ground = sharp({ create: { width: side, height: side, channels: 3, background: PAGE_COLOUR } });
  return new Uint8Array(
    await ground
      .composite([{ input: mark }])
      .png()
      .toBuffer(),
  );
}

export function appManifest(say: Say): object {
  const icons = ICON_SIDES.flatMap((side) =>
    ['any', 'maskable'].map((purpose) => ({
      src: sharedLink(`${iconName(side)}.png`),
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose,
    })),
  );
  return {
    name: 'Kitpress',
    description: say('offline.app.description'),
    lang: say.language,
    id: link(say),
    start_url: link(say),
    scope: sharedLink(''),
    display: 'standalone',
    background_color: PAGE_COLOUR,
    theme_color: PAGE_COLOUR,
    icons,
    shortcuts: [{ name: say('offline.app.workshop'), url: link(say, WORKSHOP_PATH) }],
  };
}

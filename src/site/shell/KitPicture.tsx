import type { VNode } from 'preact';
import type { SitePage } from '../content/pages.ts';
import { link, rulesLink } from '../links.ts';
import { PICTURE, PICTURE_SIZES } from '../pictures/sizes.ts';
import { useSay } from '../use-say.ts';
import './KitPicture.css';

interface Props {
  /** With none, the picture is of our three games. */
  entry?: SitePage;
  /** How wide it is shown, as an image's `sizes`. */
  sizes: string;
  /** For one that may be out of view or hidden. */
  lazy?: boolean;
}

export function KitPicture({ entry, sizes, lazy }: Props): VNode {
  const say = useSay();
  const folder = entry ? rulesLink(say, entry.id) : link(say);
  return (
    <img
      class="kit-picture"
      src={`${folder}picture.webp`}
      srcset={PICTURE_SIZES.map(({ name, width }) => `${folder}${name}.webp ${width}w`).join(', ')}
      sizes={sizes}
      loading={lazy ? 'lazy' : undefined}
      alt={entry ? say('site.picture.kit', { title: entry.web.front.title }) : say('site.picture.games')}
      {...PICTURE}
    />
  );
}

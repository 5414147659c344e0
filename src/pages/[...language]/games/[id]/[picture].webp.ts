import type { APIRoute } from 'astro';
import { inEachLanguage } from '../../../../site/content/languages.ts';
import { type SitePage, sitePages } from '../../../../site/content/pages.ts';
import { PICTURE_SIZES } from '../../../../site/pictures/sizes.ts';
import { tabletopPicture } from '../../../../site/pictures/tabletop.ts';

export const getStaticPaths = inEachLanguage(async (language) =>
  (await sitePages(language)).flatMap((entry) =>
    PICTURE_SIZES.map(({ name, width }) => ({ params: { id: entry.id, picture: name }, props: { entry, width } })),
  ),
);

export const GET: APIRoute<{ entry: SitePage; width: number }> = ({ props }) =>
  tabletopPicture([props.entry], props.width);

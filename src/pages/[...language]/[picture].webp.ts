import type { APIRoute } from 'astro';
import { inEachLanguage } from '../../site/content/languages.ts';
import { sitePages } from '../../site/content/pages.ts';
import { PICTURE_SIZES } from '../../site/pictures/sizes.ts';
import { tabletopPicture } from '../../site/pictures/tabletop.ts';

export const getStaticPaths = inEachLanguage(() =>
  PICTURE_SIZES.map(({ name, width }) => ({ params: { picture: name }, props: { width } })),
);

export const GET: APIRoute<{ width: number }> = async ({ params, props }) =>
  tabletopPicture(await sitePages(params.language), props.width);

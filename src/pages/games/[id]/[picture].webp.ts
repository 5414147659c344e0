import type { APIRoute, GetStaticPaths } from 'astro';
import { type SitePage, sitePages } from '../../../site/content/pages.ts';
import { PICTURE_SIZES } from '../../../site/pictures/sizes.ts';
import { tabletopPicture } from '../../../site/pictures/tabletop.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  (await sitePages()).flatMap((entry) =>
    PICTURE_SIZES.map(({ name, width }) => ({ params: { id: entry.id, picture: name }, props: { entry, width } })),
  );

export const GET: APIRoute<{ entry: SitePage; width: number }> = ({ props }) =>
  tabletopPicture([props.entry], props.width);

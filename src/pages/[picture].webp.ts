import type { APIRoute, GetStaticPaths } from 'astro';
import { sitePages } from '../site/content/pages.ts';
import { PICTURE_SIZES } from '../site/pictures/sizes.ts';
import { tabletopPicture } from '../site/pictures/tabletop.ts';

export const getStaticPaths: GetStaticPaths = () =>
  PICTURE_SIZES.map(({ name, width }) => ({ params: { picture: name }, props: { width } }));

export const GET: APIRoute<{ width: number }> = async ({ props }) => tabletopPicture(await sitePages(), props.width);

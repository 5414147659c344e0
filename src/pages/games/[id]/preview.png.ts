import type { APIRoute, GetStaticPaths } from 'astro';
import { type SitePage, sitePages } from '../../../site/content/pages.ts';
import { linkPreview } from '../../../site/pictures/tabletop.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  (await sitePages()).map((entry) => ({ params: { id: entry.id }, props: { entry } }));

export const GET: APIRoute<{ entry: SitePage }> = ({ props }) => linkPreview([props.entry]);

import type { APIRoute } from 'astro';
import { inEachLanguage } from '../../../../site/content/languages.ts';
import { type SitePage, sitePages } from '../../../../site/content/pages.ts';
import { linkPreview } from '../../../../site/pictures/tabletop.ts';

export const getStaticPaths = inEachLanguage(async (language) =>
  (await sitePages(language)).map((entry) => ({ params: { id: entry.id }, props: { entry } })),
);

export const GET: APIRoute<{ entry: SitePage }> = ({ props }) => linkPreview([props.entry]);

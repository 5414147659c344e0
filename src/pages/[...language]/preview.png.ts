import type { APIRoute } from 'astro';
import { inEachLanguage } from '../../site/content/languages.ts';
import { sitePages } from '../../site/content/pages.ts';
import { linkPreview } from '../../site/pictures/tabletop.ts';

export const getStaticPaths = inEachLanguage();

export const GET: APIRoute = async ({ params }) => linkPreview(await sitePages(params.language));

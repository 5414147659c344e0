import type { APIRoute } from 'astro';
import { sitePages } from '../site/content/pages.ts';
import { linkPreview } from '../site/pictures/tabletop.ts';

export const GET: APIRoute = async () => linkPreview(await sitePages());

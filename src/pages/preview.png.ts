import type { APIRoute } from 'astro';
import { sitePages } from '../site/content/pages.ts';
import { tabletop } from '../site/pictures/tabletop.ts';

export const GET: APIRoute = async () => tabletop(await sitePages(), 'preview');

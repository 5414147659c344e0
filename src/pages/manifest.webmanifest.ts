import type { APIRoute } from 'astro';
import { sayFor } from '../site/content/words.ts';
import { appManifest } from '../site/offline/app.ts';

export const GET: APIRoute = ({ currentLocale }) =>
  Response.json(appManifest(sayFor(currentLocale)), { headers: { 'content-type': 'application/manifest+json' } });

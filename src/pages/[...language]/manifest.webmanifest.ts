import type { APIRoute } from 'astro';
import { inEachLanguage } from '../../site/content/languages.ts';
import { sayFor } from '../../site/content/words.ts';
import { appManifest } from '../../site/offline/app.ts';

export const getStaticPaths = inEachLanguage();

export const GET: APIRoute = ({ params }) =>
  Response.json(appManifest(sayFor(params.language)), { headers: { 'content-type': 'application/manifest+json' } });

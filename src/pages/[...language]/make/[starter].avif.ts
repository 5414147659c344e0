import type { APIRoute } from 'astro';
import { inEachLanguage } from '../../../site/content/languages.ts';
import { type ReadStarter, starterPicture, starters } from '../../../site/workshop/starters.ts';

export const getStaticPaths = inEachLanguage((language) =>
  starters(language).map((read) => ({ params: { starter: read.starter.id }, props: read })),
);

export const GET: APIRoute<ReadStarter> = async ({ props }) =>
  new Response(await starterPicture(props), { headers: { 'content-type': 'image/avif' } });

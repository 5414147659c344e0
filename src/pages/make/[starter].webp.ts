import type { APIRoute, GetStaticPaths } from 'astro';
import { boardPicture, type ReadStarter, starters } from '../../site/workshop/starters.ts';

export const getStaticPaths: GetStaticPaths = () =>
  starters().map((read) => ({ params: { starter: read.starter.id }, props: { read } }));

export const GET: APIRoute<{ read: ReadStarter }> = async ({ props: { read } }) =>
  new Response(await boardPicture(read), { headers: { 'content-type': 'image/webp' } });

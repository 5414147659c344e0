import type { APIRoute, GetStaticPaths } from 'astro';
import type { Game } from '../../games/game.ts';
import { boardPicture, starters } from '../../site/workshop/starters.ts';

export const getStaticPaths: GetStaticPaths = () =>
  starters().map(({ starter, game }) => ({ params: { starter: starter.id }, props: { game } }));

export const GET: APIRoute<{ game: Game }> = async ({ props: { game } }) =>
  new Response(await boardPicture(game), { headers: { 'content-type': 'image/webp' } });

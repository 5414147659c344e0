import type { APIRoute, GetStaticPaths } from 'astro';
import { appIcon, ICON_SIDES, iconName } from '../site/offline/app.ts';

export const getStaticPaths: GetStaticPaths = () =>
  ICON_SIDES.map((side) => ({ params: { icon: iconName(side) }, props: { side } }));

export const GET: APIRoute<{ side: number }> = async ({ props: { side } }) =>
  new Response(await appIcon(side), { headers: { 'content-type': 'image/png' } });

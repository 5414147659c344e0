import { readFile } from 'node:fs/promises';
import type { APIRoute, GetStaticPaths } from 'astro';
import { sitePages } from '../../../../site/content/pages.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  (await sitePages()).flatMap(({ id, files }) =>
    Object.entries(files).map(([name, source]) => ({ params: { id, name }, props: { source } })),
  );

export const GET: APIRoute<{ source: string }> = async ({ props }) =>
  new Response(new Uint8Array(await readFile(props.source)));

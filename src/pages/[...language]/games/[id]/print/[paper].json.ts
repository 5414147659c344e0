import type { APIRoute } from 'astro';
import { inEachLanguage } from '../../../../../site/content/languages.ts';
import { type KitPage, studioPages } from '../../../../../site/content/pages.ts';
import { PAPERS } from '../../../../../site/content/ready-made.ts';
import { firstView } from '../../../../../site/studio/first-view.tsx';

export const getStaticPaths = inEachLanguage(async (language) =>
  (await studioPages(language)).flatMap((entry) =>
    PAPERS.map((paper) => ({ params: { id: entry.id, paper }, props: { entry, paper } })),
  ),
);

export const GET: APIRoute<{ entry: KitPage; paper: string }> = async ({ props: { entry, paper } }) =>
  Response.json(await firstView(entry, paper));

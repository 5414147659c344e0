import type { APIRoute } from 'astro';
import { ICON_CREDIT } from '../../../../../drawing/icons.ts';
import { svgOf } from '../../../../../node/svg.ts';
import { blocksOf, type Example } from '../../../../../rulebook/page.ts';
import { inEachLanguage } from '../../../../../site/content/languages.ts';
import { type GamePage, sitePages } from '../../../../../site/content/pages.ts';
import { exampleNumber, framesOf, spriteOf } from '../../../../../site/rules/frames.ts';

export const getStaticPaths = inEachLanguage(async (language) =>
  (await sitePages(language)).flatMap((entry) =>
    blocksOf(entry.page)
      .filter((block): block is Example => !!entry.game && block.type === 'example')
      .map((example) => ({
        params: { id: entry.id, number: String(exampleNumber(entry.page, example)) },
        props: { entry, example },
      })),
  ),
);

export const GET: APIRoute<{ entry: GamePage; example: Example }> = ({ props: { entry, example } }) => {
  const sprite = spriteOf(framesOf(entry.game, example, entry.beside, entry.implied));
  return new Response(svgOf(sprite, entry.beside(ICON_CREDIT)), { headers: { 'content-type': 'image/svg+xml' } });
};

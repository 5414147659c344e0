import type { APIRoute, GetStaticPaths } from 'astro';
import { ICON_CREDIT } from '../../../../drawing/icons.ts';
import type { Game } from '../../../../games/game.ts';
import { svgOf } from '../../../../node/svg.ts';
import { blocksOf, type Example } from '../../../../rulebook/page.ts';
import { sitePages } from '../../../../site/content/pages.ts';
import { exampleNumber, framesOf, spriteOf } from '../../../../site/rules/frames.ts';
import type { Say } from '../../../../text/say.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  (await sitePages()).flatMap(({ id, game, page, say }) =>
    blocksOf(page)
      .filter((block): block is Example => !!game && block.type === 'example')
      .map((example) => ({
        params: { id, number: String(exampleNumber(page, example)) },
        props: { game, example, say },
      })),
  );

export const GET: APIRoute<{ game: Game; example: Example; say: Say }> = ({ props: { game, example, say } }) =>
  new Response(svgOf(spriteOf(framesOf(game, example, say)), ICON_CREDIT), {
    headers: { 'content-type': 'image/svg+xml' },
  });

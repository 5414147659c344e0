import type { APIRoute, GetStaticPaths } from 'astro';
import { documentOf, makeKit } from '../../../kit/kit.ts';
import type { Order } from '../../../kit/order.ts';
import { fonts } from '../../../node/package.ts';
import { renderPdf } from '../../../render/pdf.ts';
import { sitePages } from '../../../site/content/pages.ts';
import { otherPresets, READY_PAPERS, readyOrder, readyPath } from '../../../site/content/ready-made.ts';

export const getStaticPaths: GetStaticPaths = async () => {
  const paths = (await sitePages()).flatMap((entry) =>
    [undefined, ...otherPresets(entry)].flatMap((preset) =>
      READY_PAPERS.map(async (paper) => {
        const order = await readyOrder(entry, paper, preset);
        return {
          params: { id: entry.id, kit: readyPath(entry, order, preset).replace(/\.pdf$/, '') },
          props: { order },
        };
      }),
    ),
  );
  return Promise.all(paths);
};

export const GET: APIRoute<{ order: Order }> = async ({ props: { order } }) => {
  const bytes = await renderPdf(documentOf(makeKit(order), order), fonts);
  return new Response(bytes, { headers: { 'content-type': 'application/pdf' } });
};

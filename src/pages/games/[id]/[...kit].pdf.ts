import type { APIRoute, GetStaticPaths } from 'astro';
import { documentOf, makeKit } from '../../../kit/kit.ts';
import type { Order } from '../../../kit/order.ts';
import { fonts } from '../../../node/package.ts';
import { renderPdf } from '../../../render/pdf.ts';
import { sitePages } from '../../../site/content/pages.ts';
import { otherPresets, readyKits } from '../../../site/content/ready-made.ts';

export const getStaticPaths: GetStaticPaths = async () => {
  const paths = (await sitePages()).flatMap((entry) =>
    [undefined, ...otherPresets(entry)].map(async (preset) => {
      const { oneSheet, full } = await readyKits(entry, preset);
      return [...oneSheet, ...full].map(({ order, path }) => ({
        params: { id: entry.id, kit: path.replace(/\.pdf$/, '') },
        props: { order },
      }));
    }),
  );
  return (await Promise.all(paths)).flat();
};

export const GET: APIRoute<{ order: Order }> = async ({ props: { order } }) => {
  const bytes = await renderPdf(documentOf(makeKit(order), order), fonts);
  return new Response(bytes, { headers: { 'content-type': 'application/pdf' } });
};

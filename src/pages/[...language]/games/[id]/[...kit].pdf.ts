import type { APIRoute } from 'astro';
import { documentOf } from '../../../../kit/kit.ts';
import { pdfFile } from '../../../../node/render.ts';
import { inEachLanguage } from '../../../../site/content/languages.ts';
import { sitePages } from '../../../../site/content/pages.ts';
import { otherPresets, type ReadyKit, readyKits } from '../../../../site/content/ready-made.ts';

export const getStaticPaths = inEachLanguage(async (language) => {
  const paths = (await sitePages(language)).flatMap((entry) =>
    [undefined, ...otherPresets(entry)].map(async (preset) => {
      const { oneSheet, full } = await readyKits(entry, preset);
      return [...oneSheet, ...full].map((ready) => ({
        params: { id: entry.id, kit: ready.path.replace(/\.pdf$/, '') },
        props: { ready },
      }));
    }),
  );
  return (await Promise.all(paths)).flat();
});

export const GET: APIRoute<{ ready: ReadyKit }> = async ({ props: { ready } }) => {
  const bytes = await pdfFile(documentOf(ready.kit, ready.order), ready.order.print);
  return new Response(bytes, { headers: { 'content-type': 'application/pdf' } });
};

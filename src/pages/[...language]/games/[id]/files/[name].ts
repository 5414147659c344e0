import type { APIRoute } from 'astro';
import { type Attachments, publishedBytes } from '../../../../../site/content/attachments.ts';
import { inEachLanguage } from '../../../../../site/content/languages.ts';
import { type SitePage, sitePages } from '../../../../../site/content/pages.ts';

export const getStaticPaths = inEachLanguage(async (language) =>
  (await sitePages(language)).flatMap((entry) =>
    Object.entries(entry.files).map(([name, attachment]) => ({
      params: { id: entry.id, name },
      props: { entry, attachment },
    })),
  ),
);

export const GET: APIRoute<{ entry: SitePage; attachment: Attachments['files'][string] }> = async ({ props }) =>
  new Response(new Uint8Array(await publishedBytes(props.entry, props.attachment)));

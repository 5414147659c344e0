import type { APIRoute, GetStaticPaths } from 'astro';
import { type Attachments, publishedBytes } from '../../../../site/content/attachments.ts';
import { type SitePage, sitePages } from '../../../../site/content/pages.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  (await sitePages()).flatMap((entry) =>
    Object.entries(entry.files).map(([name, attachment]) => ({
      params: { id: entry.id, name },
      props: { entry, attachment },
    })),
  );

export const GET: APIRoute<{ entry: SitePage; attachment: Attachments['files'][string] }> = async ({ props }) =>
  new Response(new Uint8Array(await publishedBytes(props.entry, props.attachment)));

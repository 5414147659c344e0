import { readdirSync } from 'node:fs';
import type { APIRoute, GetStaticPaths } from 'astro';
import { packageFile } from '../../node/package.ts';
import { emojiList } from '../../site/workshop/emoji-list.ts';

export const getStaticPaths: GetStaticPaths = () =>
  readdirSync(packageFile('src/text/catalogue')).map((language) => ({ params: { language } }));

export const GET: APIRoute = ({ params: { language = '' } }) => Response.json(emojiList(language));

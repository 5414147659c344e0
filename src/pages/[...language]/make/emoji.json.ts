import type { APIRoute } from 'astro';
import { ENGLISH, inEachLanguage } from '../../../site/content/languages.ts';
import { emojiList } from '../../../site/workshop/emoji-list.ts';

export const getStaticPaths = inEachLanguage();

export const GET: APIRoute = ({ params: { language = ENGLISH } }) => Response.json(emojiList(language));

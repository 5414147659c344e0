import type { APIRoute } from 'astro';
import { eachPage, type SitePage } from '../../../site/content/pages.ts';
import { tabletop } from '../../../site/pictures/tabletop.ts';

export const getStaticPaths = eachPage;

export const GET: APIRoute<{ entry: SitePage }> = ({ props }) => tabletop([props.entry], 'preview');

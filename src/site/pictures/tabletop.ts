/** A kit's real sheets, laid out on a cloth. */

import sharp, { type Sharp } from 'sharp';
import type { Colour, Drawing } from '../../drawing/shapes.ts';
import { fonts } from '../../node/package.ts';
import { pictureTools } from '../../node/picture-tools.ts';
import { svgElementOf } from '../../node/svg.ts';
import { assembled } from '../../print/assembled.ts';
import { finishedAll, forScreen } from '../../print/finish.ts';
import { oncePerBuild } from '../content/once.ts';
import type { SitePage } from '../content/pages.ts';
import { readyKits } from '../content/ready-made.ts';
import { PICTURE, SMALL_PICTURE } from './sizes.ts';

const PREVIEW = { width: 1200, height: 630 };
/** The scene is drawn once, in the shape of a link preview. A picture leaves out some cloth at each side. */
const SCENE = { width: 1524, height: PICTURE.height };

interface Place {
  x: number;
  y: number;
  turn: number;
  /** The length of the sheet's longer side. */
  size: number;
}

interface Scene {
  cloth: Colour;
  /** The top one first. */
  sheets: readonly Drawing[];
  places: readonly Place[];
}

const KIT: readonly Place[] = [
  { x: 600, y: 405, turn: -3, size: 660 },
  { x: 965, y: 420, turn: 10, size: 520 },
  { x: 235, y: 365, turn: -11, size: 520 },
];
const SPREAD: readonly Place[] = [
  { x: 600, y: 400, turn: -1, size: 620 },
  { x: 225, y: 385, turn: -8, size: 530 },
  { x: 975, y: 440, turn: 8, size: 530 },
];

/** The things that lie beside a kit, each drawn about its own centre. */
const PENCIL = `
  <path d="M-150-9H118V9H-150Z" fill="#e9a826"/>
  <path d="M-150-9H118V-3H-150Z" fill="#f7c64e"/>
  <path d="M-150 3H118V9H-150Z" fill="#c9861a"/>
  <path d="M-150-9q5 3 0 6q5 3 0 6q5 3 0 6L-192 0Z" fill="#f0d9b0"/>
  <path d="M-178-3L-192 0L-178 3Z" fill="#33302e"/>
  <path d="M134-9h14a7 7 0 0 1 7 7v4a7 7 0 0 1-7 7h-14Z" fill="#dd8273"/>
  <path d="M116-9.5h20v19h-20Z" fill="#c9c5bc"/>
  <path d="M121-9.5v19M131-9.5v19" stroke="#97928a" stroke-width="1.5"/>`;

const MUG = `
  <rect x="50" y="-13" width="58" height="26" rx="12" fill="#e9dfcc"/>
  <circle r="72" fill="#f7f0e1"/>
  <circle r="63" fill="#d8cbb2"/>
  <circle cx="2" cy="3" r="56" fill="#8a4a1c"/>
  <circle cx="5" cy="7" r="49" fill="#a9632a"/>
  <path d="M43 14A40 40 0 0 1 16 45" fill="none" stroke="#d9a468" stroke-width="5" stroke-linecap="round"/>`;

function laid(art: string, { x, y, turn }: Omit<Place, 'size'>): string {
  return `<g transform="translate(${x} ${y}) rotate(${turn})">${art}</g>`;
}

function sheetAt(drawing: Drawing, place: Place, index: number): string {
  const scale = place.size / Math.max(drawing.width, drawing.height);
  const [width, height] = [drawing.width * scale, drawing.height * scale];
  const box = (by: number): string =>
    `x="${-width / 2 - by}" y="${-height / 2 - by}" width="${width + 2 * by}" height="${height + 2 * by}"`;
  const art = svgElementOf(drawing, { fonts, idPrefix: `s${index}-` }).replace('<svg', `<svg ${box(0)}`);
  // A stack of faint boxes, since blurring so large an area takes a second.
  const shadow = [0, 2, 4, 6, 8, 10, 13, 16].map(
    (spread) => `<rect ${box(8 + spread)} rx="${spread}" transform="translate(3 7)" fill-opacity=".055"/>`,
  );
  return laid(`${shadow.join('')}<rect ${box(12)} fill="#fff"/>${art}`, place);
}

function sceneSvg({ cloth, sheets, places }: Scene): string {
  const { width, height } = SCENE;
  const left = (PICTURE.width - width) / 2;
  const paper = places.flatMap((place, index) => (sheets[index] ? sheetAt(sheets[index], place, index) : []));
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    width="${width}" height="${height}" viewBox="${left} 0 ${width} ${height}">
    <filter id="shadow" x="-30%" y="-100%" width="160%" height="300%">
      <feDropShadow dx="3" dy="7" stdDeviation="8" flood-opacity=".45"/>
    </filter>
    <radialGradient id="lamp" cx=".4" cy=".3" r=".9">
      <stop stop-color="#ffe9c4" stop-opacity=".3"/><stop offset="1" stop-color="#ffe9c4" stop-opacity="0"/>
    </radialGradient>
    <pattern id="check" width="120" height="120" patternUnits="userSpaceOnUse" patternTransform="rotate(14)">
      <path d="M0 0h60v120H0z" fill="#fff" opacity=".06"/><path d="M0 0h120v60H0z" fill="#fff" opacity=".06"/>
    </pattern>
    ${[cloth, 'url(#check)', 'url(#lamp)'].map((fill) => `<rect x="${left}" width="100%" height="100%" fill="${fill}"/>`).join('')}
    ${paper.reverse().join('')}
    <g filter="url(#shadow)">${laid(PENCIL, { x: 200, y: 715, turn: 166 })}</g>
    <g filter="url(#shadow)">${laid(MUG, { x: 1120, y: 75, turn: 150 })}</g>
  </svg>`;
}

/** Each part as a player would have it: a board taped together, or else its first sheet. One sheet with the whole game leads. */
async function sheetsOf(entry: SitePage): Promise<Drawing[]> {
  const { oneSheet, full } = await readyKits(entry);
  const [poster = [], whole = []] = [oneSheet, full].map(([ready]) => ready?.kit.parts);
  const parts = [...poster, ...whole.slice(poster.length)];
  if (!entry.design) return parts.flatMap(({ artwork }) => (artwork.kind === 'handout' ? artwork.sheets : []));
  return parts.map(({ artwork }) => (artwork.kind === 'handout' && artwork.sheets[0]) || assembled(artwork));
}

const HOUSE_CLOTH = '#8f3a1e';

/** One page's kit; or, given several pages, the main part of each. */
async function sceneOf(entries: readonly SitePage[]): Promise<Scene> {
  const kits = await Promise.all(entries.slice(0, SPREAD.length).map(sheetsOf));
  return kits.length === 1
    ? { cloth: entries[0]?.accent ?? HOUSE_CLOTH, sheets: kits.flat(), places: KIT }
    : { cloth: HOUSE_CLOTH, sheets: kits.flatMap((sheets) => sheets.slice(0, 1)), places: SPREAD };
}

const drawn = oncePerBuild(
  (entries: readonly SitePage[]) => entries.map(({ id, say }) => `${say.language}/${id}`).join('/'),
  async (entries): Promise<Sharp> => {
    const scene = await sceneOf(entries);
    const sheets = await finishedAll(scene.sheets.slice(0, scene.places.length), forScreen(), pictureTools);
    const svg = Buffer.from(sceneSvg({ ...scene, sheets }));
    const pixels = await sharp(svg, { unlimited: true }).removeAlpha().raw().toBuffer();
    return sharp(pixels, { raw: { ...SCENE, channels: 3 } });
  },
);

async function served(image: Sharp, type: string): Promise<Response> {
  return new Response(new Uint8Array(await image.toBuffer()), { headers: { 'content-type': type } });
}

export async function tabletopPicture(entries: readonly SitePage[], width: number): Promise<Response> {
  const image = (await drawn(entries)).clone().resize(width, (width * PICTURE.height) / PICTURE.width);
  // Every first visit stores the smallest, which is shown at twice a screen's usual density.
  return served(image.webp(width === SMALL_PICTURE.width ? { quality: 45, effort: 6 } : { quality: 72 }), 'image/webp');
}

export async function linkPreview(entries: readonly SitePage[]): Promise<Response> {
  const image = (await drawn(entries)).clone().resize(PREVIEW);
  return served(image.png({ palette: true, effort: 1 }), 'image/png');
}

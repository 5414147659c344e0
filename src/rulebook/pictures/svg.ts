/** An SVG as a PNG. resvg runs no script and opens no address, so it draws neither HTML nor a picture from another file. */
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { missingGlyph } from '../../drawing/measure.ts';
import { dataUrl, whole } from '../../drawing/pictures.ts';
import type { FontName, Picture } from '../../drawing/shapes.ts';
import { MM_PER_INCH } from '../../drawing/units.ts';
import { MM_PER_PIXEL } from '../page.ts';
import type { Decoders } from './decode.ts';
import { embeddedBytes } from './embedded.ts';

const DPI = 300;
const SIDES = { least: 200, most: 5000 };
/** How deeply variables and colours may stand within one another, and how long that may make the text. */
const MOST_ROUNDS = 8;
const LONGEST_VALUE = 200;

/** A CSS value, with brackets two deep at most. */
const VALUE = String.raw`(?:[^(),;"<>]|\((?:[^()]|\([^()]{0,200}\)){0,200}\)){1,${LONGEST_VALUE}}`;
const LIGHT_DARK = new RegExp(String.raw`light-dark\((${VALUE}),${VALUE}\)`, 'g');
const VARIABLE = new RegExp(String.raw`var\(\s*(--[\w-]+)\s*(?:,(${VALUE}))?\)`, 'g');
const DARK_STYLES = /@media[^{}]{0,200}dark[^{}]{0,200}\{(?:[^{}]*\{[^{}]*\})*\s*\}/g;
const UNDRAWN =
  /<(\w+:)?(foreignObject|flowRoot)\b|<image\b[^<>]{0,999}?href=["'](?!data:)|\b(var|light-dark|color-mix|oklch|oklab)\(/;

let started: Promise<void> | undefined;

/** Loads it once, or again after a failure. */
export function startResvg({ wasm }: Decoders): Promise<void> {
  // It refuses to start twice, and the site's build runs two copies of this file.
  started ??= wasm().then((code) => initWasm(code.slice()).catch(() => {}));
  started.catch(() => {
    started = undefined;
  });
  return started;
}

/** In the encoding that its first bytes or its declaration name. */
function textOf(bytes: Uint8Array): string {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  const marked = { '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' }[head.slice(0, 2)];
  const declared = /^\s*<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(head)?.[1];
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1.
  return new TextDecoder(marked ?? declared).decode(bytes, { stream: true }).replace(/^\s*<\?xml[^>]*>/, '');
}

/** resvg reads neither CSS variables nor `light-dark()`, and would paint them black. Paper is light. */
function withPlainColours(svg: string): string {
  let text = svg.replace(DARK_STYLES, '');
  const values = new Map<string, string>();
  for (const [, name = '', value = ''] of text.matchAll(/[{;"'\s](--[\w-]+)\s*:\s*([^;{}"'<>]{1,200})/g))
    values.set(name, value.trim());
  for (let round = 0; round < MOST_ROUNDS && text.length < 4 * svg.length; round++) {
    text = text
      .replace(VARIABLE, (typed, name, fallback) => values.get(name) ?? fallback?.trim() ?? typed)
      .replace(LIGHT_DARK, (_typed, light) => light.trim());
  }
  return text;
}

type WebpDecoder = (bytes: Uint8Array) => Promise<Picture>;

/** resvg reads no WebP. */
async function withoutWebp(svg: string, tools: Decoders, decode: WebpDecoder): Promise<string> {
  const pieces = svg.split(/(data:image\/webp;base64,[^"')]*)/);
  for (let index = 1; index < pieces.length; index += 2) {
    const picture = await decode(embeddedBytes(pieces[index]?.replace(/&#\w+;/g, '') ?? ''));
    pieces[index] = dataUrl('png', await tools.resample(picture, whole(picture)));
  }
  return pieces.join('');
}

/** Finely enough to be printed `widest` mm across. resvg must have been started. */
export async function drawSvg(
  bytes: Uint8Array,
  widest: number,
  tools: Decoders,
  decodeWebp: WebpDecoder,
): Promise<Omit<Picture, 'id' | 'format'> & { source: Uint8Array }> {
  const svg = await withoutWebp(withPlainColours(textOf(bytes)), tools, decodeWebp);
  const names: FontName[] = /<(\w+:)?text\b/.test(svg) ? ['regular', 'symbols', 'emoji'] : [];
  const font = { fontBuffers: await Promise.all(names.map(tools.font)) };
  const sizer = new Resvg(svg, { font });
  const { width, height } = sizer;
  sizer.free();
  const longest = Math.max(width, height);
  const wanted = ((Math.max(widest, width * MM_PER_PIXEL) / MM_PER_INCH) * DPI * longest) / width;
  const zoom = Math.min(Math.max(wanted, SIDES.least), SIDES.most) / longest;
  const renderer = new Resvg(svg, { font, fitTo: { mode: 'zoom', value: zoom } });
  const image = renderer.render();
  const drawn = { source: image.asPng(), width, height, dots: image.width };
  image.free();
  renderer.free();
  return { ...drawn, partial: UNDRAWN.test(svg) || !!missingGlyph(svg.replace(/<[^<>]*>|\P{L}/gu, '')) };
}

/**
 * The last pass over drawings, before they are rendered. It fits each picture's pixels to its size on paper, and puts
 * emoji in colour. It is apart from layout because it alone must wait, for files and for codecs.
 */
import { d, group, use } from '../drawing/draw.ts';
import { emojiFile, emojiMotif } from '../drawing/emoji.ts';
import { scaleOf } from '../drawing/geometry.ts';
import { capHeight, charactersOf, fontRuns, textWidth } from '../drawing/measure.ts';
import { type PictureTools, type Resampling, resampledFormat } from '../drawing/pictures.ts';
import {
  childrenOf,
  type Document,
  type Drawing,
  type Image,
  type Motif,
  type Picture,
  type Shape,
  type Text,
} from '../drawing/shapes.ts';
import { startOf } from '../drawing/text.ts';
import { MM_PER_INCH } from '../drawing/units.ts';
import { type Message, message } from '../text/message.ts';
import { greyed } from './ink.ts';
import type { PrintOptions } from './options.ts';

const DPI = { screen: 150, paper: 300, shop: 450 };

export interface Finish {
  ink: PrintOptions['ink'];
  dpi: number;
  warn?: ((warning: Message) => void) | undefined;
}

export function forScreen(ink: Finish['ink'] = 'colour'): Finish {
  return { ink, dpi: DPI.screen };
}

export function forPaper({ ink, shop }: PrintOptions, warn?: Finish['warn']): Finish {
  return { ink, dpi: shop ? DPI.shop : DPI.paper, warn };
}

/** How much of a picture's ink the ink saver keeps. */
const SAVER_STRENGTH = 0.55;
/** How much of its advance an emoji fills, which is what the line art does. */
const EMOJI_SHARE = 0.88;
const MOST_NAMED = 10;
/** Discs, squares, hearts, diamonds, books and fruit that only their colours tell apart. Their line art is hatched. */
const TOLD_BY_COLOUR = /^[🔴🔵🟠-🟫⚪⚫⬛⬜❤🧡💙-💜🖤🤍🤎🩵-🩷🔶-🔹📕📗-📙🍎🍏]\ufe0f?$/u;

/** Uses of a picture that differ only in size share one set of pixels. */
function keyOf({ picture, x, y, width, height, offTop, frame, strength = 1 }: Image): string {
  const framing = frame ? [frame.x - x, frame.y - y, frame.width, frame.height, frame.radius] : [];
  const shape = [Math.log(width / height), ...framing.map((each) => each / width)];
  return `${picture.id} ${shape.map((each) => each.toFixed(2))} ${offTop} ${strength}`;
}

function emojiIn({ text, face }: Text): string[] {
  return fontRuns(text, face).flatMap((run) => (run.font === 'emoji' ? charactersOf(run.text) : []));
}

interface Needs {
  /** By key: the largest use, and its width on paper. */
  images: Map<string, { image: Image; width: number }>;
  emoji: Set<string>;
}

function needsOf(drawings: readonly Drawing[]): Needs {
  const needs: Needs = { images: new Map(), emoji: new Set() };
  const largest = new Map<readonly Shape[], number>();

  function visit(shapes: readonly Shape[], scale: number): void {
    if ((largest.get(shapes) ?? 0) >= scale) return;
    largest.set(shapes, scale);
    for (const shape of shapes) {
      if (shape.kind === 'text') for (const character of emojiIn(shape)) needs.emoji.add(character);
      else if (shape.kind === 'image') {
        const width = shape.width * scale;
        if (width >= (needs.images.get(keyOf(shape))?.width ?? 0))
          needs.images.set(keyOf(shape), { image: shape, width });
      } else if (shape.kind === 'group' || shape.kind === 'use')
        visit(childrenOf(shape) ?? [], scale * (shape.transform ? scaleOf(shape.transform) : 1));
    }
  }

  for (const { shapes } of drawings) visit(shapes, 1);
  return needs;
}

/** All that lies outside its frame, for a picture that is `across` pixels wide. */
function outsideFrame({ x, y, width, height, frame }: Image, across: number): string | undefined {
  if (!frame) return undefined;
  const scale = across / width;
  // The white stays clear of the frame's edge, where a JPEG would smear it into view.
  const spare = 2 + across / 100;
  const r = frame.radius * scale + spare;
  const [flat, upright] = [frame.width, frame.height].map((side) => (side - 2 * frame.radius) * scale) as [
    number,
    number,
  ];
  const corner = (right: number, down: number): string => d`a${r} ${r} 0 0 1 ${right * r} ${down * r}`;
  return [
    d`M0 0H${across}V${height * scale + 1}H0ZM${(frame.x - x + frame.radius) * scale} ${(frame.y - y) * scale - spare}`,
    d`h${flat}` + corner(1, 1) + d`v${upright}` + corner(-1, 1),
    d`h${-flat}` + corner(-1, -1) + d`v${-upright}` + corner(1, -1),
  ].join('');
}

/** `printed` is its width on paper. A picture is never given more pixels than it has. */
function resamplingOf(image: Image, printed: number, { ink, dpi }: Finish): Resampling {
  const { picture, width, height, offTop, strength = 1 } = image;
  const shareShown = Math.min(1, width / height / (picture.width / picture.height));
  const across = Math.max(1, Math.round(Math.min((printed / MM_PER_INCH) * dpi, picture.dots * shareShown)));
  return {
    width: across,
    height: Math.max(1, Math.round((across * height) / width)),
    offTop,
    grey: ink !== 'colour',
    wiped: outsideFrame(image, across),
    strength: strength * (ink === 'saver' ? SAVER_STRENGTH : 1),
  };
}

/** One at a time, so that only one photo is ever decoded in memory. */
async function resampled({ images }: Needs, finish: Finish, tools: PictureTools): Promise<Map<string, Picture>> {
  const pictures = new Map<string, Picture>();
  for (const [key, { image, width: printed }] of images) {
    const resampling = resamplingOf(image, printed, finish);
    const { width, height } = resampling;
    const source = await tools.resample(image.picture, resampling);
    pictures.set(key, { id: key, format: resampledFormat(image.picture), source, width, height, dots: width });
  }
  return pictures;
}

function twemojiOf({ emoji }: Needs, ink: Finish['ink']): string[] {
  return [...emoji].filter((character) => ink === 'colour' || (ink === 'grey' && !TOLD_BY_COLOUR.test(character)));
}

/** Whether finishing will put any of Twemoji's art in them, which must then be credited. */
export function usesTwemoji(drawings: readonly Drawing[], ink: Finish['ink']): boolean {
  return twemojiOf(needsOf(drawings), ink).length > 0;
}

/** An emoji that has no motif here stays as the font's line art. */
async function emojiMotifs(needs: Needs, { ink }: Finish, tools: PictureTools): Promise<Map<string, Motif>> {
  const found = await Promise.all(
    twemojiOf(needs, ink).map(async (character): Promise<[string, Motif][]> => {
      const motif = emojiMotif((await tools.emojiSvg(emojiFile(character))) ?? '');
      return motif ? [[character, ink === 'grey' ? greyed(motif) : motif]] : [];
    }),
  );
  return new Map(found.flat());
}

function leftAsLineArt(needs: Needs, { ink }: Finish, motifs: ReadonlyMap<string, Motif>): Message[] {
  const emoji = twemojiOf(needs, ink).filter((character) => !motifs.has(character));
  if (emoji.length === 0) return [];
  return [message('print.emoji-uncoloured', { count: emoji.length, emoji: emoji.slice(0, MOST_NAMED).join(' ') })];
}

/** What finishing will warn of, for a caller who must tell it before the drawings are finished. */
export async function finishingWarnings(
  drawings: readonly Drawing[],
  finish: Finish,
  tools: PictureTools,
): Promise<Message[]> {
  const needs = needsOf(drawings);
  return leftAsLineArt(needs, finish, await emojiMotifs(needs, finish, tools));
}

/** The line in pieces, with each emoji's motif in the room that the font gave it. */
function withEmoji(line: Text, motifs: ReadonlyMap<string, Motif>): Shape {
  if (!emojiIn(line).some((character) => motifs.has(character))) return line;
  const pieces = fontRuns(line.text, line.face).flatMap(({ font, text }) =>
    font === 'emoji' ? charactersOf(text) : text,
  );
  let left = startOf(line);
  const shapes = pieces.map((text): Shape => {
    const x = left;
    const advance = textWidth(text, line);
    left += advance;
    const motif = motifs.get(text);
    if (!motif) return { ...line, text, x, anchor: 'start' };
    const side = advance * EMOJI_SHARE;
    const place = { x: x + (advance - side) / 2, y: line.y - (capHeight(line) + side) / 2, scale: side };
    return { ...use(motif, place), character: text };
  });
  return group(shapes);
}

/** What the drawings share stays shared, so it is still stored once. */
function withChanges<Each extends Drawing>(drawings: readonly Each[], change: (shape: Shape) => Shape): Each[] {
  const done = new Map<readonly Shape[], Motif>();

  function list(shapes: readonly Shape[]): Motif {
    const changed = done.get(shapes) ?? { shapes: shapes.map(one) };
    done.set(shapes, changed);
    return changed;
  }

  function one(shape: Shape): Shape {
    if (shape.kind === 'group') return { ...shape, shapes: list(shape.shapes).shapes };
    return shape.kind === 'use' ? { ...shape, motif: list(shape.motif.shapes) } : change(shape);
  }

  return drawings.map((drawing) => ({ ...drawing, shapes: list(drawing.shapes).shapes }));
}

export async function finishedAll<Each extends Drawing>(
  drawings: readonly Each[],
  finish: Finish,
  tools: PictureTools,
): Promise<readonly Each[]> {
  const needs = needsOf(drawings);
  const [pictures, motifs] = await Promise.all([resampled(needs, finish, tools), emojiMotifs(needs, finish, tools)]);
  for (const warning of leftAsLineArt(needs, finish, motifs)) finish.warn?.(warning);
  if (pictures.size + motifs.size === 0) return drawings;
  return withChanges(drawings, (shape) => {
    if (shape.kind === 'text') return withEmoji(shape, motifs);
    return shape.kind === 'image' ? { ...shape, picture: pictures.get(keyOf(shape)) as Picture, strength: 1 } : shape;
  });
}

export async function finished<Each extends Drawing>(
  drawing: Each,
  finish: Finish,
  tools: PictureTools,
): Promise<Each> {
  return (await finishedAll([drawing], finish, tools))[0] as Each;
}

/** Ready for the PDF renderer. */
export async function finishedDocument(
  document: Document,
  print: PrintOptions,
  tools: PictureTools,
  warn?: Finish['warn'],
): Promise<Document> {
  return { ...document, sheets: await finishedAll(document.sheets, forPaper(print, warn), tools) };
}

/** Emoji in colour: Twemoji's files, which are flat shapes on a square, as motifs. */
import svgpath from 'svgpath';
import { colourNamed } from './colour-names.ts';
import { d, placed } from './draw.ts';
import type { Motif, Path } from './shapes.ts';

/** The side of Twemoji's square. */
const SIDE = 36;
/** A drawing has no transparency, so a glint or a shadow that is fainter than this is left out. */
const FAINT = 0.5;

type Attributes = Record<string, string | undefined>;

/** Named for its code points. The selector that asks for colour is named only within a joined sequence. */
export function emojiFile(character: string): string {
  const named = character.includes('\u200d') ? character : character.replaceAll('\ufe0f', '');
  return `${Array.from(named, (each) => each.codePointAt(0)?.toString(16)).join('-')}.svg`;
}

function outlineOf({ d: data, cx = '0', cy = '0', r, rx = r, ry = r }: Attributes): string {
  const [x, y, across, down] = [Number(cx), Number(cy), Number(rx), Number(ry)];
  return (
    data ?? d`M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`
  );
}

function pathOf(attributes: Attributes): Path | undefined {
  const { fill: named = 'black', transform = '', opacity = attributes['fill-opacity'] ?? '1' } = attributes;
  const fill = colourNamed(named);
  if (!fill || Number(opacity) < FAINT) return undefined;
  const data = svgpath(outlineOf(attributes)).transform(transform).round(3).toString();
  return { kind: 'path', d: data, fill, evenOdd: attributes['fill-rule'] === 'evenodd' };
}

/** One unit across, with its top left corner at the origin. There is none for the few that need a clipping path. */
export function emojiMotif(svg: string): Motif | undefined {
  if (!svg.startsWith('<svg') || svg.includes('<clipPath')) return undefined;
  const groups: Attributes[] = [];
  const paths: Path[] = [];
  for (const [tag, name] of svg.matchAll(/<(\/g|g|path|circle|ellipse)\b[^>]*>/g)) {
    const own: Attributes = Object.fromEntries(
      Array.from(tag.matchAll(/([\w-]+)="([^"]*)"/g), (pair) => pair.slice(1)),
    );
    const outer = groups.at(-1);
    const attributes = { ...outer, ...own, transform: `${outer?.transform ?? ''} ${own.transform ?? ''}`.trim() };
    if (name === '/g') groups.pop();
    else if (name === 'g') groups.push(attributes);
    else paths.push(...[pathOf(attributes) ?? []].flat());
  }
  return { shapes: [placed(paths, { scale: 1 / SIDE })] };
}

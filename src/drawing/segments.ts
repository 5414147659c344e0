import svgpath from 'svgpath';
import type { Path } from './shapes.ts';

/** Move, line, cubic curve or close, by PDF's letters for them, with its points' coordinates in turn. */
export interface Segment {
  verb: 'm' | 'l' | 'c' | 'h';
  numbers: number[];
}

const known = new Map<string, Segment[]>();
const MOST_KNOWN = 2000;

function parse(data: string): Segment[] {
  const segments: Segment[] = [];
  const add = (verb: Segment['verb'], ...numbers: number[]): void => void segments.push({ verb, numbers });
  svgpath(data)
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _index, x, y) => {
      if (segment[0] === 'M') add('m', segment[1], segment[2]);
      else if (segment[0] === 'L') add('l', segment[1], segment[2]);
      else if (segment[0] === 'H') add('l', segment[1], y);
      else if (segment[0] === 'V') add('l', x, segment[1]);
      else if (segment[0] === 'C') add('c', ...(segment.slice(1) as number[]));
      else if (segment[0] === 'Q') {
        const [, qx, qy, endX, endY] = segment;
        add('c', (x + 2 * qx) / 3, (y + 2 * qy) / 3, (endX + 2 * qx) / 3, (endY + 2 * qy) / 3, endX, endY);
      } else add('h');
    });
  return segments;
}

/** A path in its simplest terms. The same data is parsed once, for its bounds, its outline and its casing alike. */
export function segmentsOf({ d }: Path): Segment[] {
  const segments = known.get(d) ?? parse(d);
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(d, segments);
  return segments;
}

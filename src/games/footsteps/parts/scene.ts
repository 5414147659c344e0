/** The scene behind the track: a meadow that leads to a cottage, and a beach that leads to a hut. It suits any size. */
import { d, group, path, rect, use } from '../../../drawing/draw.ts';
import { distance, distanceTo, inset, squareAround } from '../../../drawing/geometry.ts';
import { WHITE } from '../../../drawing/palette.ts';
import type { Box, Colour, Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { round } from '../../../drawing/units.ts';
import { seeded } from '../../../engine/random.ts';
import { BLEED } from '../../../print/part.ts';
import { FAR_HILL, GRASS, GRASS_SHADE, LEAF_LIGHT, SAND, SAND_SHADE, SHALLOWS, SKY, WATER } from '../art/colours.ts';
import * as country from '../art/country.ts';
import * as seaside from '../art/seaside.ts';
import { SEATS } from '../engine/rules.ts';
import { legsOf, PATH_BREADTH, poseOn, type TrackPlan } from './track-plan.ts';

/** Where the meadow meets the sand, at a height on the board. It winds through the middle mark. */
function shoreAt({ width, height, head, foot }: TrackPlan, y: number): number {
  const down = (y - head) / (height - head - foot) - 0.5;
  return width / 2 + (height - head) * (0.07 * Math.sin(down * 7) + 0.012 * Math.sin(down * 29));
}

/** A box in the sky that nothing but the title enters. */
export function titleBox({ width, head }: TrackPlan): Box {
  const pastHomes = Math.min(head * 1.16, width * 0.3);
  const side = Math.max(pastHomes, Math.min(head * 1.9, width * 0.2));
  return { x: side, y: 5.2, width: width - 2 * side, height: Math.max(6.4, head * 0.62 - 5.2) };
}

/** A motif in the distance: its height on the board and its size are against the sky's depth. */
function afar({ head }: TrackPlan, motif: Motif, x: number, y: number, size: number): Shape {
  return use(motif, { x, y: head * y, scale: head * size });
}

/** The sun, clouds and gulls, as far as the title leaves room between itself and the homes. */
function weather(plan: TrackPlan, title: Box): Shape[] {
  const { width, head } = plan;
  const free = title.x - head * 1.2;
  const [left, right] = [title.x - free * 0.45, width - title.x + free * 0.5];
  if (free < head * 0.7) return [];
  const fine = [afar(plan, seaside.CLOUD, left, 0.28, 0.62), afar(plan, seaside.SUNSHINE, right, 0.33, 0.5)];
  if (free < head * 1.2) return fine;
  return [
    ...fine,
    afar(plan, seaside.CLOUD, right + head * 0.24, 0.46, 0.5),
    afar(plan, seaside.GULLS, left - head * 0.5, 0.2, 0.28),
  ];
}

/** The sky, the sea and the sand, across the whole board. */
function coast(plan: TrackPlan): Shape[] {
  const { width, height, head } = plan;
  const whole = inset({ x: 0, y: 0, width, height }, -BLEED);
  const band = (from: number, to: number, fill: Colour): Shape =>
    rect({ ...whole, y: from, height: to - from }, { fill });
  const from = width / 2 - head;
  const laps = Math.ceil((width + BLEED - from) / (head * 0.6));
  const lap = (width + BLEED - from) / laps;
  const tide = (y: number): string => d`M${from} ${head * y}` + d`q${lap / 2} ${head * 0.09} ${lap} 0`.repeat(laps);
  const crest = head * 0.04;
  const waves = Array.from({ length: Math.floor(width / 2 / (head * 0.42)) - 1 }, (_, index) => {
    const start = d`M${width / 2 + (index + 1) * head * 0.42} ${head * (index % 2 ? 0.78 : 0.85)}`;
    return start + d`q${crest} ${crest} ${2 * crest} 0`.repeat(2);
  });
  const washes = [
    band(whole.y, head, SKY),
    band(head * 0.72, head, WATER),
    band(head * 0.96, height + BLEED, SAND),
    path(tide(1.04) + d`V${head * 0.95}H${from}Z`, { fill: SAND_SHADE }),
    path(tide(0.98) + d`V${head * 0.91}H${from}Z`, { fill: SHALLOWS }),
  ];
  return [
    group(washes, { saver: 'drop' }),
    path(tide(0.98), { stroke: WHITE, strokeWidth: head * 0.025 }),
    path(waves.join(''), { stroke: WHITE, strokeWidth: head * 0.012 }),
  ];
}

/** Two ranges of hills and the meadow, over the left half of the coast. */
function countryside(plan: TrackPlan): Shape[] {
  const { height, head } = plan;
  const [left, middle] = [-BLEED, shoreAt(plan, head)];
  const x = (share: number): number => middle * share;
  const y = (share: number): number => head * share;
  const far = d`M${left} ${y(0.5)}C${x(0.14)} ${y(0.36)} ${x(0.26)} ${y(0.68)} ${x(0.4)} ${y(0.66)}S${x(0.7)} ${y(0.56)} ${x(0.96)} ${y(0.86)}H${left}Z`;
  const near = d`M${left} ${y(0.78)}C${x(0.2)} ${y(0.64)} ${x(0.36)} ${y(0.88)} ${x(0.6)} ${y(0.8)}S${x(1) + y(0.1)} ${y(0.76)} ${x(1) + y(0.07)} ${y(1.01)}H${left}Z`;
  const meadow = (beyond: number): string =>
    d`M${left} ${head}Q${x(0.5)} ${y(0.86)} ${middle + beyond} ${head}` +
    Array.from({ length: 81 }, (_, step) => head + ((height + BLEED - head) * step) / 80)
      .map((down) => d`L${shoreAt(plan, down) + beyond} ${down}`)
      .join('') +
    d`H${left}Z`;
  const copse = [0.3, 0.345, 0.385, 0.62, 0.66, 0.7].map((share, index) =>
    afar(
      plan,
      index % 3 === 1 ? country.POPLAR : country.OAK,
      y(0.7) + (middle - y(0.7)) * share,
      index % 2 ? 0.8 : 0.77,
      0.24,
    ),
  );
  return [
    path(far, { fill: FAR_HILL, saver: 'drop' }),
    path(near, { fill: LEAF_LIGHT, saver: 'drop' }),
    path(meadow(y(0.07)), { fill: GRASS_SHADE, saver: 'drop' }),
    path(meadow(0), { fill: GRASS }),
    group(copse, { saver: 'drop' }),
  ];
}

/** Things of one size, set down in turn wherever there is most room. */
interface Planting {
  /** For the meadow, and for the beach. */
  motifs: readonly [readonly Motif[], readonly Motif[]];
  /** The least and the most, against a tree that suits the board. */
  sizes: readonly [number, number];
  /** The share of its size that it keeps from its neighbours. Trees may overlap, but sheep may not. */
  berth: number;
  /** How many, to each square of ground that a tree would fill. */
  density: number;
}

const PLANTINGS: readonly Planting[] = [
  { motifs: [[country.POND], [seaside.PARASOL]], sizes: [0.75, 1.5], berth: 0.48, density: 0.02 },
  {
    motifs: [
      [country.APPLE_TREE, country.OAK, country.POPLAR, country.APPLE_TREE, country.OAK],
      [seaside.PALM, seaside.SANDCASTLE, seaside.PALM, seaside.ROCK_POOL, seaside.PALM],
    ],
    sizes: [0.62, 1.1],
    berth: 0.42,
    density: 0.26,
  },
  {
    motifs: [
      [country.SHEEP, country.BUSH, country.SHEEP, country.FENCE, country.BUSH],
      [seaside.CRAB, seaside.BUCKET, seaside.DUNE_GRASS, seaside.BEACH_BALL, seaside.DUNE_GRASS],
    ],
    sizes: [0.36, 0.52],
    berth: 0.55,
    density: 0.3,
  },
  {
    motifs: [
      [country.CORNFLOWERS, country.TUFT, country.DAISIES, country.TUFT],
      [seaside.STARFISH, seaside.RIPPLES, seaside.SHELL, seaside.DUNE_GRASS, seaside.RIPPLES],
    ],
    sizes: [0.17, 0.25],
    berth: 0.7,
    density: 1.7,
  },
];

/** A place on the ground, whose half it is in, and how far it is from all that is already there. */
interface Opening extends Point {
  seat: number;
  clear: number;
}

/** Points all over the ground, `step` apart but shaken out of line. */
function openings(plan: TrackPlan, taken: readonly Box[], step: number): Opening[] {
  const { width, height, head, centres, radius } = plan;
  const random = seeded(centres.length);
  const shaken = (at: number): number => round(at + (random(100) * step) / 100, 1);
  const found: Opening[] = [];
  for (let top = head; top < height; top += step) {
    for (let left = 0; left < width; left += step) {
      const [x, y] = [shaken(left), shaken(top)];
      const inland = shoreAt(plan, y) - x;
      // Nothing stands in the sea, or half in the meadow, but a tree may rise against the hills.
      let clear = Math.min(Math.abs(inland) * 1.25, y - head * (inland > 0 ? 0.8 : 1.06), x, width - x, height - y);
      for (const box of taken) clear = Math.min(clear, distanceTo({ ...box, radius: 0 }, { x, y }));
      found.push({ x, y, seat: inland > 0 ? 0 : 1, clear });
    }
  }
  const trail = legsOf(centres).flatMap((leg) => [0.25, 0.42, 0.58, 0.75].map((share) => poseOn(leg, share)));
  for (const centre of centres) keepOff(found, centre, radius + 1);
  for (const pose of trail) keepOff(found, pose, (radius * PATH_BREADTH) / 2 + 1);
  return found;
}

function keepOff(places: readonly Opening[], centre: Point, radius: number): void {
  for (const place of places) place.clear = Math.min(place.clear, distance(place, centre) - radius);
}

function scenery(plan: TrackPlan, taken: readonly Box[]): Shape[] {
  const { width, height, head, radius } = plan;
  const tree = Math.min(Math.max(15, radius * 0.5 + height * 0.08), 36);
  const places = openings(plan, taken, tree / 6).filter(({ clear }) => clear > 0);
  const trees = (width * (height - head)) / 2 / tree ** 2;
  const grown: { foot: number; shape: Shape }[] = [];
  for (const { motifs, sizes, berth, density } of PLANTINGS) {
    for (const seat of SEATS) {
      const half = places.filter((place) => place.seat === seat);
      for (let count = 0; count < trees * density; count++) {
        const best = half.reduce((most, next) => (next.clear > most.clear ? next : most));
        const scale = round(Math.min(best.clear / 0.47, tree * sizes[1] * (1 - (count % 3) * 0.1)), 1);
        if (scale < tree * sizes[0]) break;
        const motif = motifs[seat][count % motifs[seat].length] as Motif;
        const { x, y } = best;
        grown.push({ foot: y + scale / 2, shape: use(motif, { x, y, scale, mirror: count % 2 === 1 }) });
        keepOff(places, best, scale * berth);
      }
    }
  }
  return grown.sort((a, b) => a.foot - b.foot).map(({ shape }) => shape);
}

/** All that lies behind the trail. Nothing grows on the boxes that are `taken` by words. */
export function sceneOf(plan: TrackPlan, title: Box, taken: readonly Box[]): Shape[] {
  const { width, head } = plan;
  const scale = head * 0.9;
  const homes = [country.COTTAGE, seaside.BEACH_HUT].map((motif, seat) => {
    const centre = { x: seat ? width - scale * 0.72 : scale * 0.76, y: head * 0.66 };
    return { shape: use(motif, { ...centre, scale }), box: squareAround(centre, scale) };
  });
  return [
    ...coast(plan),
    ...weather(plan, title),
    afar(plan, seaside.SAILING_BOAT, width - head * 1.5, 0.7, 0.34),
    ...countryside(plan),
    ...homes.map(({ shape }) => shape),
    ...scenery(plan, [...taken, ...homes.map(({ box }) => box)]),
  ];
}

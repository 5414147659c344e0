/** Routes laid out for the Axe-Man's options, and what can be wrong with one. */
import { centreOf, distance, distanceTo } from '../../src/drawing/geometry.ts';
import { firstSpace } from '../../src/games/axe-man/engine/rules.ts';
import { trackOf } from '../../src/games/axe-man/parts/board.ts';
import { tilingsOf } from '../../src/print/tiling.ts';
import { pointAt } from '../../src/track/centre-line.ts';
import { layOutTrack } from '../../src/track/layout.ts';
import { PATH_WIDTH } from '../../src/track/measures.ts';

export const layOut = (options, context) => layOutTrack(trackOf(options, context.say), context);

/** The clear ground between two round-cornered boxes. */
function gapBetween(a, b) {
  const apart = (at, size) =>
    Math.max(0, Math.abs(centreOf(a)[at] - centreOf(b)[at]) - (a[size] + b[size]) / 2 + a.radius + b.radius);
  return Math.hypot(apart('x', 'width'), apart('y', 'height')) - a.radius - b.radius;
}

export function faultsOf(options, { areas }, { frame, spaces, line, landmark, measures }) {
  const faults = [];
  const check = (sound, fault) => sound || faults.push(fault);
  const seams = { x: frame.edges.x.slice(1, -1), y: frame.edges.y.slice(1, -1) };
  const [tiling] = tilingsOf(frame, seams, areas);
  check(tiling?.sheets <= (seams.x.length + 1) * (seams.y.length + 1), 'does not tile');
  spaces.forEach((space, index) => {
    const { number, x, y, width, height } = space;
    check(number === firstSpace(options) + index, `${number} is out of order`);
    check(Math.min(width, height) >= measures.space, `${number} is small`);
    check(x > 1 && x + width < frame.width - 1, `${number} is off the side`);
    check(y > frame.horizon * 0.8 && y + height < frame.key.y, `${number} is in the sky or the key`);
    check(!seams.x.some((at) => at > x - 0.9 && at < x + width + 0.9), `a seam runs down ${number}`);
    check(!seams.y.some((at) => at > y - 0.9 && at < y + height + 0.9), `a seam runs across ${number}`);
    check(distance(pointAt(line, space.at), centreOf(space)) < 0.01, `${number} is off the centre line`);
    check(index === 0 || space.at > spaces[index - 1].at, `${number} does not follow on`);
    check(!measures.landmark || gapBetween(space, landmark) > 2, `${number} touches the landmark`);
    for (const other of spaces.slice(index + 1)) {
      if (Math.abs(other.y - y) > 200) continue;
      const least = other.number === number + 1 ? 2 : 3;
      check(gapBetween(space, other) > least, `${number} touches ${other.number}`);
    }
  });
  // The track meets a space only where that space stands on it.
  for (const space of [spaces.find(({ number }) => number === 0), spaces.at(-1)]) {
    const far = line.filter(({ at }) => Math.abs(at - space.at) > space.width + space.height);
    check(
      far.every((step) => distanceTo(space, step) > (measures.space * PATH_WIDTH) / 2 + 2),
      `${space.number} joins another row`,
    );
  }
  check(spaces.at(-1).number === options.length, 'the path does not end at Finish');
  return faults;
}

export const sheetsOf = ({ frame: { edges } }) => (edges.x.length - 1) * (edges.y.length - 1);

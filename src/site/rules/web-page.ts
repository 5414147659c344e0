/** A rules page as the site shows it: fitted to one board, with all that its blocks need, as plain data. */

import { type Game, gameOptions, presetOptions } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';
import { agree, type Entry, optionsOf, requireOptions } from '../../options/read.ts';
import { retellingFor, retoldEntries, toldUnder } from '../../options/retelling.ts';
import { type Markup, markupOf } from '../../render/markup.ts';
import { blocksOf, type Example, type Place, type RulesPage, type Variant } from '../../rulebook/page.ts';
import { tailor } from '../../rulebook/tailor/index.ts';
import type { Say } from '../../text/say.ts';
import { flagName } from '../../text/wording.ts';
import type { Attachments } from '../content/attachments.ts';
import { link, printLink, rulesLink } from '../links.ts';
import type { Addressed } from '../pictures/addresses.ts';
import { exampleNumber, exampleOptions, type Frame, frameSize, framesOf, spriteOf } from './frames.ts';
import { rulesInWords } from './wording.ts';

export interface WorkedExample {
  settings: string;
  /** The address of one picture that holds every position, one above another, and the size of each. */
  sprite: string;
  width: number;
  height: number;
  /** The sprite has its page's words and nobody's name. A step that differs from it brings its own `markup`. */
  steps: (Omit<Frame, 'drawing'> & { alt: string; markup?: Markup })[];
}

export interface WebPage extends RulesPage {
  /** From an address as written to where it leads. A picture that is not listed is never fetched. */
  addresses: Addressed[];
  diagrams: { at: Place; markup: Markup; width: number }[];
  /** By the line of the example. */
  examples: Record<number, WorkedExample>;
  /** Where each variant opens in the studio, by its line. */
  variantLinks: Record<number, string>;
}

/** A page as it is written, and its place on the site. */
export interface PublishedPage extends Pick<Attachments, 'paths'> {
  id: string;
  page: RulesPage;
  /** At a retelling's own address, the options that choose it. */
  implied?: Values | undefined;
}

/** The site's words and addresses, and the words that we add in the page's own language. */
interface Words {
  say: Say;
  beside: Say;
}

function worked(
  game: Game,
  example: Example,
  { id, page, implied }: PublishedPage,
  { say, beside }: Words,
  look: Values | undefined,
  names: readonly string[],
): WorkedExample {
  const frames = framesOf(game, example, beside, look, names);
  const size = frameSize(frames);
  const own = (frame: Frame, index: number): Markup =>
    markupOf(spriteOf([frame], size), { idPrefix: `E${example.at.line}-${index}-` });
  return {
    settings: rulesInWords(game, exampleOptions(game, example, look), beside),
    sprite: `${rulesLink(say, id)}examples/${exampleNumber(page, example)}.svg`,
    ...size,
    steps: frames.map((frame, index) => {
      const { drawing, ...step } = frame;
      return {
        ...step,
        alt: drawing.alt,
        ...(((look && !implied) || names.length > 0) && { markup: own(frame, index) }),
      };
    }),
  };
}

export function addressesOf(paths: Attachments['paths'], say: Say): Addressed[] {
  return paths.map(([written, path, picture]) => [written, link(say, path), picture]);
}

/** An address with no query opens the recommended preset, so the default rules spell out one option. */
function variantLink(say: Say, game: Game, { options }: Variant, look: Values = {}): string {
  const { values, given } = requireOptions(gameOptions(game), options, look);
  const named = optionsOf(gameOptions(game)).filter(([key], index) =>
    given.length ? given.includes(key) : index === 0,
  );
  const retelling = retellingFor(game, values);
  const entries = named.map(([key, option]): Entry => [flagName(key), option.format(values[key])]);
  const query = new URLSearchParams(retoldEntries(entries, retelling).map((entry) => [...entry]));
  return `${printLink(say, (retelling ?? game).id)}?${query}`;
}

/** `options` are the game's, whole, and `names` the players'. */
export function webPageOf(
  published: PublishedPage,
  game: Game | undefined,
  options: Values,
  words: Words,
  names: readonly string[] = [],
): WebPage {
  const { say, beside } = words;
  const { page, paths } = published;
  const web: WebPage = {
    ...tailor(page, game, options, 'web', beside),
    addresses: addressesOf(paths, say),
    diagrams: [],
    examples: {},
    variantLinks: {},
  };
  if (!game) return web;
  // The page's playing time is known to hold only for the recommended rules.
  if (!agree(options, presetOptions(game), Object.keys(game.ruleOptions))) web.front.time = undefined;
  const look = retellingFor(game, options)?.when;
  for (const block of blocksOf(web)) {
    if (block.type === 'example') web.examples[block.at.line] = worked(game, block, published, words, look, names);
    if (block.type === 'variants') {
      for (const variant of block.variants) web.variantLinks[variant.at.line] = variantLink(say, game, variant, look);
    }
    const drawing =
      block.type === 'diagram' &&
      game.diagrams.named[block.name]?.draw(options, names, toldUnder(beside, game, options));
    if (!drawing) continue;
    const markup = markupOf(drawing, { idPrefix: `D${web.diagrams.length}-` });
    web.diagrams.push({ at: block.at, markup, width: drawing.width });
  }
  return web;
}

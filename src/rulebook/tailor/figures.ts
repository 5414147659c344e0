import { requireOptions } from '../../options/read.ts';
import { complete } from '../../playtest/job.ts';
import { playtest } from '../../playtest/playtest.ts';
import type { Report } from '../../playtest/report.ts';
import { minutesBetween, percent } from '../../text/amounts.ts';
import { listOf, type Message, message } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import type { CheckedGame } from '../check/game.ts';
import type { Block, RulesPage, Section, Variant } from '../page.ts';

const GAMES = 10_000;

function method({ secondsPerTurn, notation, bots }: CheckedGame, reports: Report[]): Message {
  const margin = Math.max(...reports.flatMap(({ measures }) => measures.map((measure) => measure.margin)));
  return message('faults.figures.method', {
    games: GAMES,
    seats: listOf([...new Set(reports.map(({ seatWins }) => seatWins.length))], 'or'),
    keen: bots.length > 0,
    seconds: secondsPerTurn,
    byRound: notation.byRound,
    points: Math.ceil(margin * 100),
  });
}

function simulated(section: Section, game: CheckedGame, say: Say): Section {
  const reports: Report[] = [];
  function played(variant: Variant): Variant {
    const options = requireOptions(game.ruleOptions, variant.options).values;
    const report = complete(playtest(game, options, { games: GAMES }));
    reports.push(report);
    return {
      ...variant,
      figures: [minutesBetween(...report.typicalMinutes), ...report.measures.map(({ share }) => percent(share))].map(
        (each) => say(each),
      ),
    };
  }
  const labels = [say('faults.figures.time'), ...(game.study?.measures ?? []).map(({ label }) => say(label))];
  const blocks = section.blocks.map(
    (block): Block => (block.type === 'variants' ? { ...block, labels, variants: block.variants.map(played) } : block),
  );
  if (reports.length === 0) return section;
  const { at } = section;
  const note: Block = { type: 'paragraph', runs: [{ text: say(method(game, reports)), at, italic: true }], at };
  return { ...section, blocks: [...blocks, note] };
}

/**
 * Gives each variant its figures from a seeded playtest, where the game has measures of its own to compare, and ends
 * their section with the method. The page must have passed its check.
 */
export function withFigures(page: RulesPage, game: CheckedGame | undefined, say: Say): RulesPage {
  return game?.study ? { ...page, sections: page.sections.map((section) => simulated(section, game, say)) } : page;
}

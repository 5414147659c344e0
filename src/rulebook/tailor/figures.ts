import { requireOptions } from '../../options/read.ts';
import { complete } from '../../playtest/job.ts';
import { playtest } from '../../playtest/playtest.ts';
import type { Report } from '../../playtest/report.ts';
import { english } from '../../text/english.ts';
import { counted, listed, minutesBetween, percent } from '../../text/wording.ts';
import type { CheckedGame } from '../check/game.ts';
import type { Block, RulesPage, Section, Variant } from '../page.ts';

const GAMES = 10_000;

function method({ secondsPerTurn, notation, bots }: CheckedGame, reports: Report[]): string {
  const seats = listed([...new Set(reports.map(({ seatWins }) => String(seatWins.length)))]);
  const margin = Math.max(...reports.flatMap(({ measures }) => measures.map((measure) => measure.margin)));
  const games = `${counted(GAMES, 'simulated game')} of ${seats} ${bots.length > 0 ? 'keen players' : 'players'}`;
  const pace = `${counted(secondsPerTurn, 'second')} a ${notation.byRound ? 'round' : 'turn'}`;
  const within = counted(Math.ceil(margin * 100), 'percentage point');
  return `Each variant's figures come from ${games}, at ${pace}. The times take in 8 games out of 10. Shares of games are good to about ${within}.`;
}

function simulated(section: Section, game: CheckedGame): Section {
  const reports: Report[] = [];
  function played(variant: Variant): Variant {
    const options = requireOptions(game.ruleOptions, variant.options).values;
    const report = complete(playtest(game, options, { games: GAMES }));
    reports.push(report);
    return {
      ...variant,
      figures: [minutesBetween(...report.typicalMinutes), ...report.measures.map(({ share }) => percent(share))],
    };
  }
  const labels = ['Most games last', ...(game.study?.measures ?? []).map(({ label }) => english(label))];
  const blocks = section.blocks.map(
    (block): Block => (block.type === 'variants' ? { ...block, labels, variants: block.variants.map(played) } : block),
  );
  if (reports.length === 0) return section;
  const { at } = section;
  const note: Block = { type: 'paragraph', runs: [{ text: method(game, reports), at, italic: true }], at };
  return { ...section, blocks: [...blocks, note] };
}

/**
 * Gives each variant its figures from a seeded playtest, where the game has measures of its own to compare, and ends
 * their section with the method. The page must have passed its check.
 */
export function withFigures(page: RulesPage, game: CheckedGame | undefined): RulesPage {
  return game?.study ? { ...page, sections: page.sections.map((section) => simulated(section, game)) } : page;
}

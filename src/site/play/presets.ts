/** The presets as sets of rules to play by. */
import { type Game, type Preset, presetOptions } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';
import { agree, only } from '../../options/read.ts';
import { button, element } from './elements.ts';
import type { Match } from './match.ts';

/** A preset's rules, but for the number of players, who stay at the table when the board changes. */
function rulesOf(game: Game, preset: Preset<Values>): Values {
  const keys = Object.keys(game.ruleOptions).filter((key) => key !== 'players');
  return only(presetOptions(game, preset), keys);
}

/** None, where the presets differ only in what is printed. */
function presetsOf(game: Game): readonly Preset<Values>[] {
  return new Set(game.presets.map((preset) => JSON.stringify(rulesOf(game, preset)))).size < 2 ? [] : game.presets;
}

export function presetInPlay(game: Game, options: Values): Preset<Values> | undefined {
  return presetsOf(game).find((preset) => {
    const rules = rulesOf(game, preset);
    return agree(rules, options, Object.keys(rules));
  });
}

export interface PresetBar {
  nodes: HTMLElement[];
  show(match: Match): void;
}

/** Names the rules in play, which need not be those that the page teaches, and offers the others. */
export function presetBar(game: Game, choose: (rules: Values) => void): PresetBar {
  const presets = presetsOf(game);
  let current: Preset<Values> | undefined;
  const buttons = presets.map((preset) =>
    button(preset.label, () => {
      if (preset !== current) choose(rulesOf(game, preset));
    }),
  );
  const help = element('p', { className: 'hint' });
  const ariaLabel = 'Rules: a change starts a new game';
  const row = element('div', { role: 'group', ariaLabel, title: ariaLabel }, ...buttons);
  return {
    nodes: presets.length > 0 ? [element('div', { className: 'presets' }, row, help)] : [],
    show({ options }) {
      current = presetInPlay(game, options);
      for (const [index, each] of buttons.entries()) each.ariaPressed = String(presets[index] === current);
      const name = element('strong', {}, `Playing ${current?.label ?? 'your own rules'}.`);
      help.replaceChildren(name, ` ${current?.help ?? 'They are under “Players and rules”, below.'}`);
    },
  };
}

import type { Colour, Drawing } from '../drawing/shapes.ts';
import type { Declared, Values } from '../options/declare.ts';
import { defaultsOf } from '../options/read.ts';
import type { Retelling } from '../options/retelling.ts';
import type { Testable } from '../playtest/study.ts';
import type { Handout, Part, PrintContext } from '../print/part.ts';
import type { Facts } from '../rulebook/facts.ts';
import type { KitItem } from '../rulebook/kit/items.ts';
import type { RulesPage, TextRun } from '../rulebook/page.ts';
import type { Message } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import type { PlayView } from './view.ts';

/** A named set of options. Links and sheets spell its options out, so retuning it changes neither. */
export interface Preset<Options> {
  id: string;
  /** Other names that it may be typed by. */
  aliases?: readonly string[];
  label: Message;
  help: Message;
  options: Partial<Options>;
}

/** Small drawings for the rules, on the web and in print: at most 88 mm wide, with text of 9 pt or more. */
export interface Diagrams<Options, State> {
  /** By the name that a page uses: `![alt](diagram:setup)`. `names` are the kit's, as far as it has any, and `say` has its retelling's words. */
  named: Readonly<Record<string, { draw(options: Options, names: readonly string[], say: Say): Drawing }>>;
  /** A position in a worked example. `before` is the position one step earlier, so that the move can be shown. */
  position(options: Options, state: State, before: State | undefined, names: readonly string[], say: Say): Drawing;
}

/** The whole game on one upright sheet: its board, its rules, and counters to cut off with straight cuts. */
export interface OneSheet<Options> {
  /** What to fetch. Scissors go without saying, unless it may be `uncut`. */
  needs(options: Options): Message[];
  uncut?: boolean;
  /** The whole-number option that sets how much room the game takes, so that a refusal can say what would fit. */
  size?: string;
  /** The kit options that it has no use for. */
  unused?: readonly string[];
  /** `rules` is the game's page, tailored to this sheet. Nothing, if the game does not fit `context.areas.upright`. */
  draw(options: Options, context: PrintContext, rules: RulesPage): Handout | undefined;
}

/** What a page declares, as plain data. Its id is its page's. */
export interface PageDeclaration {
  /** A race is a game, and adds its board to this. A kit can only be printed. */
  kind: 'race' | 'kit';
  id: string;
  title: string;
  /** "Game by Ada Lee, 2024" */
  credit: Message;
  /** The page's accent, where it gives one. */
  colour: Colour | null;
  /** How many may play, where the page says. */
  players: [least: number, most: number] | null;
  /** The page's own values, which the options start from. */
  options: Values;
  /** Beside the title: an emoji, which is its text, or a file. */
  picture: TextRun | null;
  /** What it lists under `kit`. */
  items?: KitItem[];
  /** The players that a race names, by seat. */
  tokens?: { name: string }[];
  /** Whether it has nothing to print as rules, as a page that is only a score pad has not. */
  ruleless?: boolean;
}

/** What can be printed: options and parts. It needs no engine. */
export interface KitDesign<Options = Values> {
  /** The name of its page, and of its folder if it has code of its own. */
  id: string;
  /** The plain data that it was made from, if a page declares it. */
  declaration?: PageDeclaration;
  title: string;
  /** The other names and words that its options can give it. */
  retellings?: readonly Retelling[] | undefined;
  /** The options that it starts from, where it was asked for by a retelling's name. */
  implied?: Values;
  /** One short line for the foot of each sheet. */
  credit: Message;
  /** For headings and links: dark enough to read on white. */
  accent: Colour;
  /** The options that change how the game plays, and those that change only the kit. */
  ruleOptions: Declared<Values>;
  kitOptions: Declared<Values>;
  /** The first is the recommended one. */
  presets: readonly Preset<Options>[];
  /** The printed parts other than the rules, the main one first. */
  parts: readonly Part<Options>[];
  oneSheet?: OneSheet<Options>;
}

/** A kit that can also be played. */
export interface Game<Options = Values, State = unknown> extends KitDesign<Options>, Testable<Options, State> {
  aliases: readonly string[];
  facts: Facts<Options>;
  diagrams: Diagrams<Options, State>;
  view?: PlayView<Options, State>;
  /** The game under these options as the text of a page, for someone to change. `say` has its retelling's words. */
  asPage?(options: Options, say: Say): string;
}

/** The design itself, if it has an engine. */
export function playable(design: KitDesign | undefined): Game | undefined {
  return design && 'engine' in design ? (design as Game) : undefined;
}

/** How many players a kit is for under these options. */
export function seatsUnder(design: KitDesign, options: Values): number {
  return playable(design)?.engine(options).seats ?? Number(options.players);
}

export function fewestPlayers(design: KitDesign): number {
  const players = playable(design)?.facts.players ?? design.declaration?.players ?? 1;
  return typeof players === 'number' ? players : players[0];
}

/** What it takes to choose a kit and write it down, without the code that draws or plays the game. */
export interface GameOutline
  extends Pick<KitDesign, 'id' | 'declaration' | 'title' | 'retellings' | 'ruleOptions' | 'kitOptions' | 'presets'> {
  /** One that is `perGame` is used up in a game. */
  parts: readonly { id: string; label: Message; perGame?: unknown }[];
}

/** What stands for a game as plain data. */
export function plainGame({ id, declaration }: Pick<KitDesign, 'id' | 'declaration'>): string | PageDeclaration {
  return declaration ?? id;
}

export function gameOptions({ ruleOptions, kitOptions }: GameOutline): Declared<Values> {
  return { ...ruleOptions, ...kitOptions };
}

/** What a kit starts from in place of the defaults: a race has tokens for the most players that its page names. */
export function kitDefaults({ declaration }: GameOutline): Values {
  return declaration?.kind === 'race' && declaration.players ? { players: declaration.players[1] } : {};
}

/** Every option under a preset, or under the recommended one. */
export function presetOptions(game: GameOutline, preset = game.presets[0]): Values {
  return { ...defaultsOf(gameOptions(game)), ...kitDefaults(game), ...preset?.options };
}

/** What to change so that an order fits its paper. Each change is tried before it is suggested. */

import { gameOptions, type Preset } from '../games/game.ts';
import { lowest } from '../layout/bisect.ts';
import type { Declared, Values } from '../options/declare.ts';
import { agree, optionsOf } from '../options/read.ts';
import { printOptions } from '../print/options.ts';
import { papersBeyond } from '../print/paper.ts';
import { NoRoom } from '../print/part.ts';
import { listOf, type Message, message, optionNamed, Refusal, type Slot, settingNamed } from '../text/message.ts';
import type { Order } from './order.ts';

/** Whether the order prints with these of its options changed. */
type Trial = (changes: Values) => boolean;

const declaredFor = ({ game }: Order): Declared<Values> => ({ ...(game && gameOptions(game)), ...printOptions });

function setting(order: Order, key: string, value: unknown): Slot {
  return settingNamed(key, declaredFor(order)[key]?.format(value) ?? '');
}

const use = (settings: Slot): Message => message('kit.cure.use', { settings });

/** The largest size of game that one sheet holds. */
function smallerGame(order: Order, prints: Trial): Message[] {
  const key = order.game?.oneSheet?.size;
  const control = key ? declaredFor(order)[key]?.control : undefined;
  if (!key || control?.kind !== 'integer') return [];
  const { min, step } = control;
  const fitting = lowest(
    0,
    (Number(order.options[key]) - min) / step,
    (steps) => !prints({ [key]: min + steps * step }),
  );
  if (fitting === 0) return [];
  const most = setting(order, key, min + (fitting - 1) * step);
  // A game that a page declares may not work at every smaller size.
  return [fitting > 1 && prints({ [key]: min }) ? message('kit.cure.use-or-less', { setting: most }) : use(most)];
}

/** The presets that the order may have begun from, before one of their options was changed. */
function presetsBeneath({ game, options }: Order, key: string): Preset<Values>[] {
  const others = (own: Values): string[] => Object.keys(own).filter((each) => each !== key);
  return game?.presets.filter(({ options: own }) => key in own && agree(own, options, others(own))) ?? [];
}

/** The options that were changed for the worse. One that is left out falls back to its preset's value, if it has one. */
function spareOptions(order: Order, prints: Trial): Message[] {
  const { game, options, print } = order;
  const { largePrint, margin } = printOptions;
  const values: Values = { ...print, ...options };
  return optionsOf<Values>({ ...game?.kitOptions, largePrint, margin }).flatMap(([key, option]) => {
    if (values[key] === option.default || !prints({ [key]: option.default })) return [];
    const presets = presetsBeneath(order, key);
    const canGo = presets.every((preset) => prints({ [key]: preset.options[key] }));
    return canGo
      ? message('kit.cure.leave-out', { option: optionNamed(key) })
      : use(setting(order, key, option.default));
  });
}

function curesFor(order: Order, ideas: Values, prints: Trial): Message[] {
  const sound = Object.entries(ideas).filter(([key, value]) => prints({ [key]: value }));
  if (sound.length > 0)
    return [
      use(
        listOf(
          sound.map(([key, value]) => setting(order, key, value)),
          'or',
        ),
      ),
    ];
  const oneSheet = order.print.kit === 'one-sheet';
  const paper = papersBeyond(order.print.paper).find((each) => prints({ paper: each }));
  return [
    ...(oneSheet ? smallerGame(order, prints) : []),
    ...spareOptions(order, prints),
    ...(paper ? [use(settingNamed('paper', paper))] : []),
    ...(oneSheet && prints({ kit: 'full' }) ? [use(settingNamed('kit', 'full'))] : []),
  ];
}

function inOneSentence(cures: readonly Message[]): Message {
  const [first, ...others] = cures.map(({ code, values }, index) => ({
    code,
    values: { ...values, first: index === 0 },
  }));
  if (!first) return message('kit.cure.none');
  const joined = others.reduce<Message>((before, cure) => message('kit.cure.or', { before, cure }), first);
  return message('kit.cure.sentence', { cures: joined });
}

function changed(order: Order, changes: Values): Order {
  const within = (values: Values): Values =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, key in changes ? changes[key] : value]));
  const print = within(order.print) as Order['print'];
  return { ...order, options: within(order.options), print, parts: 'kit' in changes ? [] : order.parts };
}

/** Does `work`. Where that finds no room, the refusal says what would let `make` print the order. */
export function withCures<Result>(
  order: Order,
  work: (order: Order) => Result,
  make: (order: Order) => unknown,
): Result {
  function prints(changes: Values): boolean {
    try {
      make(changed(order, changes));
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }
  try {
    return work(order);
  } catch (error) {
    if (!(error instanceof NoRoom)) throw error;
    const { reason, ideas, option } = error;
    const cures = inOneSentence(curesFor(order, ideas, prints));
    throw new Refusal({ ...reason, values: { ...reason.values, cures } }, option);
  }
}

/** The options of a race that are chosen for each order, and so are not written in its text. */
import { kitOptions, ruleOptions } from '../../../games/race/options.ts';

export const ORDER_OPTIONS = { players: ruleOptions.players, space: kitOptions.space };

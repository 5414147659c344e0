/** The options of a race that belong to a table of players and their kit, and so are not written in its text. */
import { kitOptions, ruleOptions } from '../../../games/race/options.ts';

export const TABLE_OPTIONS = { players: ruleOptions.players, space: kitOptions.space };

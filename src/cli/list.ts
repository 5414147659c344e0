import { listGames } from '../kit/catalogue.ts';
import { pageId, shelfFiles } from '../node/pages.ts';
import { inEnglish } from '../node/words.ts';
import { about, toggle } from '../options/declare.ts';
import { requireOptions } from '../options/read.ts';
import { listOf, refusal } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import type { Command } from './command.ts';
import { row } from './help.ts';
import { show } from './terminal.ts';

const options = { json: toggle(about('cli.list.json')) };

export const command: Command = {
  usage: 'list [--json]',
  options,
  notes: ['Shows each game, with its parts, options and presets.'],
  examples: ['kitpress list', 'kitpress list --json'],
  async run({ words: [extra], entries }) {
    const { json } = requireOptions(options, entries).values;
    if (extra !== undefined) throw refusal('cli.list.extra', { extra: quoted(extra) });
    const games = listGames(inEnglish);
    const described = games.map((game) =>
      [
        `${game.id}: ${game.title}`,
        row('parts', game.parts.join(', ')),
        row(
          'options',
          Object.values(game.options)
            .map(({ flag }) => flag)
            .join(' '),
        ),
        row('presets', game.presets.map(({ id }) => id).join(', ')),
      ].join('\n'),
    );
    const pages = shelfFiles()
      .map(pageId)
      .filter((id) => !games.some((game) => game.id === id));
    const others = inEnglish('cli.list.pages', { ids: listOf(pages, 'and') });
    show(json ? JSON.stringify(games, null, 2) : [...described, others].join('\n\n'));
    return 0;
  },
};

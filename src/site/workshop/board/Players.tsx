/** The players' own names and pictures, which are saved with the game. */
import type { Token } from '../../../games/race/engine/declaration.ts';
import { MOST_NAME } from '../../../games/race/engine/keys.ts';
import { ruleOptions } from '../../../games/race/options.ts';
import { about, complain, type Option } from '../../../options/declare.ts';
import { ends, rangeOf, readPlayers } from '../../../rulebook/numbers.ts';
import { Field } from '../../form/Field.tsx';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { addressOfPicture } from '../pictures.ts';
import type { DesignProps } from './DesignPane.tsx';
import { DetailFrame } from './DetailFrame.tsx';
import { neededWords } from './fields.ts';
import { withFrontValue, withRaceValue } from './front-matter.ts';
import { PictureField, Thumbnail } from './PictureField.tsx';
import { type PageText, pageTextOf } from './page-text.ts';
import { useTextForm } from './text-form.ts';

const [, MOST_PLAYERS] = ends(rangeOf(ruleOptions.players));

/** A name, and its picture as the page writes it. */
type Player = [name: string, picture: string];

function playersIn({ tokens }: PageText): Player[] {
  return tokens.map(({ name, picture }) => [name, picture?.picture?.src ?? picture?.text ?? '']);
}

/** A game is made to seat everyone who is named in it. */
function withPlayers(page: PageText, players: readonly Player[]): string {
  const text = withRaceValue(page, 'tokens', new Map(players));
  const { least = 2, most = MOST_PLAYERS } = readPlayers(page.parsed.page.front.players);
  if (players.length <= most) return text;
  return withFrontValue(pageTextOf(text) as PageText, 'players', `${least}–${players.length}`);
}

function PlayerFields({
  editor,
  page,
  seat,
  token,
  onSeveral,
}: DesignProps & { seat: number; token: Token; onSeveral(names: string[]): void }) {
  const say = useSay();
  const change = (edit: (player: Player) => Player, gesture?: string): boolean =>
    editor.change(
      (now) =>
        withPlayers(
          now,
          playersIn(now).map((each, at) => (at === seat ? edit(each) : each)),
        ),
      gesture,
    );
  const words = neededWords(about('design.players.name'), MOST_NAME);
  const name: Option<string> = {
    ...words,
    parse(text) {
      const parsed = words.parse(text);
      const isTaken = editor.page
        .peek()
        ?.tokens.some((each, at) => at !== seat && 'value' in parsed && each.name === parsed.value);
      return isTaken ? complain('design.players.taken') : parsed;
    },
  };
  const form = useTextForm(editor.guard, { name }, { name: token.name }, (_, values) =>
    change(([, picture]) => [values.name as string, picture], `player ${seat}`),
  );
  return (
    <fieldset class="player" aria-label={say('design.players.seat', { number: seat + 1 })}>
      <Field form={form} name="name" />
      <button
        type="button"
        class="button quiet"
        aria-label={say('design.players.remove', { name: token.name })}
        // The second click of a double click would fall on the next player's bin.
        onClick={({ detail }) =>
          detail < 2 && editor.change(() => withPlayers(page, playersIn(page).toSpliced(seat, 1)))
        }
      >
        <Icon name="bin" />
      </button>
      <PictureField
        editor={editor}
        name="tokens"
        label={say('design.row.picture')}
        picture={token.picture}
        shape="square"
        onPicture={(picture) => change(([own]) => [own, picture])}
        onSeveral={onSeveral}
      />
    </fieldset>
  );
}

export function PlayersEditor({ editor, page }: DesignProps) {
  const say = useSay();
  const { tokens } = page;

  /** Each picture goes to a player of its own, from a seat on, and there are made as many players as that takes. */
  function seatFrom(first: number, pictures: readonly string[]): void {
    const players = playersIn(editor.page.peek() ?? page);
    for (const [index, picture] of pictures.slice(0, MOST_PLAYERS - first).entries()) {
      const names = Array.from({ length: 2 * MOST_PLAYERS }, (_, number) =>
        say('design.players.seat', { number: number + 1 }),
      );
      const free = names.slice(players.length).find((name) => players.every(([taken]) => taken !== name)) ?? '';
      players[first + index] = [players[first + index]?.[0] ?? free, picture];
    }
    editor.change((now) => withPlayers(now, players));
  }

  function add(): void {
    if (!editor.guard.mayLeave()) return;
    seatFrom(tokens.length, ['']);
    // Its field is in the page by then.
    setTimeout(() => document.querySelector<HTMLInputElement>('.player:last-of-type [type="text"]')?.select());
  }

  return (
    <DetailFrame editor={editor} title={say('design.players.title')}>
      <p class="hint">{say('design.players.help')}</p>
      {tokens.map((token, seat) => (
        <PlayerFields
          key={`${seat} ${tokens.length}`}
          {...{ editor, page, seat, token }}
          onSeveral={(names) => seatFrom(seat, names.map(addressOfPicture))}
        />
      ))}
      {tokens.length < MOST_PLAYERS && (
        <button type="button" class="button wide" onClick={add}>
          <Icon name="plus" />
          {say('design.players.add')}
        </button>
      )}
    </DetailFrame>
  );
}

export function Players({ editor, page: { tokens } }: DesignProps) {
  const say = useSay();
  return (
    <section data-rows="players" aria-label={say('design.players.title')}>
      <h2>{say('design.players.title')}</h2>
      <ul class="faces">
        {tokens.map(({ name, picture }) => (
          <li key={name}>
            {picture && <Thumbnail editor={editor} picture={picture} />}
            {name}
          </li>
        ))}
      </ul>
      <button type="button" class="button wide" onClick={() => editor.open({ kind: 'players' })}>
        <Icon name="players" />
        {say('design.players.open')}
      </button>
    </section>
  );
}

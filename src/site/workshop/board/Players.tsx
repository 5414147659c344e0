/** The players' own names and pictures, which are saved with the game. */
import type { PlayerToken } from '../../../games/race/engine/declaration.ts';
import { MOST_NAME } from '../../../games/race/engine/keys.ts';
import { about, complain, type Option } from '../../../options/declare.ts';
import { Field } from '../../form/Field.tsx';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { DetailFrame } from '../design/DetailFrame.tsx';
import { PictureField, Thumbnail } from '../design/PictureField.tsx';
import { useTextForm } from '../design/text-form.ts';
import { addressOfPicture } from '../pictures.ts';
import type { DesignProps } from './DesignPane.tsx';
import { neededWords } from './fields.ts';
import { MOST_PLAYERS, playersIn, type WrittenToken, withPlayers, withSeated } from './tokens.ts';

function PlayerFields({
  editor,
  page,
  seat,
  token,
  onSeveral,
}: DesignProps & { seat: number; token: PlayerToken; onSeveral(names: string[]): void }) {
  const say = useSay();
  const change = (edit: (player: WrittenToken) => WrittenToken, gesture?: string): boolean =>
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

  const seatFrom = (first: number, pictures: readonly string[]): boolean =>
    editor.change((now) => withSeated(now, first, pictures, (number) => say('design.players.seat', { number })));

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

/** The spaces, throws and cards that a game has, and the buttons that begin on them. */
import type { ComponentChildren } from 'preact';
import { deckSize } from '../../../games/race/engine/declaration.ts';
import type { TableKind } from '../../../games/race/engine/tables.ts';
import { doesInWords, openerWords } from '../../../games/race/words.ts';
import { plainText } from '../../../rulebook/page.ts';
import { Fold } from '../../form/Fields.tsx';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { AddPicture } from '../AddPicture.tsx';
import { Thumbnail } from '../design/PictureField.tsx';
import type { DraftEditor } from '../state.ts';
import { MarkedWords } from '../words/MarkedWords.tsx';
import type { DesignProps } from './DesignPane.tsx';
import { asRace } from './does.ts';
import { withoutOpeners } from './mends.ts';
import { detailOf, type FilledKind, type TextRow, totalsOf } from './page-text.ts';
import { isBlank } from './spaces.ts';

export function addCard(editor: DraftEditor): void {
  editor.open({ kind: 'cards', number: editor.page.value?.cards.length ?? 0 });
}

function RowButton({ editor, page, row }: DesignProps & { row: TextRow }) {
  const say = useSay();
  const { words, picture, does } = row;
  const detail = detailOf(page, row);
  // A row that is off the board has nothing to open, and the check offers to remove it.
  if (!detail) return null;
  const notes = [
    words.answer && say('design.row.with-answer', { answer: plainText(words.answer) }),
    does.length > 0 ? say(doesInWords(asRace(page), does)) : row.typed,
  ];
  return (
    <li>
      <button type="button" onClick={() => editor.open(detail)}>
        <strong>
          {detail.kind === 'cards' ? `${row.copies || 1} ×` : plainText(words.space ?? words.throw ?? [])}
        </strong>
        <span>
          <MarkedWords runs={row.says} /> <span class="hint">{notes.filter(Boolean).join(' · ')}</span>
        </span>
        {picture && <Thumbnail editor={editor} picture={picture} />}
      </button>
    </li>
  );
}

interface RowListProps extends DesignProps {
  kind: TableKind;
  /** Of spaces or throws in use, or of cards in the deck. */
  count: number;
  /** Its buttons. */
  children: ComponentChildren;
}

function RowList({ editor, page, kind, count, children }: RowListProps) {
  const say = useSay();
  return (
    <section data-rows={kind} aria-label={say(`design.${kind}.title`)}>
      <h2>{say(`design.${kind}.title`)}</h2>
      {kind === 'throws' && count === 0 && <p class="hint">{say('design.throws.help')}</p>}
      <div class="buttons">{children}</div>
      {page[kind].length > 0 && (
        <Fold title={say(`design.${kind}.count`, { count })}>
          <ul class="row-list">
            {page[kind].map((row) => (
              <RowButton key={row.at.line} {...{ editor, page, row }} />
            ))}
          </ul>
        </Fold>
      )}
    </section>
  );
}

/** The ways to fill many at once. */
function Fillers({ editor, page, kind }: DesignProps & { kind: FilledKind }) {
  const say = useSay();
  return (
    <>
      <button type="button" class="button" onClick={() => editor.open({ kind: 'paste', into: kind })}>
        <Icon name="paste" />
        {say('design.paste.open')}
      </button>
      <AddPicture
        editor={editor}
        several
        label={say('design.picture.several', { kind })}
        shape={kind === 'cards' ? 'whole' : 'square'}
        onAdded={(names) =>
          editor.placePictures(names, kind === 'cards' ? { kind, number: page.cards.length } : undefined)
        }
      />
    </>
  );
}

export function SpaceList(props: DesignProps) {
  const say = useSay();
  return (
    <RowList {...props} kind="spaces" count={props.page.bySpace.filter((row) => row && !isBlank(row.words)).length}>
      <button type="button" class="button" onClick={() => props.editor.open({ kind: 'spaces', number: 1 })}>
        <Icon name="pencil" />
        {say('design.spaces.change')}
      </button>
      <Fillers {...props} kind="spaces" />
    </RowList>
  );
}

export function CardList(props: DesignProps) {
  const say = useSay();
  return (
    <RowList {...props} kind="cards" count={deckSize(props.page)}>
      <button type="button" class="button" onClick={() => addCard(props.editor)}>
        <Icon name="plus" />
        {say('design.cards.add')}
      </button>
      <Fillers {...props} kind="cards" />
    </RowList>
  );
}

export function ThrowList(props: DesignProps) {
  const { editor, page } = props;
  const say = useSay();
  return (
    <RowList {...props} kind="throws" count={page.throws.flatMap(({ totals }) => totals).length}>
      <button
        type="button"
        class="button"
        onClick={() => editor.open({ kind: 'throws', number: Math.max(...totalsOf(page)) })}
      >
        <Icon name="pencil" />
        {say('design.throws.change')}
      </button>
      {page.openers.length > 0 && (
        <>
          <p>{say(openerWords({ ...asRace(page), openers: page.openers }, 'rules'))}</p>
          <button type="button" class="button" onClick={() => editor.change(withoutOpeners)}>
            <Icon name="bin" />
            {say('design.mend.openers')}
          </button>
        </>
      )}
    </RowList>
  );
}

/** The chaser: adding one, and all its keys. */
import { useMemo } from 'preact/hooks';
import { writeDoes } from '../../../games/race/engine/spelling.ts';
import { chaserName } from '../../../games/race/words.ts';
import { only } from '../../../options/read.ts';
import { Field } from '../../form/Field.tsx';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { DetailFrame } from '../design/DetailFrame.tsx';
import { withRaceValue } from '../design/front-matter.ts';
import { PictureField, Thumbnail } from '../design/PictureField.tsx';
import { useTextForm } from '../design/text-form.ts';
import { withChaser, withChaserName, withoutChaser } from './chase.ts';
import type { DesignProps } from './DesignPane.tsx';
import { DoesField } from './DoesField.tsx';
import { asRace } from './does.ts';
import { chaserFields } from './fields.ts';
import type { PageText } from './page-text.ts';

export function ChaserEditor({ editor, page, chaser }: DesignProps & { chaser: NonNullable<PageText['chaser']> }) {
  const say = useSay();
  const declared = useMemo(() => chaserFields(page.options.length), []);
  const write = (key: string, value: string, gesture?: string): boolean =>
    editor.change(
      (now) => (key === 'name' ? withChaserName(now, value) : withRaceValue(now, ['chaser', key], value)),
      gesture && `chaser ${gesture}`,
    );
  const form = useTextForm(editor.guard, declared, only(chaser, Object.keys(declared)), (key, values, gesture) =>
    write(key, String(values[key]), gesture ? key : undefined),
  );
  return (
    <DetailFrame editor={editor} title={say('design.chaser.title')}>
      <Field form={form} name="name" />
      <PictureField
        editor={editor}
        name="picture"
        label={say('design.row.picture')}
        picture={chaser.picture}
        shape="square"
        onPicture={(picture) => write('picture', picture)}
      />
      {['pace', 'start', 'catches', 'caught'].map((name) => (
        <Field key={name} form={form} name={name} />
      ))}
      {chaser.caught === 'out' && (
        <div data-key="then">
          <DoesField
            {...{ editor, page }}
            does={chaser.outDoes}
            home="then"
            onDoes={(does, gesture) => write('then', writeDoes(does), gesture)}
          />
        </div>
      )}
      <button type="button" class="button wide" onClick={() => editor.change(withoutChaser)}>
        <Icon name="bin" />
        {say('design.chaser.remove')}
      </button>
    </DetailFrame>
  );
}

export function ChaserSection({ editor, page }: DesignProps) {
  const say = useSay();
  const { chaser } = page;

  function open(): void {
    if (editor.guard.mayLeave() && (chaser || editor.change(withChaser))) editor.open({ kind: 'chaser' });
  }

  return (
    <section data-rows="chaser" aria-label={say('design.chaser.title')}>
      <h2>{say('design.chaser.title')}</h2>
      {chaser ? (
        <ul class="faces">
          <li>
            {chaser.picture && <Thumbnail editor={editor} picture={chaser.picture} />}
            {say('design.chaser.gist', { name: chaserName(asRace(page)), pace: chaser.pace })}
          </li>
        </ul>
      ) : (
        <p class="hint">{say('design.chaser.help')}</p>
      )}
      <button type="button" class="button wide" onClick={open}>
        <Icon name={chaser ? 'pencil' : 'plus'} />
        {say(chaser ? 'design.chaser.change' : 'design.chaser.add')}
      </button>
    </section>
  );
}

/** How the kit looks: its theme, its colour, its track and its own pictures. */
import { Field } from '../../form/Field.tsx';
import type { OptionForm } from '../../form/form.ts';
import { useSay } from '../../use-say.ts';
import { withRaceValue } from '../design/front-matter.ts';
import { PictureField } from '../design/PictureField.tsx';
import { ColourField } from '../design/Swatches.tsx';
import type { DesignProps } from './DesignPane.tsx';

export function Look({ editor, page, form }: DesignProps & { form: OptionForm }) {
  const say = useSay();
  return (
    <section aria-label={say('design.look.title')}>
      <h2>{say('design.look.title')}</h2>
      <Field form={form} name="theme" />
      <ColourField editor={editor} page={page} />
      <Field form={form} name="layout" />
      <Field form={form} name="links" />
      {(['picture', 'background'] as const).map((name) => (
        <PictureField
          key={name}
          {...{ editor, name }}
          label={say(`design.look.${name}`)}
          picture={page[name]}
          isLarge={name === 'background'}
          onPicture={(picture) => editor.change((now) => withRaceValue(now, name, picture))}
        />
      ))}
    </section>
  );
}

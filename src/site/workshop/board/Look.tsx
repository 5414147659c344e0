/** How the kit looks: its theme, its colour, its track and its own pictures. */
import { useId } from 'preact/hooks';
import { Field } from '../../form/Field.tsx';
import type { OptionForm } from '../../form/form.ts';
import { useSay } from '../../use-say.ts';
import type { DesignProps } from './DesignPane.tsx';
import { withFrontValue, withRaceValue } from './front-matter.ts';
import { PictureField } from './PictureField.tsx';

const SWATCHES = {
  red: '#c62828',
  orange: '#c75000',
  green: '#2e7d32',
  teal: '#00796b',
  blue: '#1565c0',
  purple: '#6a3ab2',
  pink: '#c2185b',
} as const;

/** An empty colour is the usual one. A gesture is a drag in the colour picker. */
export function Swatches({
  colour,
  onColour,
}: {
  colour: string;
  onColour(colour: string, isGesture?: boolean): void;
}) {
  const say = useSay();
  const id = useId();
  return (
    <fieldset class="form-field" data-key="colour">
      <legend>{say('design.colour.label')}</legend>
      <div class="chips swatches">
        <label>
          <input type="radio" name={id} checked={!colour} onChange={() => onColour('')} />
          <span>{say('design.colour.usual')}</span>
        </label>
        {(Object.keys(SWATCHES) as (keyof typeof SWATCHES)[]).map((name) => (
          <label key={name} title={say(`design.colour.${name}`)}>
            <input
              type="radio"
              name={id}
              aria-label={say(`design.colour.${name}`)}
              checked={colour === SWATCHES[name]}
              onChange={() => onColour(SWATCHES[name])}
            />
            <span class="swatch" style={{ '--swatch': SWATCHES[name] }} />
          </label>
        ))}
      </div>
      <label class="own-colour">
        <input
          type="color"
          value={colour || '#888888'}
          onInput={({ currentTarget }) => onColour(currentTarget.value, true)}
        />
        {say('design.colour.other')}
      </label>
    </fieldset>
  );
}

export function ColourField({ editor, page }: DesignProps) {
  const write = (colour: string, isGesture?: boolean): boolean =>
    editor.change((now) => withFrontValue(now, 'colour', colour), isGesture ? 'colour' : undefined);
  return <Swatches colour={page.parsed.page.front.colour ?? ''} onColour={write} />;
}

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

/** The choice of a colour: a piece's, or the whole game's. */
import { useId } from 'preact/hooks';
import { useSay } from '../../use-say.ts';
import type { DesignProps } from '../board/DesignPane.tsx';
import { withFrontValue } from './front-matter.ts';
import './design.css';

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

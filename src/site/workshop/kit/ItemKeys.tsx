/** An item's keys, as fields. */
import { type ComponentKind, FORMATS, type KeysOf, KIT_LIMITS } from '../../../components/formats.ts';
import { about, type Declared, integer, type Option, type Values } from '../../../options/declare.ts';
import { Field } from '../../form/Field.tsx';
import { useSay } from '../../use-say.ts';
import { PictureField } from '../design/PictureField.tsx';
import { useTextForm } from '../design/text-form.ts';
import { pictureIn } from './cells.ts';
import { changeItem } from './change.ts';
import { withItemKey } from './item-edits.ts';
import type { ItemProps } from './KitEditor.tsx';
import type { TextItem } from './kit-text.ts';
import { TextField } from './TextBox.tsx';

const { size, lines, ...GRID_KEYS } = FORMATS.grid.keys;
const side = (way: 'columns' | 'rows'): Option<number> =>
  integer({ ...about(`design.kit.${way}`), min: 1, max: KIT_LIMITS.grid, default: size.default[way] });

/** A grid's size is two fields. Its lines are held as they are spelt, since a form knows a value by its identity. */
const GRID_FIELDS: Declared<Values> = {
  columns: side('columns'),
  rows: side('rows'),
  ...GRID_KEYS,
  lines: {
    ...lines,
    default: '',
    format: String,
    parse(typed) {
      const parsed = lines.parse(typed);
      return 'value' in parsed ? { value: lines.format(parsed.value) } : parsed;
    },
  },
};

const fieldsOf = (kind: ComponentKind): Declared<Values> => (kind === 'grid' ? GRID_FIELDS : FORMATS[kind].keys);

/** A key that cannot be read is shown at its default. */
function valuesOf({ kind, keys }: TextItem): Values {
  if (kind !== 'grid') return keys;
  const { size: sides, ...grid } = keys as KeysOf<'grid'>;
  return { ...grid, ...sides, lines: lines.format(grid.lines) };
}

/** The key that a field writes, and its text. A default is left unsaid. */
function writtenBy(kind: ComponentKind, field: string, values: Values): [key: string, text: string | string[]] {
  if (field === 'columns' || field === 'rows') return ['size', `${values.columns}x${values.rows}`];
  if (field === 'lines') return [field, String(values.lines).split(', ').filter(Boolean)];
  const option = fieldsOf(kind)[field] as Option<unknown>;
  return [field, values[field] === option.default ? '' : option.format(values[field])];
}

function DeckBack(props: ItemProps) {
  const say = useSay();
  const written = props.item.given.get('back')?.text?.replace(/^none$/i, '') ?? '';
  const picture = pictureIn([{ text: written }]);
  const write = (back: string, gesture?: string): boolean =>
    changeItem(props, (page, item) => withItemKey(page, item, 'back', back), gesture);
  return (
    <>
      <TextField
        name="back"
        label={say('design.kit.back.words')}
        help={say('design.kit.back.help')}
        words={picture?.picture ? '' : written}
        onWords={(words) => write(words, 'back')}
      />
      <PictureField
        editor={props.editor}
        name="back-picture"
        label={say('design.kit.back.picture')}
        picture={picture}
        onPicture={write}
      />
    </>
  );
}

export function ItemKeys(props: ItemProps) {
  const { kind } = props.item;
  const values = valuesOf(props.item);
  const form = useTextForm(props.editor.guard, fieldsOf(kind), values, (field, now, gesture) =>
    changeItem(
      props,
      (page, item) => withItemKey(page, item, ...writtenBy(kind, field, now)),
      gesture ? field : undefined,
    ),
  );
  const shown = Object.keys(form.declared).filter(
    (key) => key !== 'lines' || values.cells === 'points' || values.lines,
  );
  return (
    <>
      {shown.map((key) => (
        <Field key={key} form={form} name={key} />
      ))}
      {(kind === 'cards' || kind === 'tokens') && <DeckBack {...props} />}
    </>
  );
}

/** A picture of the game: a photograph, a file or an emoji. */
import { useId } from 'preact/hooks';
import type { TextRun } from '../../../rulebook/page.ts';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { AddPicture } from '../AddPicture.tsx';
import type { CropShape } from '../Cropper.tsx';
import type { PictureFile } from '../drafts.ts';
import { EmojiPicker } from '../EmojiPicker.tsx';
import { addressOfPicture, baseName, blobAddress, pathIn } from '../pictures.ts';
import type { DraftEditor } from '../state.ts';
import './design.css';

interface ThumbnailProps {
  editor: DraftEditor;
  picture: TextRun;
}

function fileOf(editor: DraftEditor, { picture }: TextRun): PictureFile | undefined {
  const wanted = picture && baseName(pathIn(picture.src)).toLowerCase();
  return editor.pictures.value.find(({ name }) => baseName(name).toLowerCase() === wanted);
}

export function Thumbnail({ editor, picture: run }: ThumbnailProps) {
  const { text, picture } = run;
  const file = fileOf(editor, run);
  const address = file && blobAddress(file);
  return (
    <span class="thumbnail">{address ? <img src={address} alt="" /> : picture ? <Icon name="picture" /> : text}</span>
  );
}

interface PictureFieldProps {
  editor: DraftEditor;
  /** The field's key, by which a fault finds it. */
  name: string;
  label: string;
  picture: TextRun | null | undefined;
  shape?: CropShape;
  /** Whether it is to fill a sheet, as no emoji should. */
  isLarge?: boolean;
  /** Is given an emoji or a file's address, or nothing to take the picture off. */
  onPicture(written: string): void;
  /** Where more than one may be chosen, is given their names. */
  onSeveral?(names: string[]): void;
}

export function PictureField({
  editor,
  name,
  label,
  picture,
  shape,
  isLarge,
  onPicture,
  onSeveral,
}: PictureFieldProps) {
  const say = useSay();
  const id = useId();
  const thumbnail = picture && <Thumbnail editor={editor} picture={picture} />;
  const file = picture && fileOf(editor, picture);
  // An SVG file stays a drawing, and is not cropped.
  const present = file && !/\.svg$/i.test(file.name) ? { file, thumbnail } : undefined;

  function added(names: string[]): void {
    if (onSeveral && names.length > 1) onSeveral(names);
    else onPicture(addressOfPicture(names[0] ?? ''));
  }

  return (
    <fieldset class="form-field picture-field" data-key={name} aria-labelledby={id}>
      <p id={id} class="label">
        {label}
      </p>
      <div>
        {!present && thumbnail}
        <AddPicture
          editor={editor}
          label={picture ? say('design.picture.change') : undefined}
          several={!!onSeveral}
          shape={shape}
          size={isLarge ? 'sheet' : 'piece'}
          present={present}
          onAdded={added}
        />
        {!isLarge && <EmojiPicker onPick={onPicture} />}
        {picture && (
          <button
            type="button"
            class="button quiet"
            aria-label={say('design.picture.remove')}
            onClick={() => onPicture('')}
          >
            <Icon name="close" />
          </button>
        )}
      </div>
    </fieldset>
  );
}

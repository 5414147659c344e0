/** The button that adds pictures to a draft, from a device's photos, files or camera. One alone can be cropped first. */
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import { Cropper, type CropShape } from './Cropper.tsx';
import { type Crop, WHOLE } from './crop.ts';
import type { PictureFile } from './drafts.ts';
import { FileButton } from './FileButton.tsx';
import type { PictureSize } from './photos.ts';
import { baseName } from './pictures.ts';
import type { DraftEditor } from './state.ts';

interface AddPictureProps {
  editor: DraftEditor;
  /** In place of "Add a picture". */
  label?: string;
  /** Whether more than one may be chosen. */
  several?: boolean;
  /** The frame that cropping begins with. */
  shape?: CropShape;
  size?: PictureSize;
  /** The one that it would replace, which is pressed to be cropped again. */
  present?: { file: PictureFile; thumbnail: ComponentChildren } | undefined;
  /** Is given the names that the pictures have in the draft, and is not called if none could be added. */
  onAdded(names: string[]): void;
}

export function AddPicture(props: AddPictureProps) {
  const { editor, label, several = false, shape = 'whole', size, present, onAdded } = props;
  const say = useSay();
  const cropping = useSignal<{ file: File; bitmap: ImageBitmap }>();

  async function add(files: File[], crop: Crop): Promise<void> {
    cropping.value = undefined;
    const names = await editor.addPictureFiles(files, size, crop);
    if (names.length > 0) onAdded(names);
  }

  async function onFiles(files: File[]): Promise<void> {
    const [file] = files;
    // No browser makes a bitmap of an SVG file, which stays a drawing. What is wrong with any other, adding it tells.
    const bitmap = file && files.length === 1 && (await createImageBitmap(file).catch(() => undefined));
    if (bitmap) cropping.value = { file, bitmap };
    else add(files, WHOLE);
  }

  const { file, bitmap } = cropping.value ?? {};
  return (
    <>
      {present && (
        <button
          type="button"
          class="button crop-again"
          aria-label={say('workshop.crop')}
          title={say('workshop.crop')}
          onClick={() => onFiles([new File([present.file.bytes], baseName(present.file.name))])}
        >
          {present.thumbnail}
        </button>
      )}
      <FileButton accept="image/*" several={several} onFiles={onFiles}>
        <Icon name="picture" />
        {label ?? say('workshop.picture.add')}
      </FileButton>
      {file && bitmap && (
        <Cropper
          bitmap={bitmap}
          shape={shape}
          onCrop={(crop) => add([file], crop)}
          onClose={() => (cropping.value = undefined)}
        />
      )}
    </>
  );
}

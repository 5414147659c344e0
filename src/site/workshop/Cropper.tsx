/** Choosing the part of a photograph to keep: it is dragged and zoomed under a frame. */
import { useSignal } from '@preact/signals';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useSay } from '../use-say.ts';
import type { Crop } from './crop.ts';
import { cropOf, dragged, type Framing, MOST_ZOOM } from './crop.ts';
import { Dialogue } from './Dialogue.tsx';
import '../form/form.css';
import './Cropper.css';

/** A frame's width over its height. `whole` takes the picture's own. */
const SHAPES = { whole: undefined, square: 1, wide: 4 / 3, tall: 3 / 4 };
export type CropShape = keyof typeof SHAPES;

/** In pixels, along its longer side. */
const PREVIEW = 1400;
/** Each moves the picture by a twentieth of the frame. */
const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-0.05, 0],
  ArrowRight: [0.05, 0],
  ArrowUp: [0, -0.05],
  ArrowDown: [0, 0.05],
};

interface CropperProps {
  bitmap: ImageBitmap;
  /** The one that it begins with. */
  shape: CropShape;
  onCrop(crop: Crop): void;
  onClose(): void;
}

export function Cropper({ bitmap, shape: first, onCrop, onClose }: CropperProps) {
  const say = useSay();
  const id = useId();
  const pictureAspect = useRef(bitmap.width / bitmap.height).current;
  const shape = useSignal(first);
  const place = useSignal<Omit<Framing, 'aspect'>>({ zoom: 1, x: 0.5, y: 0.5 });
  const canvas = useRef<HTMLCanvasElement>(null);
  const fingers = useRef(new Map<number, { x: number; y: number }>()).current;
  const framing = (): Framing => ({ ...place.value, aspect: SHAPES[shape.value] ?? pictureAspect });

  useLayoutEffect(() => {
    const scale = Math.min(1, PREVIEW / Math.max(bitmap.width, bitmap.height));
    const size = { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) };
    const context = Object.assign(canvas.current as HTMLCanvasElement, size).getContext('2d');
    context?.drawImage(bitmap, 0, 0, size.width, size.height);
    bitmap.close();
  }, []);

  function zoomTo(zoom: number): void {
    place.value = { ...place.value, zoom: Math.min(Math.max(zoom, 1), MOST_ZOOM) };
  }

  function onPointerDown(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  /** One finger drags, and two pinch. */
  function onPointerMove({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const last = fingers.get(pointerId);
    const frame = canvas.current?.parentElement;
    if (!last || !frame) return;
    const other = [...fingers].find(([each]) => each !== pointerId)?.[1];
    fingers.set(pointerId, { x, y });
    if (other) {
      const spread = Math.hypot(x - other.x, y - other.y) / (Math.hypot(last.x - other.x, last.y - other.y) || 1);
      zoomTo(place.value.zoom * spread);
    } else {
      const across = (x - last.x) / frame.clientWidth;
      place.value = dragged(framing(), pictureAspect, across, (y - last.y) / frame.clientHeight);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    place.value = dragged(framing(), pictureAspect, ...step);
  }

  const crop = cropOf(framing(), pictureAspect);
  const style = {
    width: `${100 / crop.width}%`,
    height: `${100 / crop.height}%`,
    translate: `${-100 * crop.x}% ${-100 * crop.y}%`,
  };
  return (
    <Dialogue title={say('workshop.crop')} onClose={onClose}>
      <button
        type="button"
        class="cropper"
        aria-label={say('workshop.crop.frame')}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onLostPointerCapture={({ pointerId }) => fingers.delete(pointerId)}
        onKeyDown={onKeyDown}
      >
        <span style={{ '--aspect': framing().aspect }}>
          <canvas ref={canvas} style={style} />
        </span>
      </button>
      <p class="hint">{say('workshop.crop.help')}</p>
      <label class="crop-zoom">
        <strong>{say('workshop.crop.zoom')}</strong>
        <input
          type="range"
          min={1}
          max={MOST_ZOOM}
          step={0.05}
          value={place.value.zoom}
          onInput={({ currentTarget }) => zoomTo(currentTarget.valueAsNumber)}
        />
      </label>
      <div class="chips" role="radiogroup" aria-label={say('workshop.crop.shape')}>
        {(Object.keys(SHAPES) as CropShape[]).map((each) => (
          <label key={each}>
            <input type="radio" name={id} checked={each === shape.value} onChange={() => (shape.value = each)} />
            <span>{say(`workshop.crop.${each}`)}</span>
          </label>
        ))}
      </div>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => onCrop(crop)}>
          {say('workshop.crop.use')}
        </button>
      </div>
    </Dialogue>
  );
}

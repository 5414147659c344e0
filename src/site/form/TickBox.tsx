import type { AriaAttributes, ComponentChildren } from 'preact';
import './form.css';

interface TickBoxProps extends Pick<AriaAttributes, 'aria-describedby' | 'aria-checked'> {
  role?: 'switch';
  name?: string;
  checked: boolean;
  onTick(checked: boolean): void;
  boxRef?: ((box: HTMLElement | null) => void) | undefined;
  /** Its label. */
  children: ComponentChildren;
}

export function TickBox({ onTick, boxRef, children, ...attributes }: TickBoxProps) {
  return (
    <label class="tick-box">
      <input
        {...attributes}
        ref={boxRef}
        type="checkbox"
        autocomplete="off"
        onChange={({ currentTarget }) => onTick(currentTarget.checked)}
      />
      {children}
    </label>
  );
}

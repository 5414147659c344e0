import type { VNode } from 'preact';
import { Icon } from '../shell/Icon.tsx';
import { Svg } from '../shell/Svg.tsx';
import type { WorkedExample } from './web-page.ts';
import './Example.css';

/** A board to step through (assist.ts works it), or without script and in print, a position for each move. */
export function Example({ settings, sprite, width, height, steps }: WorkedExample): VNode {
  return (
    <div class="example card" style={{ '--width': width, '--height': height }}>
      <p class="hint settings">{settings}</p>
      <ol>
        {steps.map(({ alt, markup, move, sentence, illegal }, index) => (
          <li class={index === 0 ? 'shown' : illegal ? 'illegal' : undefined}>
            <div class="paper">
              {markup ? (
                <div class="sprite" role="img" aria-label={alt}>
                  <Svg markup={markup} />
                </div>
              ) : (
                <img
                  class="sprite"
                  loading="lazy"
                  src={sprite}
                  alt={alt}
                  style={{ objectPosition: `0 ${(100 * index) / (steps.length - 1)}%` }}
                />
              )}
            </div>
            <p class="sentence">{sentence}</p>
            {move && (
              <p class="hint written">
                Written as <code>{move}</code>
              </p>
            )}
          </li>
        ))}
      </ol>
      <div class="controls needs-script screen-only">
        <button type="button" class="button" aria-disabled="true">
          <Icon name="back" />
          Back
        </button>
        <span class="counter hint">{`1 of ${steps.length}`}</span>
        <button type="button" class="button primary">
          Next
          <Icon name="next" />
        </button>
        <span class="visually-hidden" aria-live="polite" />
      </div>
    </div>
  );
}

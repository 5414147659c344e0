import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../shell/Icon.tsx';
import { Svg } from '../shell/Svg.tsx';
import { useSay } from '../use-say.ts';
import type { WorkedExample } from './web-page.ts';
import './Example.css';

/** A board to step through (assist.ts works it), or without script and in print, a position for each move. */
export function Example({ settings, sprite, width, height, steps }: WorkedExample): VNode {
  const say = useSay();
  const code = (text: ComponentChildren): VNode => <code>{text}</code>;
  const count = (index: number): string => say('site.one-of', { number: index + 1, count: steps.length });
  return (
    <div class="example card" style={{ '--width': width, '--height': height }}>
      <p class="hint settings">{settings}</p>
      <ol>
        {steps.map(({ alt, markup, move, sentence, illegal }, index) => (
          <li data-count={count(index)} class={index === 0 ? 'shown' : illegal ? 'illegal' : undefined}>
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
            {move && <p class="hint written">{say.parts('site.example.written', { move, code })}</p>}
          </li>
        ))}
      </ol>
      <div class="controls needs-script screen-only">
        <button type="button" class="button" aria-disabled="true">
          <Icon name="back" />
          {say('site.example.back')}
        </button>
        <span class="counter hint">{count(0)}</span>
        <button type="button" class="button primary">
          {say('site.example.next')}
          <Icon name="next" />
        </button>
        <span class="visually-hidden" aria-live="polite" />
      </div>
    </div>
  );
}

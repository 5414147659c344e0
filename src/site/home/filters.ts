/** Hides the games on the shelf that do not suit. It is plain script, so that the home page is sent no Preact. */

/** Whom and when a game suits, as far as its page says. */
export interface Suits {
  players: [least: number, most: number] | undefined;
  /** The youngest. */
  age: number | undefined;
  /** The longest that it takes. */
  minutes: number | undefined;
  /** Whether a pencil is all that it needs. */
  pencil: boolean;
}

function suits({ players: [least, most] = [0, 0], age, minutes, pencil }: Suits, asked: FormData): boolean {
  const [people, youngest, time] = ['players', 'age', 'minutes'].map((name) => Number(asked.get(name)));
  if (people && (people < least || people > most)) return false;
  if (youngest && (!age || age > youngest)) return false;
  if (time && (!minutes || minutes > time)) return false;
  return pencil || !asked.has('pencil');
}

export function filterShelf(): void {
  const form = document.querySelector('.filters') as HTMLFormElement;
  const count = document.getElementById('shelf-count') as HTMLElement;
  const cards = [...document.querySelectorAll<HTMLElement>('.shelf article')];
  form.addEventListener('change', () => {
    for (const card of cards) card.hidden = !suits(JSON.parse(card.dataset.suits ?? ''), new FormData(form));
    const shown = cards.filter(({ hidden }) => !hidden).length;
    count.textContent = shown < cards.length ? JSON.parse(count.dataset.counts ?? '')[shown] : '';
  });
}

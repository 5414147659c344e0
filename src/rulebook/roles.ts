/** The names that rulebooks give their sections. All but the English are model-translated. */

import { knownLanguage, type Language } from '../text/labels.ts';
import { type KnownRole, type Role, statesRules } from './page.ts';

/** Patterns for a heading in lower case, with its accents, its punctuation and the words of `FILLERS` taken out. */
const NAMES: Record<Language, Record<KnownRole, string>> = {
  en: {
    goal: 'goals?|objectives?|object|aims?|overview',
    components:
      'components?|contents?|box contents|in box|materials?|equipment|pieces|(what )?you (will |ll )?need|what s in box',
    setup: 'set ?up|setting up|preparations?|preparing|getting (started|ready)|before you (play|start|begin)|starting',
    playing:
      'playing|(how to )?play|gameplay|(basic )?rules( play)?|(taking |on )?(your )?turns?|(turn|round) (order|structure|sequence)|(sequence|order|course) play',
    winning:
      'winning|how to win|who wins|winner|victory|(win|winning|victory|end) conditions?|end|ending|endgame|over|final scoring',
    rulings: 'rulings?|clarifications?|faqs?',
    // The numbers in these four are not held to an engine, so no other name may claim them.
    example: 'examples?',
    variants: 'variants?',
    tips: 'tips?',
    credits: 'credits?',
  },
  de: {
    goal: '(spiel)?ziel|spielidee|uberblick|worum geht es',
    components: '(spiel)?material|inhalt|komponenten|zubehor',
    setup: '(spiel)?(aufbau|vorbereitung(en)?)',
    playing: '(spiel)?(ablauf|verlauf|regeln)|spielzug|so wird gespielt',
    winning: '(spiel)?ende|sieg(er|bedingung(en)?)?|gewinn(en|er)|wer gewinnt|(end|schluss)wertung',
    rulings: 'sonderfalle|regelfragen|klarstellungen',
    example: 'beispiele?',
    variants: '(spiel)?varianten?',
    tips: 'tipps?',
    credits: 'dank(sagung)?|impressum|mitwirkende',
  },
  fr: {
    goal: 'but|objectifs?|principe|apercu',
    components: 'materiel|contenu( boite)?|composants',
    setup: 'mise en place|preparation|installation',
    playing: 'deroulement|comment jouer|tours?|regles?|jouer',
    winning: 'fin|(conditions? )?victoire|(comment )?gagner|gagnant|vainqueur',
    rulings: 'cas particuliers|precisions|points? regle',
    example: 'exemples?',
    variants: 'variantes?',
    tips: 'conseils?|astuces?',
    credits: 'remerciements',
  },
  es: {
    goal: 'objetivos?|meta|resumen',
    components: 'componentes|contenido( caja)?|material(es)?',
    setup: 'preparacion|preparativos|montaje',
    playing: 'como (se juega|jugar)|desarrollo|turnos?|reglas|jugar',
    winning: 'fin(al)?|(condiciones )?victoria|(como )?ganar|ganador',
    rulings: 'aclaraciones|casos especiales',
    example: 'ejemplos?',
    variants: 'variantes?',
    tips: 'consejos?',
    credits: 'creditos|agradecimientos',
  },
  pl: {
    goal: 'cel',
    components: 'elementy|zawartosc( pudełka)?|komponenty|rekwizyty',
    setup: 'przygotowani[ea]( do)?( rozgrywki)?',
    playing: 'przebieg( rozgrywki| tury)?|rozgrywka|jak grac|zasady|tura',
    winning: '(koniec|zakonczenie)( rozgrywki)?|zwyciestwo|zwyciezca|wygrana|warunki zwyciestwa',
    rulings: 'wyjasnienia|rozstrzygniecia|przypadki szczegolne',
    example: 'przykłady?',
    variants: 'warianty?',
    tips: 'wskazowki|porady',
    credits: 'autorzy|tworcy|podziekowania',
  },
};

const FILLERS = /^(the|a|of|game|der|des|das|spiels?|du|de|la|le|l|d|une?|jeu|partie|del|el|juego|partida|gry)$/;

/** The end of a turn is not that of the game. */
const OTHER_ENDS =
  /\b(end|ending|over|ende|fin|final|koniec) (?!(?:and|und|et|y|i|scoring|conditions?)\b)|\b(turn|round|phase) (end|over)/g;

function wordsIn(title: string): string[] {
  return (
    title
      .slice(0, 200)
      .toLowerCase()
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/\p{L}+/gu) ?? []
  );
}

function keywords(title: string): string {
  return wordsIn(title)
    .filter((word) => !FILLERS.test(word))
    .join(' ');
}

const ROLES = Object.keys(NAMES.en) as KnownRole[];
const patterns = new Map<string, Record<'whole' | 'within', RegExp>>();

/** English names are known in every language. */
function patternsFor(role: KnownRole, language: Language = 'en'): Record<'whole' | 'within', RegExp> {
  const key = `${language} ${role}`;
  const names = `(${NAMES.en[role]}|${NAMES[language][role]})`;
  const made = patterns.get(key) ?? { whole: new RegExp(`^${names}$`), within: new RegExp(`(^| )${names}( |$)`) };
  patterns.set(key, made);
  return made;
}

/** "2. SET-UP:" is Setup, and "End of the game" is Winning. */
export function roleOf(title: string, language: string | undefined): Role {
  const [whole, short] = [wordsIn(title).join(' '), keywords(title)];
  const known = knownLanguage(language);
  return ROLES.find((role) => patternsFor(role, known).whole.test(statesRules({ role }) ? short : whole)) ?? 'other';
}

/** Whether a heading has a role's name among its words, as "Scoring and winning" has. */
export function speaksOf(title: string, role: KnownRole, language: string | undefined): boolean {
  const words = keywords(title).replace(OTHER_ENDS, '');
  return patternsFor(role, knownLanguage(language)).within.test(words);
}

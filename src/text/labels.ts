/** The few words that Kitpress adds to someone's rules, in their language. All but the English are model-translated. */
import { OUR_LANGUAGE } from './say.ts';

const ENGLISH = {
  rules: 'Rules',
  players: 'Players',
  time: 'Time',
  age: 'Age',
  youNeed: 'You need',
  contents: 'Contents',
  onThisPage: 'On this page',
  picture: 'Picture',
  design: 'Design',
  gameBy: 'Game by',
  source: 'Source',
  fonts: 'Fonts',
  ourRuling: 'Our ruling',
  ourChange: 'Our change',
  note: 'Note',
  tip: 'Tip',
  important: 'Important',
  warning: 'Warning',
  caution: 'Caution',
  example: 'Example',
  sheetOf: (sheet: number, sheets: number) => `sheet ${sheet} of ${sheets}`,
};

export type Labels = typeof ENGLISH;

const LABELS = {
  en: ENGLISH,
  de: {
    rules: 'Spielregeln',
    players: 'Personen',
    time: 'Dauer',
    age: 'Alter',
    youNeed: 'Ihr braucht',
    contents: 'Inhalt',
    onThisPage: 'Auf dieser Seite',
    picture: 'Bild',
    design: 'Spielidee',
    gameBy: 'Ein Spiel von',
    source: 'Quelle',
    fonts: 'Schriften',
    ourRuling: 'Unsere Auslegung',
    ourChange: 'Unsere Änderung',
    note: 'Hinweis',
    tip: 'Tipp',
    important: 'Wichtig',
    warning: 'Warnung',
    caution: 'Vorsicht',
    example: 'Beispiel',
    sheetOf: (sheet, sheets) => `Blatt ${sheet} von ${sheets}`,
  },
  fr: {
    rules: 'Règles',
    players: 'Joueurs',
    time: 'Durée',
    age: 'Âge',
    youNeed: 'Il vous faut',
    contents: 'Sommaire',
    onThisPage: 'Sur cette page',
    picture: 'Image',
    design: 'Conception',
    gameBy: 'Un jeu de',
    source: 'Source',
    fonts: 'Polices',
    ourRuling: 'Notre interprétation',
    ourChange: 'Notre modification',
    note: 'Remarque',
    tip: 'Astuce',
    important: 'Important',
    warning: 'Avertissement',
    caution: 'Attention',
    example: 'Exemple',
    sheetOf: (sheet, sheets) => `feuille ${sheet} sur ${sheets}`,
  },
  es: {
    rules: 'Reglas',
    players: 'Jugadores',
    time: 'Duración',
    age: 'Edad',
    youNeed: 'Se necesita',
    contents: 'Índice',
    onThisPage: 'En esta página',
    picture: 'Imagen',
    design: 'Diseño',
    gameBy: 'Un juego de',
    source: 'Fuente',
    fonts: 'Tipografías',
    ourRuling: 'Nuestra interpretación',
    ourChange: 'Nuestro cambio',
    note: 'Nota',
    tip: 'Consejo',
    important: 'Importante',
    warning: 'Advertencia',
    caution: 'Precaución',
    example: 'Ejemplo',
    sheetOf: (sheet, sheets) => `hoja ${sheet} de ${sheets}`,
  },
  pl: {
    rules: 'Zasady',
    players: 'Gracze',
    time: 'Czas',
    age: 'Wiek',
    youNeed: 'Potrzebne są',
    contents: 'Spis treści',
    onThisPage: 'Na tej stronie',
    picture: 'Ilustracja',
    design: 'Projekt',
    gameBy: 'Autor gry:',
    source: 'Źródło',
    fonts: 'Kroje pisma',
    ourRuling: 'Nasza interpretacja',
    ourChange: 'Nasza zmiana',
    note: 'Uwaga',
    tip: 'Wskazówka',
    important: 'Ważne',
    warning: 'Ostrzeżenie',
    caution: 'Ostrożnie',
    example: 'Przykład',
    sheetOf: (sheet, sheets) => `arkusz ${sheet} z ${sheets}`,
  },
} satisfies Record<string, Labels>;

export type Language = keyof typeof LABELS;
export const LANGUAGES = Object.keys(LABELS) as Language[];

export { OUR_LANGUAGE };

/** The language of a tag such as de-AT, if we have words in it. */
export function knownLanguage(tag = OUR_LANGUAGE): Language | undefined {
  return LANGUAGES.find((language) => language === tag.split('-')[0]);
}

export function labelsIn(tag: string | undefined): Labels {
  return LABELS[knownLanguage(tag) ?? 'en'];
}

/** The collection's one palette. */
export const COLOR = {
  ink: '#1b1530',
  night: '#241c42',
  dusk: '#352a5e',
  slate: '#56506e',
  mist: '#cfc6e6',
  plum: '#7a3f8f',
  blue: '#4b5bd6',
  sky: '#3ec1f3',
  moss: '#5fa35a',
  lime: '#8fd16a',
  gold: '#ffc93c',
  orange: '#ff8a5b',
  red: '#ef476f',
  brown: '#a9683a',
  sand: '#f5bd84',
  cream: '#fff4dc',
} as const;

export const FONT_FAMILY = '"Lilita One", "Arial Rounded MT Bold", sans-serif';

/** In interface units: 12 and 44 CSS px on the smallest supported screen, 360×640. */
export const MIN_TEXT = 18;
export const MIN_TARGET = 67;

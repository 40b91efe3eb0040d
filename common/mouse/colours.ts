/** The letters of `setColor`, each with a CSS colour. A capital is the dark form. */
export const MOUSE_COLOURS = {
  k: 'black',
  a: 'silver',
  A: 'dimgray',
  b: 'dodgerblue',
  B: 'darkblue',
  c: 'cyan',
  C: 'darkcyan',
  g: 'limegreen',
  G: 'darkgreen',
  o: 'orange',
  O: 'saddlebrown',
  r: 'red',
  R: 'darkred',
  V: 'darkviolet',
  w: 'white',
  y: 'yellow',
  Y: 'olive',
} as const

export type MouseColour = keyof typeof MOUSE_COLOURS

export function isMouseColour(letter: string): letter is MouseColour {
  return Object.hasOwn(MOUSE_COLOURS, letter)
}

/** The designer's colours, light and dark, for a picture that has no style sheet. */
export const PALETTE = {
  canvas: ['#f7f7f9', '#121316'],
  raised: ['#ffffff', '#212329'],
  'line-strong': ['#cbcdd6', '#41444f'],
  ink: ['#1b1d24', '#e7e8ed'],
  muted: ['#5f6472', '#9da2b1'],
  accent: ['#4f52d4', '#9ea1ff'],
  'accent-soft': ['#eeeefd', '#262850'],
  'on-accent': ['#ffffff', '#12132b'],
  error: ['#c22836', '#ff8f96'],
  warning: ['#915700', '#f0b85a'],
  good: ['#17744a', '#62cf9a'],
  requires: ['#b4570b', '#f2a35e'],
  collaborates: ['#0b7f7c', '#4fd0c8'],
  call: ['#1668b8', '#74b7f5'],
  command: ['#9637b8', '#d99bf2'],
} as const;

export type Colour = keyof typeof PALETTE;

export function paint(colour: Colour): string {
  return `var(--color-${colour})`;
}

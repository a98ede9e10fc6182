import { renderToStaticMarkup } from 'react-dom/server';
import { PALETTE, type Colour } from '../palette';
import { Picture, type PictureProps } from './picture';

/** A picture as a file, with the theme's colours filled in. */
export function svgFile(picture: PictureProps, theme: 'light' | 'dark' = 'light'): string {
  // Quotes in users' text are escaped, so this finds only our own attributes.
  const markup = renderToStaticMarkup(<Picture {...picture} />).replace(
    / (fill|stroke)="var\(--color-([a-z-]+)\)"/g,
    (_, attribute: string, colour: Colour) =>
      ` ${attribute}="${PALETTE[colour][theme === 'dark' ? 1 : 0]}"`,
  );
  return `${markup}\n`;
}

import { safeName } from '@/lib/core/document/file-path';
import { sceneText } from '@/lib/drawing/scene-text';
import type { PictureProps } from '@/lib/drawing/svg/picture';
import { roleById, type WorkspaceState } from '@/lib/session/state';
import { saveFile } from '../ui/save-file';
import { withPresentProblems } from './flow-node';

export const GRAPH_FORMATS = [
  { extension: 'svg', label: 'SVG', mediaType: 'image/svg+xml' },
  { extension: 'png', label: 'PNG', mediaType: 'image/png' },
  { extension: 'mmd', label: 'Mermaid', mediaType: 'text/plain' },
  { extension: 'dot', label: 'DOT', mediaType: 'text/vnd.graphviz' },
] as const;

export type GraphFormat = (typeof GRAPH_FORMATS)[number];

/** Browsers refuse a canvas much larger than this. */
const MOST_PIXELS = { side: 16_000, area: 64e6 };

async function pngBytes(svg: string): Promise<Uint8Array> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(
    2,
    MOST_PIXELS.side / Math.max(width, height),
    Math.sqrt(MOST_PIXELS.area / (width * height)),
  );
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

async function bytesOf(
  picture: PictureProps,
  { extension }: GraphFormat,
  isDark: boolean,
): Promise<Uint8Array> {
  if (extension === 'mmd' || extension === 'dot')
    return new TextEncoder().encode(sceneText(picture, extension));
  const { svgFile } = await import('@/lib/drawing/svg/svg-file');
  const svg = svgFile(picture, isDark ? 'dark' : 'light');
  return extension === 'png' ? pngBytes(svg) : new TextEncoder().encode(svg);
}

/** Saves all that the map shows, in view or not. */
export async function saveGraph(
  { scene, unconnected }: PictureProps,
  state: WorkspaceState,
  format: GraphFormat,
  isDark: boolean,
): Promise<void> {
  const cards = scene.cards.map((placed) =>
    withPresentProblems(placed, roleById(state, placed.card.id)),
  );
  const bytes = await bytesOf({ scene: { ...scene, cards }, unconnected }, format, isDark);
  const { extension, mediaType } = format;
  saveFile({ fileName: `${safeName(state.name)}.${extension}`, mediaType, bytes });
}

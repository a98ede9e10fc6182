import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { safeName } from '@/lib/core/document/file-path';
import { refreshed } from '@/lib/core/review/graph/build-graph';
import { toDot, toMermaid } from '@/lib/core/review/graph/graph-text';
import { roleById, type WorkspaceState } from '@/lib/store/state';
import { saveFile } from '../ui/save-file';
import { Picture } from './picture';
import type { Scene } from './scene';

export const GRAPH_FORMATS = [
  { extension: 'svg', label: 'SVG', mediaType: 'image/svg+xml' },
  { extension: 'png', label: 'PNG', mediaType: 'image/png' },
  { extension: 'mmd', label: 'Mermaid', mediaType: 'text/plain' },
  { extension: 'dot', label: 'DOT', mediaType: 'text/vnd.graphviz' },
] as const;

type GraphFormat = (typeof GRAPH_FORMATS)[number];

/** Replaces the theme's variables with the colours that they have now. */
function fillInColours(svg: Element): void {
  const probe = document.body.appendChild(document.createElement('i'));
  const colours = new Map<string, string>();
  for (const attribute of ['fill', 'stroke']) {
    for (const shape of svg.querySelectorAll(`[${attribute}^="var("]`)) {
      const variable = shape.getAttribute(attribute) ?? '';
      if (!colours.has(variable)) {
        probe.style.color = variable;
        colours.set(variable, getComputedStyle(probe).color);
      }
      shape.setAttribute(attribute, colours.get(variable) ?? '');
    }
  }
  probe.remove();
}

function svgText(scene: Scene): string {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(<Picture scene={scene} />));
  const svg = holder.firstElementChild ?? holder;
  fillInColours(svg);
  const text = new XMLSerializer().serializeToString(svg);
  root.unmount();
  return text;
}

/** Browsers refuse a canvas much larger than this. */
const MOST_PIXELS = { side: 16_000, area: 64e6 };

async function pngBytes(scene: Scene): Promise<Uint8Array> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svgText(scene))}`;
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

function textOf(scene: Scene, extension: Exclude<GraphFormat['extension'], 'png'>): string {
  if (extension === 'svg') return svgText(scene);
  const graph = {
    nodes: scene.nodes.map(({ node }) => node),
    edges: scene.edges.map(({ edge }) => edge),
  };
  return extension === 'dot' ? toDot(graph) : toMermaid(graph);
}

/** Saves all that the graph shows, in view or not. */
export async function saveGraph(
  drawn: Scene,
  state: WorkspaceState,
  { extension, mediaType }: GraphFormat,
): Promise<void> {
  // React cannot draw the picture while it is still handling the click.
  await new Promise((resolve) => setTimeout(resolve));
  const nodes = drawn.nodes.map(({ node, centre }) => ({
    node: refreshed(node, roleById(state, node.id)),
    centre,
  }));
  const scene = { ...drawn, nodes };
  const bytes =
    extension === 'png'
      ? await pngBytes(scene)
      : new TextEncoder().encode(textOf(scene, extension));
  saveFile({ fileName: `${safeName(state.name)}.${extension}`, mediaType, bytes });
}

/** `$.spec.tools.allowed[3]` as `tools › allowed › entry 4`. */
export function fieldInWords(field: string): string {
  const steps = field
    .replace(/^\$(\.spec(?=\.))?/, '')
    .matchAll(/\.([^.[]+)|\[(\d+)\]|\[("(?:[^"\\]|\\.)*")\]/g);
  return Array.from(steps, ([, key, index, quoted = '']) => {
    if (index !== undefined) return `entry ${Number(index) + 1}`;
    return key ?? quoted.slice(1, -1);
  }).join(' › ');
}

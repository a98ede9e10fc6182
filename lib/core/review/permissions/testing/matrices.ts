import { ossa, parents } from '@/lib/testing/roles';
import { permissionMatrix } from '../matrix';
import { answerText, cellText } from '../wording';

export const role = (name, tools?, ...extended) =>
  ossa(name, {
    role: 'Works.',
    ...(extended.length > 0 && { extends: parents(...extended) }),
    ...(tools && { tools }),
  });

export const marked = (manifest, rolesmith) => ({ ...manifest, extensions: { rolesmith } });

export const matrixOf = (analysis, query = {}) =>
  permissionMatrix(analysis, { delegated: true, allTools: false, ...query });

/** What a cell says, in words. */
export function said({ rows, columns }, name, tool) {
  const { cells, vias } = rows.find((row) => row.name === name);
  const index = columns.findIndex((column) => column.tool === tool);
  return cellText(cells[index], vias[index]);
}

export function whoCan(analysis, question, query = {}) {
  const { rows } = matrixOf(analysis, { question, ...query });
  return Object.fromEntries(rows.map(({ name, answer }) => [name, answerText(answer)]));
}

import { clientById } from '../../clients/formats';
import { parseDocumentId } from '../../language/document-id';
import type { Cell, Matrix, Row } from './types';
import { answerText, columnTitle, questionText, reasonText, stateText, viaText } from './wording';

/** A spreadsheet runs a field that starts like a formula, unless an apostrophe comes first. */
export function csvField(text: string): string {
  const inert = /^([\t\r\n]|\s*[=+\-@])/.test(text) ? `'${text}` : text;
  // Some spreadsheets also split at semicolons and tabs, which would start a new field.
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function originText({ state, reasons }: Cell, { fault }: Row): string {
  if (fault) return `error in ${fault.origin.name}: ${fault.message}`;
  if (state === 'unrestricted' && reasons.length === 0) return 'no allow-list';
  return reasons
    .map((reason) => [reason.origin?.name ?? [], reasonText(reason, String)].flat().join(': '))
    .join('; ');
}

function recordOf(row: Row): string[] {
  const { id, name, isMain, client, standing, answer, cells, vias } = row;
  const perTool = cells.flatMap((cell, index) => {
    const via = vias[index];
    return [stateText(cell) + (via ? `; reached ${viaText(via)}` : ''), originText(cell, row)];
  });
  const answers = answer ? [answerText(answer)] : [];
  const place = isMain ? (clientById(client)?.label ?? '') : parseDocumentId(id).file;
  return [name, place, standing, ...answers, ...perTool];
}

/** RFC 4180: a record for each role, and for each column its state and its origin. */
export function matrixCsv({ query: { question }, columns, rows }: Matrix): string {
  const header = [
    'Role',
    'File',
    'Type',
    ...(question ? [`Can ${questionText(question)}`] : []),
    ...columns.map(columnTitle).flatMap((title) => [title, `${title} origin`]),
  ];
  const records = [header, ...rows.map(recordOf)];
  return records.map((record) => `${record.map(csvField).join(',')}\r\n`).join('');
}

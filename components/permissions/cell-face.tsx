import clsx from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Cell, Column, Via } from '@/lib/core/review/permissions/types';
import { parseMcpTool, parseTool } from '@/lib/core/tools/tool-name';
import type { Geometry } from './geometry';
import { InheritedMark, LOOKS, StateIcon, ViaIcon } from './marks';

interface CellFaceProps {
  roleId: string;
  column: Column;
  cell: Cell;
  via?: Via;
  /** The cell in the client that is compared with, where that differs. */
  other?: Cell;
  geometry: Geometry;
}

/** In a narrower column, too little of a role's name is left to tell it by. */
const WIDTH_FOR_NAMES = 88;

/** `Bash(git *)` as `git *`, since the column says the rest. */
function shortForm(form: string): string {
  const { name, scope } = parseTool(form);
  return scope ?? parseMcpTool(name)?.tool ?? name;
}

function formsNote({ only, except, asked, approved }: Cell): string | undefined {
  const lists = [
    ['', only],
    ['not ', except],
    ['asks: ', asked],
    ['allows ', approved],
  ] as const;
  const [words = '', forms] = lists.find(([, own]) => own.length > 0) ?? [];
  return forms && words + forms.map(shortForm).join(', ');
}

/** A cell's icons and, where there is room, its most telling words. */
export function CellFace({ roleId, column, cell, via, other, geometry }: CellFaceProps): ReactNode {
  if (other)
    return (
      <span className="flex h-full items-center justify-center rounded-[3px] bg-warning/15 *:size-3!">
        <StateIcon state={cell.state} />
        {geometry.roomy && <ArrowRight className="mx-1 text-muted" />}
        <StateIcon state={other.state} />
      </span>
    );
  const { roomy, columnWidth } = geometry;
  const parent = cell.reasons.find(({ origin }) => origin && origin.id !== roleId)?.origin?.name;
  const isRest = column.group === 'rest';
  const others = isRest ? cell.only.length : 0;
  const onlyVia = via !== undefined && cell.state === 'unlisted';
  const deniedBy = cell.state === 'denied' ? parent : undefined;
  const name = columnWidth >= WIDTH_FOR_NAMES ? (via?.first ?? deniedBy) : undefined;
  const note = isRest ? undefined : (formsNote(cell) ?? name);

  return (
    <span
      className={clsx(
        'relative flex h-full items-center justify-center overflow-hidden rounded-[3px]',
        roomy && 'gap-1 px-1',
        via ? 'bg-command/10' : LOOKS[cell.state].tint,
      )}
    >
      {parent !== undefined && cell.state !== 'unlisted' && (
        <InheritedMark className="absolute top-0 left-0" />
      )}
      {others > 0 && <span className="font-medium text-good">+{others}</span>}
      {others === 0 && !onlyVia && <StateIcon state={cell.state} />}
      {via && <ViaIcon badge={!onlyVia && !roomy} />}
      {via?.grade === 'unknown' && onlyVia && <span className="font-medium text-command">?</span>}
      {roomy && note !== undefined && <span className="truncate">{note}</span>}
    </span>
  );
}

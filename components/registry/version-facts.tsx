import type { ReactNode } from 'react';
import { edgeVerb } from '@/lib/core/review/graph/build-graph';
import { isCovered } from '@/lib/core/tools/algebra';
import type { Card } from '@/lib/server/registry/card';
import type { Dependent } from '@/lib/server/registry/references';
import type { Release } from '@/lib/api-client/registry/answers';
import { pageOf } from '@/lib/api-client/registry/releases';
import { Chip, Panel, Remark } from './parts';
import { searchAddress } from './search-address';

interface FactProps {
  title: string;
  words: readonly string[];
  /** The part of a search that each word leads to. */
  part: 'tool' | 'capability' | 'label';
  /** Said if there are no words. Without it, the fact is left out. */
  otherwise?: string;
}

function Fact({ title, words, part, otherwise }: FactProps): ReactNode {
  if (words.length === 0 && otherwise === undefined) return null;
  return (
    <div>
      <dt className="mb-1 text-sm text-muted">{title}</dt>
      <dd className="flex flex-wrap gap-1">
        {words.length === 0 && otherwise}
        {words.map((word, index) => (
          <Chip key={index} href={searchAddress({ [part]: word })}>
            {word}
          </Chip>
        ))}
      </dd>
    </div>
  );
}

export function FactsPanel({ card }: { card: Card }): ReactNode {
  const { allowed = ['*'], denied = [] } = card.limits;
  const usable = allowed.filter((tool) => !isCovered(tool, denied));
  const isFree = usable.includes('*');
  const anyTool = denied.length > 0 ? 'Any tool that is not denied' : 'Any tool';
  return (
    <Panel title="With its parents">
      <dl className="flex flex-col gap-3 p-3">
        <Fact
          title="Can use"
          part="tool"
          words={isFree ? [] : usable}
          otherwise={isFree ? anyTool : 'No tools'}
        />
        <Fact title="Denied" part="tool" words={denied} />
        <Fact
          title="Capabilities"
          part="capability"
          words={card.capabilities.map(({ name }) => name)}
        />
        <Fact title="Labels" part="label" words={card.labels} />
      </dl>
    </Panel>
  );
}

function ReleaseLink({ release, remark }: { release: Release; remark?: string }): ReactNode {
  return (
    <li>
      <a href={pageOf(release)} className="flex items-baseline gap-2 px-3 py-1.5 hover:bg-canvas">
        <span className="truncate font-medium">{release.name}</span>
        <span className="shrink-0 font-mono text-sm text-muted">{release.version}</span>
        <span className="ml-auto shrink-0 text-sm text-muted">{remark}</span>
      </a>
    </li>
  );
}

export function PinsPanel({ pins }: { pins: readonly Release[] }): ReactNode {
  if (pins.length === 0) return null;
  return (
    <Panel title="Pinned ancestors">
      <ul className="py-1">
        {pins.map((pin) => (
          <ReleaseLink key={pin.name} release={pin} />
        ))}
      </ul>
    </Panel>
  );
}

function verbOf({ type }: Dependent): string {
  return type === 'inherits' ? 'inherits from' : edgeVerb({ type, override: false });
}

export function DependentsPanel({ dependents }: { dependents: readonly Dependent[] }): ReactNode {
  return (
    <Panel title="Dependents">
      {dependents.length === 0 ? (
        <Remark>No published role builds on this version.</Remark>
      ) : (
        <ul className="max-h-96 overflow-auto py-1">
          {dependents.map((dependent, index) => (
            <ReleaseLink key={index} release={dependent} remark={`${verbOf(dependent)} it`} />
          ))}
        </ul>
      )}
    </Panel>
  );
}

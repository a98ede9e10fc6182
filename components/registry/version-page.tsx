import { PencilRuler } from 'lucide-react';
import type { ReactNode } from 'react';
import type { VersionComparison, VersionView } from '@/lib/server/registry/version-view';
import { pageOf, releaseText } from '@/lib/api-client/registry/releases';
import { Badge } from '../ui/badge';
import { LinkButton } from '../ui/link-button';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { TextDiff } from '../ui/text-diff';
import { CopyText } from './copy-text';
import { HistoryPanel } from './history-panel';
import { Panel, TEXT_LINK, GainsAccessBadge } from './parts';
import { RoleBadges } from './role-badges';
import { DependentsPanel, FactsPanel, PinsPanel } from './version-facts';

const CODE = 'bg-canvas px-3 py-2 font-mono text-sm whitespace-pre-wrap wrap-anywhere';

/** The command is pasted into a shell, and an MPLP name may hold anything. */
function shellWord(text: string): string {
  return /^[\w@.:/+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

function pullCommand(release: string, server: string): string[] {
  const options = [`--server ${shellWord(server)}`, '--out roles'];
  return release.startsWith('-')
    ? ['rolesmith pull', ...options, `-- ${shellWord(release)}`]
    : ['rolesmith pull', shellWord(release), ...options];
}

function PullPanel({ parts }: { parts: string[] }): ReactNode {
  return (
    <Panel title="Pull" aside={<CopyText text={parts.join(' ')} />}>
      <pre className={CODE}>
        {parts.map((part) => (
          // A line breaks between the parts, rather than at a hyphen.
          <span key={part} className="inline-block">{`${part} `}</span>
        ))}
      </pre>
    </Panel>
  );
}

function Heading({ view: { card, latest, designerLink } }: { view: VersionView }): ReactNode {
  const { name, version, description } = card;
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <div className="min-w-0 flex-1 basis-72">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <h1 className="mr-1 text-lg font-semibold wrap-anywhere">
            {name} <span className="ml-1 font-mono font-normal text-muted">{version}</span>
          </h1>
          <RoleBadges card={card} />
          {version === latest ? (
            <Badge>Latest</Badge>
          ) : (
            <a href={pageOf({ name, version: latest })} className={`text-sm ${TEXT_LINK}`}>
              The latest is {latest}
            </a>
          )}
        </div>
        <p className="mt-0.5 line-clamp-3 wrap-anywhere text-muted">{description}</p>
      </div>
      {designerLink === undefined ? (
        <p className="text-sm text-muted">Too large for a link to the designer. Pull it instead.</p>
      ) : (
        <LinkButton primary href={designerLink} icon={PencilRuler}>
          Open in designer
        </LinkButton>
      )}
    </div>
  );
}

interface ChangesPanelProps {
  comparison: VersionComparison;
  text: string;
  children: ReactNode;
}

function ChangesPanel({ comparison, text, children }: ChangesPanelProps): ReactNode {
  const { against, changes, before } = comparison;
  const widens = changes.some(({ widened }) => widened);
  return (
    <Panel id="changes" title={`Changes from ${against}`} aside={widens && <GainsAccessBadge />}>
      <ul className="flex flex-col gap-1.5 border-b p-3">{children}</ul>
      <TextDiff before={before} after={text} className="max-h-96" />
    </Panel>
  );
}

interface VersionPageProps {
  view: VersionView;
  server: string;
  graph: ReactNode;
  /** The comparison's changes, as the items of a list. */
  changes: ReactNode;
}

export function VersionPage({ view, server, graph, changes }: VersionPageProps): ReactNode {
  const { entry, card, comparison, dependents, notes } = view;
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-4 px-4 py-6">
      <Heading view={view} />
      {notes.map((note) => (
        <Notice key={note} severity="warning">
          <Message text={note} />
        </Notice>
      ))}
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="flex min-w-0 flex-col gap-4">
          <Panel title="Graph">{graph}</Panel>
          {comparison && (
            <ChangesPanel comparison={comparison} text={entry.text}>
              {changes}
            </ChangesPanel>
          )}
          <Panel title="Manifest" aside={<CopyText text={entry.text} />}>
            <pre tabIndex={0} className={`max-h-160 overflow-auto ${CODE}`}>
              {entry.text}
            </pre>
          </Panel>
        </div>
        <div className="flex min-w-0 flex-col gap-4">
          <FactsPanel card={card} />
          <PullPanel parts={pullCommand(releaseText(entry), server)} />
          <PinsPanel pins={entry.pins} />
          <DependentsPanel dependents={dependents} />
          <HistoryPanel view={view} />
        </div>
      </div>
    </div>
  );
}

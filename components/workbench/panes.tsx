import { Combine, Plus, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { kindById } from '@/lib/core/clients/formats';
import { digitsOf } from '@/lib/core/document/wording';
import { parseDocumentId } from '@/lib/core/language/document-id';
import { useWorkspace } from '@/lib/session/context';
import { openDialog } from '@/lib/session/dialogs';
import { usePreferences, type PaneId, type ReviewTab } from '@/lib/session/preferences';
import { isCounted, openRole } from '@/lib/session/state';
import { useView } from '@/lib/session/view';
import { afterEditor, LazyEditor } from '../editor/lazy-editor';
import { RoleForm } from '../form/role-form';
import { ProblemsPanel, WorkspaceProblemCounts } from '../problems/problems-panel';
import { StrictnessSwitch } from '../problems/strictness-switch';
import { RoleList } from '../roles/role-list';
import { Badge } from '../ui/badge';
import { IconButton } from '../ui/button';
import { FilePath } from '../ui/file-path';
import { EmptyState } from '../ui/notice';
import { onDemand } from '../ui/on-demand';
import { KeptView } from './kept-view';
import type { PaneContent } from './pane';
import { ReviewTabs } from './review-tabs';

const ActivationView = onDemand(
  async () => (await import('../activation/activation-view')).ActivationView,
);

const AssignmentView = onDemand(
  async () => (await import('../assignment/assignment-view')).AssignmentView,
);
const EffectiveView = onDemand(
  async () => (await import('../effective/effective-view')).EffectiveView,
);
const GraphPane = onDemand(async () => {
  await afterEditor();
  return (await import('../graph/graph-pane')).GraphPane;
});
const IdentityView = onDemand(async () => (await import('../identity/identity-view')).IdentityView);

const PreviewPane = onDemand(async () => (await import('../preview/preview-pane')).PreviewPane);

export function useListTitle(): string {
  const hasOthers = useWorkspace((state) => state.roles.some(({ isRole }) => !isRole));
  return hasOthers ? 'Items' : 'Roles';
}

function RolesHeading(): ReactNode {
  const roles = useWorkspace(
    (state) => state.analysed && digitsOf(state.roles.filter(isCounted).length),
  );
  const title = useListTitle();
  return (
    <>
      <h2 className="font-semibold">{title}</h2>
      <span className="text-muted">{roles}</span>
    </>
  );
}

function RoleTools(): ReactNode {
  if (useWorkspace((state) => state.readOnly)) return null;
  return (
    <>
      <IconButton icon={Plus} label="New item" onClick={() => openDialog('new-role')} />
      <IconButton icon={Combine} label="Extract a parent" onClick={() => openDialog('extract')} />
    </>
  );
}

function FormHeading(): ReactNode {
  const role = useWorkspace(openRole);
  return (
    <>
      <h2 className="truncate font-semibold">{role?.name}</h2>
      {role?.kind && <Badge>{kindById(role.kind)?.label}</Badge>}
    </>
  );
}

function TextHeading(): ReactNode {
  const file = useWorkspace(({ openId }) => openId && parseDocumentId(openId).file);
  return (
    <h2 className="min-w-0 font-semibold">
      <FilePath path={file ?? ''} />
    </h2>
  );
}

const REVIEW_VIEWS = {
  graph: GraphPane,
  effective: EffectiveView,
  preview: PreviewPane,
  activation: ActivationView,
  assign: AssignmentView,
  identity: IdentityView,
};

const OF_OPEN_ROLE: readonly ReviewTab[] = ['effective', 'preview', 'identity'];

function ReviewBody(): ReactNode {
  const tab = usePreferences((preferences) => preferences.reviewTab);
  const isOther = useWorkspace((state) => openRole(state)?.isRole === false);
  const isEdit = useView(({ view }) => view === 'edit');
  const isForRoles = isOther && OF_OPEN_ROLE.includes(tab);
  return (
    <>
      {isForRoles && (
        <EmptyState icon={UserRound} title="This view is for agents and rules">
          Open one to see it.
        </EmptyState>
      )}
      {Object.entries(REVIEW_VIEWS).map(([id, View]) => (
        <KeptView key={id} isShown={isEdit && id === tab && !isForRoles}>
          <View />
        </KeptView>
      ))}
    </>
  );
}

const problemsHeading = (
  <>
    <h2 className="font-semibold">Problems</h2>
    <WorkspaceProblemCounts />
  </>
);

export const PANES: Record<PaneId, PaneContent> = {
  roles: {
    id: 'roles',
    title: 'Roles',
    heading: <RolesHeading />,
    tools: <RoleTools />,
    body: <RoleList />,
  },
  form: { id: 'form', title: 'Form', heading: <FormHeading />, body: <RoleForm /> },
  text: { id: 'text', title: 'Text', heading: <TextHeading />, body: <LazyEditor /> },
  review: { id: 'review', title: 'Review', heading: <ReviewTabs />, body: <ReviewBody /> },
  problems: {
    id: 'problems',
    title: 'Problems',
    heading: problemsHeading,
    tools: <StrictnessSwitch />,
    body: <ProblemsPanel />,
  },
};

import { Download } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { syntaxOf, type Syntax } from '@/lib/core/document/parse';
import { isError } from '@/lib/core/document/problem';
import { count, quote } from '@/lib/core/document/wording';
import { useSession, useWorkspace } from '@/lib/store/context';
import {
  checkAndExport,
  type CheckedExport,
  type ServerActions,
} from '@/lib/store/server-or-browser';
import { openRole } from '@/lib/store/state';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Message } from '../ui/message';
import { Notice } from '../ui/notice';
import { saveFile } from '../ui/save-file';
import { LabelledSegmented } from '../ui/segmented';
import { useAnswer } from '../ui/use-answer';
import { FilePreview } from './file-preview';

const SCOPES = [
  ['role', 'This role'],
  ['all', 'All roles'],
] as const;
const SYNTAXES = [
  ['yaml', 'YAML'],
  ['json', 'JSON'],
] as const;
const FORMS = [
  ['written', 'As written'],
  ['flat', 'Flattened'],
] as const;
const PACKAGINGS = [
  ['file', 'One file'],
  ['zip', 'Zip'],
] as const;

const WHERE = {
  server: 'Checked and built by the server.',
  unreachable: 'The server did not answer, so this browser checked and built it.',
  'too-large': 'Too large to send, so this browser checked and built it.',
};

const MOST_REFUSALS_SHOWN = 20;

function Outcome({ checked: { report, result } }: { checked: CheckedExport }): ReactNode {
  const errors = report.errors.filter(isError).length;
  if (result.refused.length === 0) {
    return (
      errors > 0 && (
        <Notice severity="warning">
          The workspace has {count(errors, 'error')}. See Problems.
        </Notice>
      )
    );
  }
  return (
    <Notice severity="error">
      <p className="font-semibold">
        {count(result.refused.length, 'role')} cannot be exported this way
      </p>
      <ul>
        {result.refused.slice(0, MOST_REFUSALS_SHOWN).map(({ role, reason }, index) => (
          <li key={index} className="mt-1">
            <Message text={`${quote(role)} has an error in ${reason}`} />
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function ExportDialog({
  actions,
  onClose,
}: {
  actions: ServerActions;
  onClose: () => void;
}): ReactNode {
  const session = useSession();
  const role = useWorkspace(openRole);
  const [scope, setScope] = useState<'role' | 'all'>('role');
  const [syntax, setSyntax] = useState<Syntax>(syntaxOf(role?.file ?? ''));
  const [form, setForm] = useState<'written' | 'flat'>('written');
  const [packaging, setPackaging] = useState<'file' | 'zip'>('file');

  const id = scope === 'role' ? role?.id : undefined;
  const name = useWorkspace((state) => (id === undefined ? state.name : (role?.name ?? '')));
  const ask = useCallback(() => {
    const roles = id === undefined ? undefined : [id];
    return checkAndExport(session, actions, {
      roles,
      name,
      syntax,
      packaging,
      flatten: form === 'flat',
    });
  }, [session, actions, id, name, syntax, packaging, form]);
  const { result: checked, error, pending } = useAnswer(ask);
  const download = pending ? undefined : checked?.result.download;

  const footer = (
    <>
      <p role="status" className="mr-auto text-sm text-muted">
        {pending ? 'Checking…' : checked && WHERE[checked.fallback ?? 'server']}
      </p>
      <Button
        variant="primary"
        icon={Download}
        disabled={!download}
        onClick={() => download && saveFile(download)}
      >
        Download
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title="Export"
      description="As written keeps your text and its comments. Flattened folds each role’s parents into it."
      onClose={onClose}
      footer={footer}
    >
      <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
        <LabelledSegmented label="Roles" value={scope} choices={SCOPES} onChange={setScope} />
        <LabelledSegmented label="Syntax" value={syntax} choices={SYNTAXES} onChange={setSyntax} />
        <LabelledSegmented label="Inheritance" value={form} choices={FORMS} onChange={setForm} />
        <LabelledSegmented
          label="Download as"
          value={packaging}
          choices={PACKAGINGS}
          onChange={setPackaging}
        />
      </div>
      {error && <Notice severity="error">{error}</Notice>}
      {checked && <Outcome checked={checked} />}
      {syntax === 'json' && form === 'written' && (
        <Notice severity="info">JSON has no comments, so those in YAML files stay behind.</Notice>
      )}
      {checked?.result.files.length !== 0 && <FilePreview files={checked?.result.files ?? []} />}
    </Dialog>
  );
}

import { useCallback, useState, type ReactNode } from 'react';
import { syntaxOf, type Syntax } from '@/lib/core/document/parse';
import { isError } from '@/lib/core/document/problem';
import { count } from '@/lib/core/document/wording';
import { useSession, useWorkspace } from '@/lib/session/context';
import { useHost } from '@/lib/session/host';
import { checkAndExport } from '@/lib/session/server-or-browser';
import { openRole } from '@/lib/session/state';
import { RefusalNotice, SecretNotice } from '../ui/export-notices';
import { Notice } from '../ui/notice';
import { LabelledSegmented } from '../ui/segmented';
import { useAnswer } from '../ui/use-answer';
import { ExportFrame } from './export-frame';
import { FileTree } from './file-tree';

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

export function ManifestExport(): ReactNode {
  const { actions } = useHost();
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
  const answer = useAnswer(ask);
  const { files, refused = [], secrets = [], validation } = answer.result?.result ?? {};
  const errors = validation?.errors.filter(isError).length ?? 0;

  return (
    <ExportFrame answer={answer}>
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
      <RefusalNotice refused={refused} />
      {refused.length === 0 && errors > 0 && (
        <Notice severity="warning">
          The workspace has {count(errors, 'error')}. See Problems.
        </Notice>
      )}
      <SecretNotice secrets={secrets} />
      {syntax === 'json' && form === 'written' && (
        <Notice severity="info">JSON has no comments, so those in YAML files stay behind.</Notice>
      )}
      {files?.length !== 0 && <FileTree files={files ?? []} />}
    </ExportFrame>
  );
}

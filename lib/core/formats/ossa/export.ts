import { manifestText } from '../../document/manifest-text';
import { serialize } from '../../document/serialize';
import type { Value } from '../../document/value';
import { populatedFields } from '../exporting/fields';
import { reportName } from '../exporting/settings';
import type { Target } from '../exporting/target';

function manifestWriter(extension: string, text: (manifest: Value) => string): Target['write'] {
  return (role, out) => {
    out.file(`${role.name}.role.${extension}`, text(role.manifest));
    reportName(role, out, 'ossa', role.name);
    for (const field of populatedFields(role.manifest)) out.report(field, 'kept');
  };
}

export const ossaTarget: Target = {
  id: 'ossa',
  label: 'OSSA',
  evidence: 'schema',
  carries: ['roster'],
  write: manifestWriter('yaml', manifestText),
};

export const ossaJsonTarget: Target = {
  id: 'ossa-json',
  label: 'OSSA JSON',
  syntax: 'json',
  evidence: 'schema',
  carries: ['roster'],
  write: manifestWriter('json', (manifest) => serialize(manifest, 'json')),
};

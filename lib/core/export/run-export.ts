import { findSecrets, type Secret } from '../document/secrets';
import type { Analysis } from '../language/analysis';
import { singleFileDownload, zipDownload, type Download } from './download';
import { exportManifests, type ExportedManifests, type ManifestOptions } from './export-manifests';

export interface ExportOptions extends ManifestOptions {
  /** Document ids. Left out, every role. */
  roles?: string[];
  packaging: 'file' | 'zip';
  /** The download's name when it holds several roles. */
  name: string;
}

export interface ExportResult extends ExportedManifests {
  secrets: Secret[];
  /** Absent when no role could be exported. */
  download?: Download;
}

export function runExport(analysis: Analysis, options: ExportOptions): ExportResult {
  const wanted = options.roles && new Set(options.roles);
  const documents = analysis.roles().filter(({ id }) => !wanted || wanted.has(id));
  const { files, refused } = exportManifests(analysis, documents, options);
  const secrets = files.flatMap(({ path, text }) => findSecrets(path, text));
  if (files.length === 0) return { files, refused, secrets };
  const download =
    options.packaging === 'zip'
      ? zipDownload(files, options.name)
      : singleFileDownload(files, options.name, options.syntax);
  return { files, refused, secrets, download };
}

import { describe, expect, it } from 'vitest';
import { loadWorkspace } from '@/lib/cli/load-workspace';
import { project } from '@/lib/testing/command-line';
import { setUps, unpack } from '@/lib/testing/reference';
import { remember } from '../document/remember';
import { Analysis } from '../language/analysis';
import { canBecomeManifest } from '../language/role-document';
import { convertToManifests } from '../refactor/convert-to-manifests';
import { extractParent } from '../refactor/extract-parent';
import { suggestGroups } from '../refactor/suggest-groups';
import { NO_UPDATES, updateGenerated } from './generated-updates';

const filesOf = remember((setUp) => {
  const { analysis } = loadWorkspace([unpack(setUp, project().root)]);
  return analysis.paths().map((file) => [analysis.placeOf(file).path, analysis.text(file)]);
});

const opened = (setUp) => new Analysis(new Map(filesOf(setUp)));

describe.each(setUps())('%s', (setUp) => {
  it('generates its own bytes from manifests, and follows an edit with that line alone', () => {
    const analysis = opened(setUp);
    const documents = analysis.roles().filter(canBecomeManifest);
    const { changes, ids } = convertToManifests(analysis, documents);
    analysis.update(changes);
    expect(updateGenerated(analysis)).toEqual(NO_UPDATES);

    const agents = documents.filter(
      ({ native, parsed }) =>
        native.format.item === 'agent' && parsed.value.$body?.includes('You are'),
    );
    const reworded = (text) => text.replaceAll('You are', 'Thou art');
    analysis.update(
      agents
        .map(({ id }) => analysis.document(ids.get(id)).file)
        .map((file) => [file, reworded(analysis.text(file))]),
    );
    const followed = new Map(updateGenerated(analysis).changes);
    for (const { file } of agents)
      expect(followed.get(file), file).toBe(reworded(analysis.text(file)));
  });

  it('keeps every agent’s file as it is when a suggested parent is extracted', () => {
    const analysis = opened(setUp);
    for (const { ids, name } of suggestGroups(analysis).slice(0, 1)) {
      const { changes } = extractParent(analysis, ids, name);
      expect(changes.filter(([path]) => !/^(roles|\.rolesmith)\//.test(path))).toEqual([]);
      analysis.update(changes);
    }
    expect(updateGenerated(analysis)).toEqual(NO_UPDATES);
  });
});

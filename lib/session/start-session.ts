import { deepEqual, shallowEqual } from 'fast-equals';
import type { Backend, ViewSettings } from '@/lib/backends/backend';
import { startEngine } from '@/lib/engine/start-engine';
import { keepComparison } from './comparison';
import { followManifests } from './generated-files';
import { Session } from './session';
import type { WorkspaceState } from './state';
import { startView } from './view';

export interface RunningSession {
  session: Session;
  retrySave: () => void;
  close: () => Promise<void>;
}

function viewOf({ openId, targets, lenient, positions }: WorkspaceState): ViewSettings {
  return { openId, targets, lenient, positions };
}

/** A session on a backend's workspace, with a worker of its own. */
export function startSession(backend: Backend): RunningSession {
  const { id, recovered = [], leftOut = [], isOnDisk = false, ...loaded } = backend.loaded;
  const { engine, stop } = startEngine((analysisFailure) => store.setState({ analysisFailure }));
  const session = new Session({
    ...loaded,
    workspaceId: id,
    engine,
    snapshots: backend.snapshots,
    onChange: (changes) => connection.save(changes),
  });
  const { store } = session;
  store.setState({ leftOut });
  startView(id, loaded.files);
  if (id !== undefined) void keepComparison(session, id);
  // In the browser an outside edit comes from another tab, which updates the files itself.
  const unfollow = loaded.readOnly ? undefined : followManifests(session, isOnDisk);

  const connection = backend.connect({
    onChanges: (changes) => session.receive(changes),
    onSaveState(save) {
      if (!deepEqual(save, session.state.save)) store.setState({ save });
    },
    onSurvey(survey, others) {
      session.setSurvey(survey);
      if (!deepEqual(others, session.state.leftOut)) store.setState({ leftOut: others });
    },
  });
  for (const files of recovered) session.change({ label: 'recover unsaved work', files });
  store.subscribe((state, previous) => {
    const [view, earlier] = [viewOf(state), viewOf(previous)];
    if (!shallowEqual(view, earlier)) connection.remember(view, earlier);
  });

  return {
    session,
    retrySave: () => connection.retry(),
    async close() {
      await connection.close();
      unfollow?.();
      stop();
    },
  };
}

import { startEngine } from '@/lib/engine/start-engine';
import { keepComparison } from './comparison';
import { followManifests } from './generated-files';
import { Session, type SessionSetup } from './session';
import { startView } from './view';

export interface RunningSession {
  session: Session;
  stop: () => void;
}

/** A session with a worker of its own. */
export function startSession(
  setup: Omit<SessionSetup, 'engine'> & { isOnDisk?: boolean },
): RunningSession {
  const { engine, stop } = startEngine((analysisFailure) =>
    session.store.setState({ analysisFailure }),
  );
  const session = new Session({ ...setup, engine });
  startView(setup.workspaceId, setup.files);
  if (setup.readOnly) return { session, stop };
  if (setup.workspaceId !== undefined) void keepComparison(session, setup.workspaceId);

  // In the browser an outside edit comes from another tab, which updates the files itself.
  const unfollow = followManifests(session, setup.isOnDisk === true);
  return {
    session,
    stop() {
      unfollow();
      stop();
    },
  };
}

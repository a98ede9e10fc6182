import { startEngine } from '@/lib/engine/start-engine';
import { Session, type SessionSetup } from './session';

export interface RunningSession {
  session: Session;
  stop: () => void;
}

/** A session with a worker of its own. */
export function startSession(setup: Omit<SessionSetup, 'engine'>): RunningSession {
  const { engine, stop } = startEngine((analysisFailure) =>
    session.store.setState({ analysisFailure }),
  );
  const session = new Session({ ...setup, engine });
  return { session, stop };
}

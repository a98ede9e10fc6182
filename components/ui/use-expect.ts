import { quote } from '@/lib/core/document/wording';
import { CONFIGURATION_FILE } from '@/lib/core/formats/configuration-name';
import type { NewExpectation } from '@/lib/core/workspace/expectation';
import { useSession } from '@/lib/session/context';
import { attempt, notifyStep } from './toasts';

/** Adds an expectation to the configuration, with a way to undo it. `text` completes "expects that …". */
export function useExpect(): (expectation: NewExpectation, text: string) => void {
  const session = useSession();
  return (expectation, text) =>
    attempt(async () => {
      const configuration = await session.ask((engine) => engine.addExpectation(expectation));
      const step = session.change({
        label: 'new expectation',
        files: [[CONFIGURATION_FILE, configuration]],
      });
      if (step) notifyStep(session, step, `${quote(CONFIGURATION_FILE)} now expects that ${text}.`);
    });
}

import type { Backend, LoadedFiles } from './backend';
import { guardUnload } from './guard-unload';

/** Files that are stored nowhere: those of a link, or, with the reason, work that cannot be saved. */
export function memoryBackend(loaded: LoadedFiles, whyUnsaved?: string): Backend {
  return {
    loaded,
    connect(listener) {
      let isEdited = false;
      if (whyUnsaved !== undefined) listener.onSaveState({ status: 'failed', reason: whyUnsaved });
      return {
        save: () => void (isEdited = true),
        remember: () => undefined,
        retry: () => location.reload(),
        close: guardUnload(() => !isEdited),
      };
    },
  };
}

/** Web storage that never throws. Losing a remembered setting is no reason to stop. */
export interface Settings {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

function tolerant(storage: () => Storage): Settings & { keys(): string[] } {
  const attempt = <Result>(work: (available: Storage) => Result): Result | null => {
    try {
      return work(storage());
    } catch {
      return null;
    }
  };
  return {
    keys: () =>
      attempt((available) =>
        Array.from({ length: available.length }, (_, index) => available.key(index) ?? ''),
      ) ?? [],
    getItem: (key) => attempt((available) => available.getItem(key)),
    setItem: (key, value) => void attempt((available) => available.setItem(key, value)),
    removeItem: (key) => void attempt((available) => available.removeItem(key)),
  };
}

export const browserSettings = tolerant(() => localStorage);
export const tabSettings = tolerant(() => sessionStorage);

/** Each tab returns to its own place after a reload; a new tab starts at the latest one. */
export function rememberPlace(key: string, value: string): void {
  for (const settings of [tabSettings, browserSettings])
    settings.setItem(`rolesmith.${key}`, value);
}

export function recallPlace(key: string): string | undefined {
  return (
    tabSettings.getItem(`rolesmith.${key}`) ??
    browserSettings.getItem(`rolesmith.${key}`) ??
    undefined
  );
}

export function rememberOpenRole(workspace: string, openId: string): void {
  rememberPlace(`open.${workspace}`, openId);
}

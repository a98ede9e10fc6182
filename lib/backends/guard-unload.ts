/** Runs `secure` as the page closes, and asks the user to stay if it returns false. */
export function guardUnload(secure: () => boolean): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const onBeforeUnload = (event: Event): void => {
    if (!secure()) event.preventDefault();
  };
  addEventListener('beforeunload', onBeforeUnload, { signal });
  // Phones close pages without `beforeunload`.
  addEventListener('pagehide', secure, { signal });
  return () => listening.abort();
}

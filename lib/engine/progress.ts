/** Fewer files than this are read too quickly for progress to be worth showing. */
export const FILES_PER_REPORT = 250;

/** Hands the files on, and tells now and then how many have been taken. */
export function* reporting<File>(
  files: readonly File[],
  onProgress: (filesRead: number) => void,
): Generator<File> {
  for (const [index, file] of files.entries()) {
    if (index % FILES_PER_REPORT === 0) onProgress(index);
    yield file;
  }
  onProgress(files.length);
}

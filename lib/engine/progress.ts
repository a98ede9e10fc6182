/** Fewer files than this are read too quickly for progress to be worth showing. */
export const FILES_PER_REPORT = 250;

/** Passes on only some of the reports. */
export function everySoOften(onProgress: (filesRead: number) => void): (filesRead: number) => void {
  return (filesRead) => {
    if (filesRead % FILES_PER_REPORT === 0) onProgress(filesRead);
  };
}

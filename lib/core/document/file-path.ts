const LONGEST_NAME = 120;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The folder with its closing slash, or nothing at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** `.role.yaml` counts as one extension. */
export function extensionOf(path: string): string {
  return (
    /(?<=.)(\.(role|sprite|council|chain|roster|ossa|agent|instructions|chatmode|prompt))*\.\w+$/.exec(
      baseName(path),
    )?.[0] ?? ''
  );
}

export function stemOf(path: string): string {
  const name = baseName(path);
  return name.slice(0, name.length - extensionOf(path).length);
}

/** A user's text as one file name that every system accepts. */
export function safeName(name: string): string {
  const cleaned = name.replace(/[\p{Cc}\p{Cf}\p{Cs}<>:"/\\|?*]/gu, '-').trim();
  const extension = extensionOf(cleaned).slice(0, 24);
  const stem = Array.from(stemOf(cleaned)).slice(0, LONGEST_NAME).join('');
  const result = (stem + extension).replace(/\.+$/, '') || 'role';
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(result) ? `_${result}` : result;
}

/** A relative path that cannot leave the folder it is unpacked in. */
export function safePath(path: string): string {
  const parts = path.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part));
  return parts.map(safeName).join('/') || 'role';
}

/** Hands out names that differ from each other even where case is ignored, as on most disks. */
export class UniqueNames {
  private readonly taken = new Set<string>();
  private readonly nextNumber = new Map<string, number>();

  constructor(existing: Iterable<string> = []) {
    for (const name of existing) this.taken.add(name.toLowerCase());
  }

  claim(stem: string, suffix: string = ''): string {
    const wanted = stem + suffix;
    let name = wanted;
    let number = this.nextNumber.get(wanted) ?? 2;
    while (this.taken.has(name.toLowerCase())) name = `${stem}-${number++}${suffix}`;
    this.nextNumber.set(wanted, number);
    this.taken.add(name.toLowerCase());
    return name;
  }

  claimPath(path: string): string {
    return this.claim(folderOf(path) + stemOf(path), extensionOf(path));
  }
}

/** A relative path as seen from the top. One that leaves the top keeps its leading `..`. */
export function joinPath(folder: string, relative: string): string {
  const steps: string[] = [];
  for (const step of (folder + relative).split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

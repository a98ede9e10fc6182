export type Scalar = string | number | boolean | null;
export type Value = Scalar | Value[] | ValueMap;
export interface ValueMap {
  [key: string]: Value;
}

/** The way from a document's root to one value: keys of maps and indexes of lists. */
export type Path = readonly (string | number)[];

export function isMap(value: unknown): value is ValueMap {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isCollection(value: unknown): value is Value[] | ValueMap {
  return typeof value === 'object' && value !== null;
}

export function isEmptyCollection(value: unknown): boolean {
  return isCollection(value) && Object.keys(value).length === 0;
}

/** Plain assignment would treat a user's `__proto__` key as the object's prototype. */
export function setKey(map: ValueMap, key: string, value: Value): void {
  if (key !== '__proto__') {
    map[key] = value;
    return;
  }
  Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}

export function valueAt(root: Value | undefined, path: Path): Value | undefined {
  let value = root;
  for (const step of path) {
    if (typeof step === 'number') value = Array.isArray(value) ? value[step] : undefined;
    else value = isMap(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }
  return value;
}

export function textAt(root: Value | undefined, path: Path): string | undefined {
  const value = valueAt(root, path);
  return typeof value === 'string' ? value : undefined;
}

export function listAt(root: Value | undefined, path: Path): Value[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

export function textsAt(root: Value | undefined, path: Path): string[] {
  return listAt(root, path).filter((item) => typeof item === 'string');
}

export function entriesAt(root: Value | undefined, path: Path): [string, Value][] {
  const value = valueAt(root, path);
  return isMap(value) ? Object.entries(value) : [];
}

/** A copy of `root` with the value at `path` set, or removed when `value` is undefined. */
export function withValue(root: Value | undefined, path: Path, value: Value | undefined): Value {
  const [step, ...rest] = path;
  if (step === undefined) return value ?? null;
  const removes = rest.length === 0 && value === undefined;
  const child = withValue(valueAt(root, [step]), rest, value);

  if (typeof step === 'number') {
    const list = Array.isArray(root) ? root : [];
    return removes ? list.toSpliced(step, 1) : list.toSpliced(step, 1, child);
  }
  const map = isMap(root) ? { ...root } : {};
  if (removes) Reflect.deleteProperty(map, step);
  else setKey(map, step, child);
  return map;
}

/** The same text for equal values, whatever the order of their keys. */
export function canonicalText(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map(canonicalText).join()}]`;
  if (!isMap(value)) return typeof value === 'string' ? JSON.stringify(value) : String(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonicalText(value[key])}`).join()}}`;
}

export function sameValue(left: Value | undefined, right: Value | undefined): boolean {
  return left === right || canonicalText(left) === canonicalText(right);
}

export function startsWithPath(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => path[index] === step);
}

/** `$.spec.tools.allowed[0]` */
export function formatPath(path: Path): string {
  const steps = path.map((step) => {
    if (typeof step === 'number') return `[${step}]`;
    return /^[A-Za-z_][\w-]*$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
  });
  return `$${steps.join('')}`;
}

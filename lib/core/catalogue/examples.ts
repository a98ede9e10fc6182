import type { Example, ExampleFiles } from './entry';

export function example(files: Example['files'], failing: string, passing: string): Example {
  return { files, failing, passing };
}

/** `rest` follows the name, so a line that is indented belongs to `metadata`. */
export function role(name: string, rest: string = 'spec: {}'): ExampleFiles {
  const head = `apiVersion: ossa/v0.5\nkind: Role\nmetadata:\n  name: ${name}\n`;
  return { [`${name}.role.yaml`]: `${head}${rest}\n` };
}

/** A role whose lines after its name differ. */
export function inRole(failing: string, passing: string, others: ExampleFiles = {}): Example {
  return example((rest) => ({ ...others, ...role('a', rest) }), failing, passing);
}

/** A role whose `spec` differs. */
export function inSpec(failing: string, passing: string, others: ExampleFiles = {}): Example {
  return example((spec) => ({ ...others, ...role('a', `spec:\n  ${spec}`) }), failing, passing);
}

/** A role whose `extensions` differ. */
export function inExtensions(failing: string, passing: string, others: ExampleFiles = {}): Example {
  const files = (fields: string): ExampleFiles => ({
    ...others,
    ...role('a', `spec: {}\nextensions:\n  ${fields}`),
  });
  return example(files, failing, passing);
}

/** A file whose whole text differs. */
export function inFile(
  path: string,
  failing: string,
  passing: string,
  others: ExampleFiles = {},
): Example {
  return example((text) => ({ ...others, [path]: `${text}\n` }), failing, passing);
}

export function markdown(header: string, body: string = 'Do the work.'): string {
  return `---\n${header}\n---\n${body}\n`;
}

/** A Markdown file with a name and a description, whose other fields differ. */
export function inHeader(
  path: string,
  failing: string,
  passing: string,
  others: ExampleFiles = {},
): Example {
  const files = (fields: string): ExampleFiles => ({
    ...others,
    [path]: markdown(`name: a\ndescription: Reviews\n${fields}`),
  });
  return example(files, failing, passing);
}

/** Two workspaces that differ in size, such as `65 levels` and `60 levels`. */
export function bySize(
  files: (size: number) => ExampleFiles,
  failing: string,
  passing: string,
): Example {
  return example((part) => files(parseInt(part.replaceAll(',', ''))), failing, passing);
}

export function numbered(amount: number, line: (index: number) => string): string[] {
  return Array.from({ length: amount }, (_, index) => line(index));
}

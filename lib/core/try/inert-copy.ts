// The copy that a real client is started in. It holds only the files and keys that are known to
// start nothing, so a key that a later version of the client adds is left out too.

import { stringify as printToml } from 'smol-toml';
import { stemOf } from '../document/file-path';
import { groupBy } from '../document/grouping';
import { serialize } from '../document/serialize';
import type { Source } from '../document/source';
import { textAt, withValue, type Value } from '../document/value';
import type { ClientRun, InertKeys } from '../formats/client-run';
import { descriptionIn, isAgent, itemOf, type RoleDocument } from '../language/role-document';
import { aliasesOf } from '../language/set-up/survey';
import { inertFields, staysInside } from './inert-fields';
import { inertMarkdown } from './inert-markdown';
import { Marks } from './marks';
import { isSkillLike, loadingOf, looksAt, type Start } from './start';

export interface Omission {
  file: string;
  /** The keys and snippets that are left out. Empty where the whole file is. */
  parts: string[];
}

export interface InertCopy {
  /** By their paths from the project's top. */
  files: Map<string, string>;
  marks: Marks;
  leftOut: Omission[];
}

interface Inert {
  text: string;
  leftOut: string[];
}

const PROSE = /\.(md|mdc|markdown|txt)$/i;
const IN_GIT = /(^|\/)\.git\//i;

/** A file that lies where no client looks goes where its own client would. */
export function pathInCopy({ native }: RoleDocument): string {
  const { source, claim } = native?.context ?? {};
  const path = source?.path ?? '';
  const isLoose = !claim && native?.format.item === 'agent';
  return (isLoose ? native.format.starter?.(stemOf(path)).path : undefined) ?? path;
}

class Copier {
  readonly copy: InertCopy = { files: new Map(), marks: new Marks(), leftOut: [] };
  private readonly run: ClientRun;
  /** The files whose text an agent takes as its prompt. */
  private readonly prompts = new Map<string, RoleDocument>();

  constructor(private readonly start: Start) {
    const { analysis, documents, client } = start;
    this.run = client.run;
    for (const agent of documents.filter(isAgent)) {
      for (const { wants, type, to } of analysis.factsOf(agent).dependencies)
        if (wants === 'file' && type === 'uses' && to) this.prompts.set(to, agent);
    }
    for (const own of groupBy(documents, ({ file }) => file).values()) this.add(own);
  }

  private isWanted(document: RoleDocument): boolean {
    const { analysis, client } = this.start;
    // A command that only a person calls is never sent.
    if (itemOf(document) === 'command') return loadingOf(this.start, document)?.when === 'listed';
    return looksAt(analysis, document, client.id) || this.prompts.has(document.id);
  }

  private add(documents: RoleDocument[]): void {
    const [first] = documents;
    if (!first?.native) return;
    const { source } = first.native.context;
    const { analysis, client, plugin } = this.start;
    const own = pathInCopy(first);
    const isWanted = documents.some((document) => this.isWanted(document));
    const aliases = aliasesOf(own, analysis.surveyOf(first.file) ?? {});

    const outcomes = [own, ...aliases].map((path) => {
      const inner = plugin && path.startsWith(plugin) ? path.slice(plugin.length) : path;
      const rule = this.run.inertKeys.find(({ file }) => file.test(inner));
      let inert: Inert | undefined;
      if (rule && (isWanted || itemOf(first) === 'file'))
        inert = this.data(source, path, rule, documents);
      else if (isWanted && PROSE.test(path)) inert = this.prose(source, first);
      if (!inert || IN_GIT.test(path) || !staysInside(path.replace(/[:$]/g, ''), ''))
        return undefined;
      this.copy.files.set(path, inert.text);
      return inert.leftOut;
    });

    const parts = outcomes.find((leftOut) => leftOut !== undefined);
    const bearsOnClient = documents.some((document) => looksAt(analysis, document, client.id));
    if (parts ? parts.length > 0 : bearsOnClient)
      this.copy.leftOut.push({ file: first.file, parts: [...new Set(parts)] });
  }

  private prose(source: Source, document: RoleDocument): Inert | undefined {
    const inert = inertMarkdown(source, this.run.headerKeys);
    if (!inert) return undefined;
    // Without a description, a client describes a skill by its first line.
    const isListedByText = isSkillLike(document) && descriptionIn(document) === undefined;
    const owner = this.prompts.get(document.id) ?? document;
    const body = isListedByText ? inert.body : this.copy.marks.around(inert.body, owner);
    return { text: inert.header + body, leftOut: inert.leftOut };
  }

  private data(
    source: Source,
    path: string,
    rule: InertKeys,
    documents: RoleDocument[],
  ): Inert | undefined {
    if (source.failure !== undefined || source.shape === 'markdown') return undefined;
    const inert = inertFields(source.fields, path, rule);
    let fields: Value = inert.fields;
    for (const agent of documents.filter(isAgent)) {
      const { format, context } = agent.native ?? {};
      const place = [...(context?.base ?? []), ...(format?.promptPath ?? [])];
      const prompt = textAt(fields, place);
      if (prompt !== undefined)
        fields = withValue(fields, place, this.copy.marks.around(prompt, agent));
    }

    const text = path.endsWith('.toml') ? printToml(fields) : serialize(fields, 'json');
    const { fileVariable } = this.run;
    if (!fileVariable) return { text, leftOut: inert.leftOut };
    const withOwnFiles = text.replace(fileVariable, (variable, written: string) => {
      if (staysInside(written, path) && PROSE.test(written)) return variable;
      inert.leftOut.push(variable);
      return '';
    });
    return { text: withOwnFiles, leftOut: inert.leftOut };
  }
}

export function inertCopy(start: Start): InertCopy {
  return new Copier(start).copy;
}

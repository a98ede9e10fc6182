import type { Operation } from '@/lib/core/document/edit/operation';
import { formatPath, valueAt, type Path, type Value } from '@/lib/core/document/value';
import { renumbering } from '@/lib/core/kinds/iris/renumber';
import type { DocumentKind } from '@/lib/core/kinds/kind';
import { parseDocumentId } from '@/lib/core/language/document-id';
import { editItem, fieldsAt, type Address } from '@/lib/core/language/edit-item';
import { isRequired, removal } from '@/lib/core/schema/removal';
import { schemaAt } from '@/lib/core/schema/schema-at';
import { randomId } from '@/lib/backends/browser/database';
import type { Session } from './session';
import { roleById } from './state';

interface TypingRun {
  field: string;
  /** The file before the first keystroke, and after the latest. */
  base: string;
  latest: string;
}

/** Edits the fields of one role as range edits on its text. Throws `EditError` if it cannot. */
export class FieldEditor {
  private readonly file: string;
  private readonly index: number;
  private run?: TypingRun;
  private group?: string;

  constructor(
    private readonly session: Session,
    private readonly id: string,
    private readonly kind: DocumentKind,
  ) {
    ({ file: this.file, index: this.index } = parseDocumentId(id));
  }

  apply(operation: Operation): void {
    this.commit(this.text(), operation, this.group);
  }

  /** Makes several edits that are undone as one. */
  together(edits: () => void): void {
    this.group = randomId();
    try {
      edits();
    } finally {
      this.group = undefined;
    }
  }

  remove(path: Path): void {
    this.apply(removal(this.kind.schema, this.valueOf(this.text()), path));
  }

  /**
   * Sets a field that is being typed in; `undefined` clears it. Each keystroke is applied to the
   * text from before the first one, so that a passing state (empty, or ending in a space) leaves
   * no trace: no quotes that are no longer needed, no comment lost with its key.
   */
  type(path: Path, value: Value | undefined): void {
    const field = formatPath(path);
    const current = this.text();
    const base = this.run?.field === field && this.run.latest === current ? this.run.base : current;
    const operation =
      value === undefined ? this.clearing(base, path) : ({ type: 'set', path, value } as const);
    this.run = { field, base, latest: this.commit(base, operation, `${this.id} ${field}`) };
  }

  private clearing(base: string, path: Path): Operation {
    const root = this.valueOf(base);
    // An entry of a list or map has a button that removes it; a field goes when it is cleared.
    const isEntry = !schemaAt(this.kind.schema, path.slice(0, -1))?.properties?.[
      String(path.at(-1))
    ];
    const keepsKey =
      (isEntry || isRequired(this.kind.schema, path)) && typeof valueAt(root, path) === 'string';
    return keepsKey ? { type: 'set', path, value: '' } : removal(this.kind.schema, root, path);
  }

  private text(): string {
    return this.session.state.files.get(this.file) ?? '';
  }

  private address(): Address {
    const base = roleById(this.session.state, this.id)?.base;
    return { file: this.file, index: this.index, kind: this.kind.id, base };
  }

  private valueOf(text: string): Value {
    return fieldsAt(text, this.address()) ?? null;
  }

  private commit(base: string, operation: Operation, group?: string): string {
    const address = this.address();
    const following = operation.path.includes('steps')
      ? renumbering(this.valueOf(base), operation)
      : [];
    const { text, value } = following.reduce(
      (edited, next) => editItem(edited.text, address, next),
      editItem(base, address, operation),
    );
    if (!this.session.change({ label: 'edit', files: [[this.file, text]], group })) return text;

    // The form shows the new value now rather than after analysis, or its cursor would jump.
    const { detail } = this.session.state;
    if (detail?.id === this.id) this.session.store.setState({ detail: { ...detail, value } });
    return text;
  }
}

import { FileQuestionMark } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { clientById, formatById, kindById } from '@/lib/core/clients/formats';
import { formatPath, valueAt, type Path, type Value } from '@/lib/core/document/value';
import type { DocumentKind } from '@/lib/core/kinds/kind';
import type { RoleDetail } from '@/lib/core/language/summary';
import { schemaAt } from '@/lib/core/schema/schema-at';
import { COMMON_TOOLS } from '@/lib/core/tools/tool-name';
import { useSession, useWorkspace } from '@/lib/session/context';
import { FieldEditor } from '@/lib/session/field-editor';
import { roleById } from '@/lib/session/state';
import { Message } from '../ui/message';
import { EmptyState, Notice } from '../ui/notice';
import { Options } from '../ui/options';
import { Field, LooseFields } from './field';
import { Collapsible } from './collapsible';
import { FormContext, TOOL_SUGGESTIONS, useForm, type FormScope } from './form-context';
import { GeneratedNotice } from './generated-notice';
import { inheritedWithin } from './inherited';
import { LoadedBy } from './loaded-by';
import { ReferencesSection } from './references-section';
import {
  clientSectionsOf,
  isAmong,
  leadingPaths,
  sectionHolds,
  sectionsOf,
  type Section,
} from './sections';
import { useCalmDetail } from './use-calm-detail';
import { useSharedFocus } from './use-shared-focus';

function LeadingField({
  kind,
  path,
  root,
}: {
  kind: DocumentKind;
  path: Path;
  root: Value;
}): ReactNode {
  const schema = schemaAt(kind.schema, path) ?? {};
  const client = path[0] === 'extensions' ? clientById(String(path[1])) : undefined;
  const required = schemaAt(kind.schema, path.slice(0, -1))?.required?.includes(
    String(path.at(-1)),
  );
  const label = `${schema.title}${client ? ` in ${client.label}` : ''}`;
  return <Field {...{ schema, path, label, required }} value={valueAt(root, path)} />;
}

interface FormSectionProps {
  section: Section;
  root: Value;
  first: boolean;
  leading: readonly Path[];
}

function FormSection({ section, root, first, leading }: FormSectionProps): ReactNode {
  const { title, description, path, schema, except } = section;
  const inherited = inheritedWithin(useForm(), path);
  const props = { schema, path, value: valueAt(root, path), label: title };
  const filled =
    first ||
    section.isFilled === true ||
    (path.length > 0 && (props.value !== undefined || inherited.length > 0));
  return (
    <Collapsible
      title={title}
      description={description}
      filled={filled}
      holds={(field) => sectionHolds(section, field) && !isAmong(leading, field)}
    >
      {except ? <LooseFields {...props} except={except} /> : <Field {...props} bare />}
    </Collapsible>
  );
}

function OpenForm({
  detail,
  kind,
  value,
}: {
  detail: RoleDetail;
  kind: DocumentKind;
  value: Value;
}): ReactNode {
  const { id, effective } = detail;
  const session = useSession();
  const readOnly = useWorkspace((state) => state.readOnly);
  const role = useWorkspace((state) => roleById(state, id));
  const form = useRef<HTMLDivElement>(null);
  const onFocus = useSharedFocus(form, id);

  const editor = useMemo(() => new FieldEditor(session, id, kind), [session, id, kind]);
  const stale = role?.stale ?? false;
  const isGenerated = role?.generated !== undefined;
  const isManifest = !detail.base;
  const leading = useMemo(
    () => (isManifest ? leadingPaths(kind, value) : []),
    [isManifest, kind, value],
  );
  const sections = detail.base ? clientSectionsOf(kind, value) : sectionsOf(kind, value, leading);
  const scope = useMemo<FormScope>(() => {
    const problems = stale ? [] : (role?.problems ?? []);
    return {
      id,
      editor,
      locked: readOnly || stale || isGenerated,
      problems,
      leading: leading.map(formatPath),
      resolved: effective?.fields ?? [],
    };
  }, [id, editor, readOnly, stale, isGenerated, role?.problems, effective, leading]);

  return (
    <FormContext value={scope}>
      {stale && (
        <Notice banner severity="warning">
          The text cannot be read just now. This is how it last was; fix the text to edit it here.
        </Notice>
      )}
      {role && <GeneratedNotice role={role} />}
      <div ref={form} onFocus={onFocus} className="min-h-0 flex-1 overflow-auto">
        <div className="mx-auto max-w-3xl">
          {role && <LoadedBy role={role} />}
          {leading.length > 0 && (
            <div className="flex flex-col gap-3 border-b p-3">
              {leading.map((path) => (
                <LeadingField key={path.join()} kind={kind} path={path} root={value} />
              ))}
            </div>
          )}
          {formatById(kind.id)?.isText ? (
            <p className="border-b px-3 py-2 text-sm text-muted">
              <Message
                text={`${kind.schema.description ?? ''} It has no fields, and is edited as text.`}
              />
            </p>
          ) : (
            sections.map((section, index) => (
              <FormSection
                key={section.key}
                section={section}
                root={value}
                leading={leading}
                first={index === 0}
              />
            ))
          )}
          {detail.base && <ReferencesSection id={id} />}
        </div>
      </div>
    </FormContext>
  );
}

export function RoleForm(): ReactNode {
  const detail = useCalmDetail();
  if (!detail) return null;
  const kind = kindById(detail.kind);
  if (!kind || detail.value === undefined) {
    return (
      <EmptyState icon={FileQuestionMark} title="The text cannot be read">
        Fix the problem that is marked in it, and the form appears.
      </EmptyState>
    );
  }
  return (
    <>
      <OpenForm key={detail.id} detail={detail} kind={kind} value={detail.value} />
      <Options id={TOOL_SUGGESTIONS} values={COMMON_TOOLS} />
    </>
  );
}

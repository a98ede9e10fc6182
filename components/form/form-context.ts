import { createContext, use } from 'react';
import type { Schema } from '@/schemas';
import type { Problem } from '@/lib/core/document/problem';
import type { Path, Value } from '@/lib/core/document/value';
import type { ResolvedField } from '@/lib/core/resolve/flatten';
import type { FieldEditor } from '@/lib/session/field-editor';

export interface FormScope {
  id: string;
  editor: FieldEditor;
  /** The role cannot be edited: it is shared, or its text does not parse. */
  locked: boolean;
  /** The fields that stand at the top of the form, and so not in their sections. */
  leading: readonly string[];
  problems: readonly Problem[];
  resolved: readonly ResolvedField[];
}

export interface FieldProps {
  schema: Schema;
  path: Path;
  value: Value | undefined;
  label: string;
  required?: boolean;
  /** Its list or section already shows its label. */
  bare?: boolean;
}

export const FormContext = createContext<FormScope | undefined>(undefined);

export function useForm(): FormScope {
  const scope = use(FormContext);
  if (!scope) throw new Error('A field was rendered outside the form.');
  return scope;
}

export const TOOL_SUGGESTIONS = 'tool-suggestions';

'use client';

import type { ComponentProps, ReactNode } from 'react';
import type { ManifestId } from '@/lib/core/kinds/kind';
import { KINDS } from '@/lib/core/kinds/kinds';
import { TEMPLATES } from '@/lib/core/kinds/ossa/templates';
import { LabelledSegmented } from '../ui/segmented';

const KIND_CHOICES = Object.values(KINDS).map(({ id, label }) => [id, label] as const);

export interface ManifestChoice {
  kindId: ManifestId;
  /** The label of a template, or nothing. */
  template: string;
}

export function LabelledSelect({
  label,
  ...rest
}: { label: string } & ComponentProps<'select'>): ReactNode {
  return (
    <label className="flex flex-col gap-1 text-sm font-medium">
      {label}
      <select {...rest} className="control text-base font-normal" />
    </label>
  );
}

interface ManifestChoicesProps {
  choice: ManifestChoice;
  /** A role with a parent starts from that. */
  hasParent: boolean;
  onChange: (choice: ManifestChoice) => void;
}

/** A new manifest's template and, one step further, its kind. */
export function ManifestChoices({ choice, hasParent, onChange }: ManifestChoicesProps): ReactNode {
  const kind = KINDS[choice.kindId];
  if (hasParent) return null;
  return (
    <>
      {kind.hasLineage && (
        <LabelledSelect
          label="Template"
          value={choice.template}
          onChange={({ target }) => onChange({ ...choice, template: target.value })}
        >
          <option value="">Empty</option>
          {TEMPLATES.map(({ label, description }) => (
            <option key={label} value={label}>
              {label}: {description.toLowerCase()}
            </option>
          ))}
        </LabelledSelect>
      )}
      <details>
        <summary className="mb-1 text-sm text-muted">MPLP, IRIS and identities</summary>
        <LabelledSegmented
          label="Kind"
          value={choice.kindId}
          choices={KIND_CHOICES}
          onChange={(kindId) => onChange({ ...choice, kindId })}
          hint={kind.schema.description}
        />
      </details>
    </>
  );
}

import type { ChangeEvent, ComponentProps, ReactNode } from 'react';
import { parseDocumentId } from '@/lib/core/language/document-id';
import { useSession, useWorkspace } from '@/lib/session/context';
import { applyPlainChange, asModelText } from './text-sync';

/** The open file in a plain field, which can be edited while Monaco is on its way, or if it never comes. */
export function PlainEditor(props: ComponentProps<'textarea'>): ReactNode {
  const session = useSession();
  const readOnly = useWorkspace((state) => state.readOnly);
  const file = useWorkspace(({ openId }) => openId && parseDocumentId(openId).file);
  const text = useWorkspace(({ files }) => files.get(file ?? ''));
  if (file === undefined || text === undefined) return null;

  const onChange = ({ target }: ChangeEvent<HTMLTextAreaElement>): void => {
    const files = [[file, applyPlainChange(text, target.value)]] as const;
    session.change({ label: 'typing', files, group: file });
  };
  return (
    <textarea
      {...props}
      data-shared-undo
      aria-label="File as plain text"
      value={asModelText(text, '\n')}
      readOnly={readOnly}
      spellCheck={false}
      autoCapitalize="off"
      autoCorrect="off"
      onChange={onChange}
      className="absolute inset-0 size-full resize-none bg-surface py-2 pr-2 pl-9.5 font-mono text-sm leading-5 outline-none"
    />
  );
}

import { Fingerprint } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { Algorithm } from '@/lib/core/kinds/iris/fingerprint';
import type { DocumentKind } from '@/lib/core/kinds/kind';
import { valueAt, type Value } from '@/lib/core/document/value';
import type { SpriteFingerprint } from '@/lib/core/review/fingerprints';
import { useSession, useWorkspace } from '@/lib/session/context';
import { FieldEditor } from '@/lib/session/field-editor';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Segmented } from '../ui/segmented';
import { attempt } from '../ui/toasts';
import { useAnswer } from '../ui/use-answer';

const ALGORITHMS = [
  ['own', 'As stored'],
  ['blake3', 'BLAKE3'],
  ['sha256', 'SHA-256'],
] as const;

interface FingerprintsProps {
  id: string;
  kind: DocumentKind;
  value: Value | undefined;
}

/** The computed fingerprint of a sprite, or of each member of a council. */
export function Fingerprints({ id, kind, value }: FingerprintsProps): ReactNode {
  const session = useSession();
  const analysed = useWorkspace((state) => state.analysed);
  const readOnly = useWorkspace((state) => state.readOnly);
  const [choice, setChoice] = useState<Algorithm | 'own'>('own');
  const editor = useMemo(() => new FieldEditor(session, id, kind), [session, id, kind]);
  const ask = useCallback(
    async () =>
      analysed &&
      session.ask((engine) => engine.fingerprints(id, choice === 'own' ? undefined : choice)),
    [session, analysed, id, choice],
  );
  const { result = [], pending } = useAnswer(ask);
  const store = ({ path, type, hash }: SpriteFingerprint): void =>
    editor.together(() => {
      for (const [key, text] of Object.entries({ type, hash }))
        editor.apply({ type: 'set', path: [...path, 'fingerprint', key], value: text });
    });

  return (
    <section aria-label="Fingerprints" className="min-h-0 flex-1 overflow-auto">
      <div className="flex items-center justify-between gap-2 border-b px-3 py-1.5">
        <h3 className="text-sm font-semibold">Fingerprint</h3>
        <Segmented label="Algorithm" value={choice} choices={ALGORITHMS} onChange={setChoice} />
      </div>
      {result.map((sprite) => {
        const { name, path, type, hash } = sprite;
        const isStored = valueAt(value, [...path, 'fingerprint', 'hash']) === hash;
        return (
          <div key={path.join()} className="border-b px-3 py-2">
            <div className="flex h-6 items-center gap-2">
              <span className="truncate font-medium">{name}</span>
              <span
                className={`mr-auto shrink-0 text-sm ${isStored ? 'text-good' : 'text-warning'}`}
              >
                {isStored ? 'matches' : 'not the stored one'}
              </span>
              {!isStored && !readOnly && (
                <Button
                  small
                  icon={Fingerprint}
                  disabled={pending}
                  onClick={() => attempt(() => store(sprite))}
                >
                  Store it
                </Button>
              )}
              <CopyButton small variant="ghost" text={hash}>
                Copy
              </CopyButton>
            </div>
            <p className="font-mono text-sm wrap-anywhere text-muted">
              {type}:{hash}
            </p>
          </div>
        );
      })}
    </section>
  );
}

import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';

export function PasteDialog({
  onPaste,
  onClose,
}: {
  onPaste: (text: string) => void;
  onClose: () => void;
}): ReactNode {
  const [text, setText] = useState('');
  const submit = (): void => {
    onClose();
    onPaste(text);
  };
  const footer = (
    <Button variant="primary" disabled={text.trim() === ''} onClick={submit}>
      Import
    </Button>
  );
  return (
    <Dialog
      title="Paste a role"
      description="An OSSA or MPLP manifest, or the text of another tool’s agent or rule file."
      onClose={onClose}
      footer={footer}
    >
      <textarea
        aria-label="Text to import"
        rows={14}
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
        className="control font-mono text-sm"
      />
    </Dialog>
  );
}

import { Code } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';

/** Both kinds of link hold only letters that are safe in an attribute. */
function embedCode(link: string): string {
  const address = link.replace(/\/(share(?=#)|s(?=\/[\w-]+#))/, '/embed');
  return `<iframe src="${address}" title="Roles" width="720" height="420" style="border:0"></iframe>`;
}

function Copyable({
  label,
  text,
  primary,
}: {
  label: string;
  text: string;
  primary?: boolean;
}): ReactNode {
  return (
    <div className="flex gap-2">
      <input
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.target.select()}
        className="control font-mono text-sm"
      />
      <CopyButton variant={primary ? 'primary' : 'outline'} text={text} disabled={text === ''}>
        {primary ? 'Copy link' : 'Copy code'}
      </CopyButton>
    </div>
  );
}

/** A link to copy, and on request the code that embeds it. */
export function LinkField({ link }: { link: string }): ReactNode {
  const [embedding, setEmbedding] = useState(false);
  return (
    <>
      <Copyable primary label="Link" text={link} />
      {embedding ? (
        <Copyable label="Code to embed" text={link && embedCode(link)} />
      ) : (
        <Button
          small
          variant="link"
          icon={Code}
          className="-mt-1.5 self-start"
          onClick={() => setEmbedding(true)}
        >
          Embed in a wiki
        </Button>
      )}
    </>
  );
}

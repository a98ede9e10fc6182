import { Code } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';

/** A link's path is percent-encoded, and its fragment has only safe letters. */
function embedCode(link: string): string {
  // A site's own links lead to its top.
  const address = link.replace(/\/(share(?=#)|s(?=\/[\w-]+#))|\/(?=#)/, (found) =>
    found === '/' ? '/embed/' : '/embed',
  );
  return `<iframe src="${address}" title="Roles" width="720" height="420" style="border:0"></iframe>`;
}

function Copyable({
  label,
  text,
  action,
  primary,
}: {
  label: string;
  text: string;
  action: string;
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
        {action}
      </CopyButton>
    </div>
  );
}

/** A link to copy, and on request the code that embeds it. */
export function LinkField({ link, isMain = true }: { link: string; isMain?: boolean }): ReactNode {
  const [embedding, setEmbedding] = useState(false);
  return (
    <>
      <Copyable primary={isMain} action="Copy link" label="Link" text={link} />
      {embedding ? (
        <Copyable action="Copy code" label="Code to embed" text={link && embedCode(link)} />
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

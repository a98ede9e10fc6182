import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button';
import { attempt } from './toasts';

interface CopyButtonProps extends ComponentProps<typeof Button> {
  text: string;
}

export function CopyButton({ text, children, ...rest }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState<string>();
  const onClick = async (): Promise<void> => {
    if (!(await copy(text)))
      throw new Error('The browser refused to copy. Select the text and copy it.');
    setCopied(text);
  };
  return (
    <Button icon={copied === text ? Check : Copy} onClick={() => attempt(onClick)} {...rest}>
      {copied === text ? 'Copied' : children}
    </Button>
  );
}

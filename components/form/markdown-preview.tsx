import { memo, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';

// Nothing in a manifest is fetched or followed, so images and links are shown as text.
const COMPONENTS: Components = {
  img: ({ alt }) => <span>[{alt}]</span>,
  a: ({ children }) => <u>{children}</u>,
};

function MarkdownPreview({ text }: { text: string }): ReactNode {
  return <Markdown components={COMPONENTS}>{text}</Markdown>;
}

export default memo(MarkdownPreview);

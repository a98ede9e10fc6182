import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import '@/components/ui/tokens.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';

export const metadata: Metadata = {
  title: 'Rolesmith',
  description: 'Design, review and share roles for AI agents.',
  icons: '/icon.svg',
};

// Every response needs a fresh nonce for its Content-Security-Policy.
export const dynamic = 'force-dynamic';

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}

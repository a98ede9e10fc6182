import type { Metadata } from 'next';
import { KINDS } from '@/lib/core/kinds/kinds';
import type { Card } from '@/lib/server/registry/card';
import { pageOf, releaseText } from '@/lib/api-client/registry/releases';
import { toolsSentence } from './tools-sentence';

const LONGEST_DESCRIPTION = 200;

function shortened(text: string): string {
  const letters = Array.from(text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim());
  const cut = letters.length > LONGEST_DESCRIPTION ? '…' : '';
  return letters.slice(0, LONGEST_DESCRIPTION).join('') + cut;
}

/** What a chat tool shows for a link to a version. */
export function linkPreview(card: Card, server: string): Metadata {
  const title = releaseText(card);
  const about = card.description ?? `${KINDS[card.kind].label} role`;
  const description = `${shortened(about)} · ${shortened(toolsSentence(card.limits))}`;
  const url = server + pageOf(card);
  return {
    title: `${title} · Rolesmith`,
    description,
    openGraph: { title, description, url, siteName: 'Rolesmith registry', type: 'website' },
    twitter: { card: 'summary', title, description },
  };
}

import { errorMessage, quote } from '@/lib/core/document/wording';
import { isLocalOnly } from '@/lib/links/link';
import { linkAt, parseShareUrl, SHARE_URL_VARIABLE } from '@/lib/links/share-url';
import { useHost } from '@/lib/session/host';
import { usePreferences } from '@/lib/session/preferences';

export interface ShareAddress {
  /** What links start with, unless the user types another address. */
  usual: string;
  linkTo: (fragment: string) => string;
  isLocal: boolean;
  /** Why the address that is set cannot be used. */
  fault?: string;
}

/** The first that is set: in the dialog, in the server's variable, in the configuration, or the page's own. */
export function useShareAddress(configured: string | undefined): ShareAddress {
  const { root, actions, shareUrl = '' } = useHost();
  const typed = usePreferences((preferences) => preferences.shareUrl);
  const own = new URL(root, location.href).href.replace(/\/$/, '');
  const settings = [
    [typed, 'This'],
    [shareUrl, quote(SHARE_URL_VARIABLE)],
    [configured ?? '', '`shareUrl`'],
  ] as const;
  const usual = shareUrl || (configured ?? own);
  const chosen = settings.find(([text]) => text.trim() !== '');
  try {
    const address = chosen ? parseShareUrl(chosen[0], chosen[1]) : own;
    const isOwnSite = address === own && !actions;
    const linkTo = (fragment: string): string =>
      isOwnSite ? `${own}/#${fragment}` : linkAt(address, fragment);
    return { usual, linkTo, isLocal: isLocalOnly(address) };
  } catch (error) {
    return { usual, linkTo: () => '', isLocal: true, fault: errorMessage(error) };
  }
}

export const SHARE_URL_VARIABLE = 'ROLESMITH_SHARE_URL';

/** An address that links can start with, without a slash at its end. `origin` says where it was set. */
export function parseShareUrl(text: string, origin: string): string {
  const trimmed = text.trim();
  const url = /^https?:\/\//i.test(trimmed) && URL.canParse(trimmed) ? new URL(trimmed) : undefined;
  if (!url || url.username || url.password || url.search || url.hash)
    throw new Error(
      `${origin} must be the address of a designer, such as https://example.github.io/roles, with no password and nothing after a ? or a #.`,
    );
  return url.origin + url.pathname.replace(/\/+$/, '');
}

/** A server and a site both have this page. */
export function linkAt(shareUrl: string, fragment: string): string {
  return `${shareUrl}/share#${fragment}`;
}

/** Only the embedded view may be framed: it has nothing to click that changes anything. */
export function contentSecurityPolicy(nonce: string, embeddable: boolean): string {
  // React's development build uses eval for its stack traces; the production build never does.
  const development = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : '';
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${development}`,
    // Monaco's highlighting needs inline styles.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self'",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    ...(embeddable ? [] : ["frame-ancestors 'none'"]),
  ].join('; ');
}

import { NextResponse, type NextRequest } from 'next/server';
import { contentSecurityPolicy } from '@/lib/server/content-security-policy';

export function proxy(request: NextRequest): NextResponse {
  const policy = contentSecurityPolicy(
    btoa(crypto.randomUUID()),
    /^\/embed(\/|$)/.test(request.nextUrl.pathname),
  );
  // Next reads the nonce for its own scripts from the request's copy of the policy.
  const headers = new Headers(request.headers);
  headers.set('Content-Security-Policy', policy);

  const response = NextResponse.next({ request: { headers } });
  response.headers.set('Content-Security-Policy', policy);
  response.headers.set('X-Content-Type-Options', 'nosniff');
  response.headers.set('Referrer-Policy', 'same-origin');
  return response;
}

// The API sets its own headers, and Next would buffer each of its bodies for a proxy.
export const config = { matcher: '/((?!api/).*)' };

import type { Query } from '@/lib/server/registry/search';

export function searchAddress({ page = 1, ...parts }: Query): string {
  const params = new URLSearchParams(Object.entries(parts).filter(([, text]) => text));
  if (page > 1) params.set('page', String(page));
  return params.size > 0 ? `/registry?${params.toString()}` : '/registry';
}

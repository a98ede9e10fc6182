import { PUBLISHED_SCHEMAS } from '@/schemas/published';

export async function GET(
  _: Request,
  { params }: { params: Promise<{ name: string }> },
): Promise<Response> {
  const schema = PUBLISHED_SCHEMAS.get((await params).name);
  if (!schema) {
    const error = `There is no such schema. Choose among ${[...PUBLISHED_SCHEMAS.keys()].join(', ')}.`;
    return Response.json({ error }, { status: 404 });
  }
  // Editors that run in a browser fetch it from their own origin.
  const headers = { 'Content-Type': 'application/schema+json', 'Access-Control-Allow-Origin': '*' };
  return Response.json(schema, { headers });
}

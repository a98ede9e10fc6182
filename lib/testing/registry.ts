import { stringify } from 'yaml';

/** An OSSA role with a version. `parents` are names. */
export function versioned(release, { parents, allowed, metadata, extensions, ...spec } = {}) {
  const [name, version] = release.split('@');
  return {
    apiVersion: 'ossa/v0.5',
    kind: 'Role',
    metadata: { name, version, ...metadata },
    spec: { extends: parents?.map((role) => ({ role })), tools: allowed && { allowed }, ...spec },
    extensions,
  };
}

/** Roles, or texts, as the API's `files`. */
export const uploaded = (...roles) =>
  roles.map((role, index) => ({
    path: `${index}.role.yaml`,
    text: typeof role === 'string' ? role : stringify(role),
  }));

/** Calls the registry's API. With a body, it is a POST. */
export function callRegistry(origin, path, { body, token } = {}) {
  return fetch(`${origin}/api/v1/registry${path}`, {
    method: body ? 'POST' : 'GET',
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
  });
}

export const publishTo = (origin, roles, token?) =>
  callRegistry(origin, '/roles', { body: { files: uploaded(...roles) }, token });

import slugify from '@sindresorhus/slugify';

const LONGEST_NAME = 80;

export function isRoleName(name: string): boolean {
  return /^[a-z][a-z0-9-]*$/.test(name);
}

/** A valid role name from the first of `written` that has Latin letters or can be spelt in them. */
export function toRoleName(...written: string[]): string {
  for (const name of written) {
    if (isRoleName(name) && name.length <= LONGEST_NAME) return name;
    const slug = slugify(name.slice(0, 400), { decamelize: false })
      .slice(0, LONGEST_NAME)
      .replace(/-$/, '');
    if (slug) return isRoleName(slug) ? slug : `role-${slug}`;
  }
  return 'role';
}

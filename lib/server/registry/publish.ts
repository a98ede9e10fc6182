import { sql } from 'kysely';
import type { FileMap } from '@/lib/core/document/parse';
import { findSecrets, type Secret } from '@/lib/core/document/secrets';
import { quote } from '@/lib/core/document/wording';
import { Analysis } from '@/lib/core/language/analysis';
import type { RoleDocument } from '@/lib/core/language/role-document';
import type { PublishReport } from '@/lib/api-client/registry/answers';
import { isNeed } from '@/lib/api-client/registry/upload';
import type { Database } from '../database/tables';
import { Refusal } from '../refusal';
import { Catalog } from './catalog';
import { Planner, type Planned } from './plan';
import { searchColumns } from './search';
import { latestOf } from './versions';

export interface PublishRequest {
  files: FileMap;
  /** Names. Left out, all. */
  roles?: string[];
  dryRun?: boolean;
}

/** Both databases limit the values in one statement. */
const ROWS_AT_ONCE = 1000;

function chosenIn(upload: Analysis, names: readonly string[] | undefined): RoleDocument[] {
  const all = upload.roles();
  const [held, wanted] = [new Set(all.map(({ name }) => name)), new Set(names)];
  const unknown = names?.find((name) => !held.has(name));
  if (unknown !== undefined)
    throw new Refusal(400, 'malformed-request', `No file holds the role ${quote(unknown)}.`);
  const chosen = names ? all.filter(({ name }) => wanted.has(name)) : all;
  return upload.reachable(chosen, isNeed);
}

function secretsIn(upload: Analysis, documents: readonly RoleDocument[]): Secret[] {
  return documents.flatMap(({ file, parsed: { range } }) => {
    const above = upload.lines(file).positionAt(range.start).line - 1;
    const found = findSecrets(file, upload.text(file).slice(range.start, range.end));
    return found.map((secret) => ({ ...secret, line: secret.line + above }));
  });
}

function isRefused(plan: readonly Planned[]): boolean {
  return plan.some(({ outcome }) => outcome.status === 'refused');
}

async function store(database: Database, planned: Planned, now: Date): Promise<void> {
  if (!planned.addition) return;
  const { entry, card, references, alias = null } = planned.addition;
  const { name, version } = entry;
  const { previous = null, widenings } = planned.outcome;
  const facts = { previous, widenings: widenings.length, published_at: now.toISOString() };
  await database
    .insertInto('role_versions')
    .values({ ...entry, pins: JSON.stringify(entry.pins), ...facts })
    .execute();
  for (let start = 0; start < references.length; start += ROWS_AT_ONCE) {
    await database
      .insertInto('role_ties')
      .values(references.slice(start, start + ROWS_AT_ONCE))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  const history = await new Catalog(database).history(name);
  if (latestOf(history.map((item) => item.version)) !== version) return;
  const row = { version, alias, ...searchColumns(card) };
  await database
    .insertInto('roles')
    .values({ name, ...row })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
    .execute();
}

async function publishesSoFar(database: Database): Promise<number> {
  const { value } = await database
    .selectFrom('counters')
    .select('value')
    .where('name', '=', 'publishes')
    .executeTakeFirstOrThrow();
  return Number(value);
}

/** Other writers wait from here until the transaction ends. */
async function takeTurn(transaction: Database): Promise<void> {
  await transaction
    .updateTable('counters')
    .set({ value: sql`value + 1` })
    .where('name', '=', 'publishes')
    .execute();
}

/** Stores every new role, or none. It resolves only once the transaction is committed. */
export async function publish(
  database: Database,
  { files, roles, dryRun = false }: PublishRequest,
  now: Date = new Date(),
): Promise<PublishReport> {
  const upload = new Analysis(files);
  const documents = chosenIn(upload, roles);
  if (documents.every(({ kind }) => kind?.isRole === false)) {
    const message = 'There is no role to publish. Councils, chains and rosters are not roles.';
    throw new Refusal(422, 'no-roles', message);
  }
  const planOn = (source: Database): Promise<Planned[]> =>
    new Planner(upload, new Catalog(source)).plan(documents);

  // Planning is the slow part, so it holds other writers up only if one of them came between.
  const seen = await publishesSoFar(database);
  let plan = await planOn(database);
  if (!dryRun && !isRefused(plan) && plan.some(({ addition }) => addition)) {
    await database.transaction().execute(async (transaction) => {
      await takeTurn(transaction);
      if ((await publishesSoFar(transaction)) !== seen + 1) plan = await planOn(transaction);
      if (isRefused(plan)) return;
      for (const planned of plan) await store(transaction, planned, now);
    });
  }
  return {
    published: !dryRun && !isRefused(plan),
    roles: plan.map(({ outcome }) => outcome),
    secrets: secretsIn(upload, documents),
  };
}

import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';

function required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}

export async function up(database: Kysely<unknown>): Promise<void> {
  const { schema } = database;
  await sql`insert into counters (name, value) values ('publishes', 0)`.execute(database);

  await schema
    .createTable('role_versions')
    .addColumn('name', 'text', required)
    .addColumn('version', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('syntax', 'text', required)
    .addColumn('pins', 'text', required)
    .addColumn('previous', 'text')
    .addColumn('widenings', 'integer', required)
    .addColumn('published_at', 'text', required)
    .addColumn('text', 'text', required)
    .addPrimaryKeyConstraint('role_versions_key', ['name', 'version'])
    .execute();

  await schema
    .createTable('role_ties')
    .addColumn('name', 'text', required)
    .addColumn('version', 'text', required)
    .addColumn('type', 'text', required)
    .addColumn('target', 'text', required)
    .addColumn('target_version', 'text')
    .addPrimaryKeyConstraint('role_ties_key', ['target', 'name', 'version', 'type'])
    .execute();

  await schema
    .createTable('roles')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('version', 'text', required)
    .addColumn('alias', 'text')
    .addColumn('words', 'text', required)
    .addColumn('labels', 'text', required)
    .addColumn('capabilities', 'text', required)
    .addColumn('limits', 'text', required)
    .addColumn('card', 'text', required)
    .execute();
  await schema.createIndex('roles_alias').on('roles').column('alias').execute();
}

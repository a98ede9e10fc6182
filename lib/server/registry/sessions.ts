import { withDatabase } from '../database/connect';
import { digestOf } from '../secrets';
import { readSettings } from '../settings';
import { SESSION_SECONDS, standingOf, type Credentials, type Standing } from './access';

async function hasEnded(cookie: string): Promise<boolean> {
  const row = await withDatabase((database) =>
    database
      .selectFrom('ended_sessions')
      .select('digest')
      .where('digest', '=', digestOf(cookie))
      .executeTakeFirst(),
  );
  return row !== undefined;
}

/** As `standingOf`, but a cookie counts only until its owner signs out. */
export async function currentStanding({ bearer, cookie }: Credentials): Promise<Standing> {
  const settings = readSettings();
  const [withCookie, without] = [
    standingOf(settings, { bearer, cookie }),
    standingOf(settings, { bearer }),
  ];
  if (cookie === undefined || withCookie.access === without.access) return without;
  // Without its database the registry gives nothing, and the visitor is told that instead.
  return (await hasEnded(cookie).catch(() => false)) ? without : withCookie;
}

export async function endSession(cookie: string | undefined): Promise<void> {
  const settings = readSettings();
  const isValid =
    settings.token !== undefined && standingOf(settings, { cookie }).access === 'publish';
  if (cookie === undefined || !isValid) return;
  const timeIn = (seconds: number): string => new Date(Date.now() + seconds * 1000).toISOString();
  await withDatabase(async (database) => {
    await database.deleteFrom('ended_sessions').where('expires_at', '<', timeIn(0)).execute();
    await database
      .insertInto('ended_sessions')
      .values({ digest: digestOf(cookie), expires_at: timeIn(SESSION_SECONDS) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

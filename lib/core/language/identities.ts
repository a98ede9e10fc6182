import { buildRoster, type Roster } from '../identity/roster';
import type { RoleDocument } from './role-document';

/** A workspace's roster, and the roles that are the bases of its identities. */
export class Identities {
  readonly roster: Roster;
  readonly rosterDocuments: RoleDocument[];
  /** Differs between two states whenever a role could be judged differently. */
  readonly signature: string;
  private readonly bases = new Map<string, Pick<RoleDocument, 'id' | 'name'>[]>();

  constructor(documents: readonly RoleDocument[]) {
    this.rosterDocuments = documents.filter(({ kind }) => kind?.holdsRoster);
    const values = this.rosterDocuments.map(({ parsed }) => parsed.value ?? parsed.salvage ?? null);
    this.roster = buildRoster(values);
    for (const { id, name, identity } of documents) {
      if (identity !== undefined)
        this.bases.set(identity, [...this.basesOf(identity), { id, name }]);
    }
    this.signature = JSON.stringify([values, [...this.bases]]);
  }

  /** More than one is an error. */
  basesOf(identity: string | undefined): Pick<RoleDocument, 'id' | 'name'>[] {
    return this.bases.get(identity ?? '') ?? [];
  }
}

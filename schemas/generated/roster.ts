// Written by `npm run generate`.

export interface Roster {
  apiVersion: "rolesmith/v1";
  kind: "Roster";
  metadata: {
    name: string;
    description?: string;
  };
  spec: {
    mode?: "extend" | "replace";
    identities?: {
      name: string;
      tier?: "T0" | "T1" | "T2";
      canonical_in?: "directive_10" | "working_vocabulary" | "tier_overlay_only" | "extension";
      description?: string;
    }[];
    traits?: {
      name: string;
      ports: {
        [k: string]: string;
      };
    }[];
    collision_resolution?: {
      [k: string]: string;
    };
  };
  $schema?: string;
}

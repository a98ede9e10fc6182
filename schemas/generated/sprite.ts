// Written by `npm run generate`.

export interface Sprite {
  name: string;
  id: string;
  version: string;
  role?: "architect" | "reviewer" | "documenter" | "operator" | "test-architect" | "planner";
  system_prompt: string;
  protected?: boolean;
  gate_authority?: boolean;
  /**
   * @minItems 1
   */
  capabilities: [
    {
      name: string;
      description: string;
      parameters?: {
        [k: string]: unknown;
      };
    },
    ...{
      name: string;
      description: string;
      parameters?: {
        [k: string]: unknown;
      };
    }[]
  ];
  chains?: string[];
  tests?: {
    [k: string]: unknown;
  }[];
  metadata: {
    author: string;
    created: string;
    updated: string;
    tags: string[];
  };
  fingerprint: {
    type: "blake3" | "sha256";
    hash: string;
  };
  $schema?: string;
}

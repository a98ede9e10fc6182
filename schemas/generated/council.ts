// Written by `npm run generate`.

export interface Council {
  name: string;
  id: string;
  domain: string;
  /**
   * @maxItems 1
   */
  gate_agents: [] | [string];
  /**
   * @minItems 1
   */
  sprites: [
    {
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
    },
    ...{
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
    }[]
  ];
  chains: {
    name: string;
    id: string;
    timeout: string;
    /**
     * @minItems 1
     */
    steps: [
      {
        order: number;
        sprite_id: string;
        action: string;
        input_map?: {
          [k: string]: unknown;
        };
        output_map?: {
          [k: string]: unknown;
        };
      },
      ...{
        order: number;
        sprite_id: string;
        action: string;
        input_map?: {
          [k: string]: unknown;
        };
        output_map?: {
          [k: string]: unknown;
        };
      }[]
    ];
    gates: {
      position: "before" | "after" | "on_error";
      sprite_id: string;
      condition?: string;
      veto_message?: string;
    }[];
    $schema?: string;
  }[];
  rules: {
    id: string;
    name: string;
    condition: string;
    action: "allow" | "deny" | "escalate";
    hook?: string;
  }[];
  $schema?: string;
}

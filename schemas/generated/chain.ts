// Written by `npm run generate`.

export interface Chain {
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
}

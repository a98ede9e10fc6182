// Written by `npm run generate`.

export interface Configuration {
  $schema?: string;
  include?: string[];
  exclude?: string[];
  shareUrl?: string;
  rules?: {
    [k: string]: "off" | "info" | "warning" | "error";
  };
  models?: {
    [k: string]: {
      [k: string]: string;
    };
  };
  expect?: {
    agents?: string | [string, ...string[]];
    client?: string;
    task?: string;
    agent?: string;
    never?: string | [string, ...string[]];
    never_unasked?: string | [string, ...string[]];
    can?: string | [string, ...string[]];
  }[];
}

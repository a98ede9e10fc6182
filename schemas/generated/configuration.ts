// Written by `npm run generate`.

export interface Configuration {
  $schema?: string;
  include?: string[];
  exclude?: string[];
  rules?: {
    [k: string]: "off" | "info" | "warning" | "error";
  };
}

// Written by `npm run generate`.

export interface Configuration {
  $schema?: string;
  include?: string[];
  exclude?: string[];
}

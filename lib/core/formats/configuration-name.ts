export const CONFIGURATION_FILE = 'rolesmith.config.yaml';

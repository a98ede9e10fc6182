// Written by `npm run generate`.

export interface MplpRole {
  roleId: string;
  roleName: string;
  roleType: "basic" | "composite" | "specialized";
  version?: string;
  createdAt: string;
  capabilities: {
    capabilityId: string;
    name: string;
    category: "planning" | "execution" | "analysis" | "communication" | "coordination";
    description?: string;
  }[];
  toolBindings: {
    necessary: {
      toolId: string;
      toolName: string;
      mcpServer?: string;
      bindingType: "required" | "fallback";
    }[];
    recommended?: {
      toolId: string;
      toolName: string;
      mcpServer?: string;
      priority: number;
    }[];
    custom?: {
      toolId: string;
      toolName: string;
      mcpServer?: string;
      domain: string;
      configuration?: {
        [k: string]: unknown;
      };
    }[];
  };
  dependencies?: {
    roleId: string;
    dependencyType: "requires" | "collaborates" | "supervises" | "reports_to";
    description?: string;
  }[];
  metaGPTCompatibility?: {
    roleClass?: string;
    actions?: string[];
    watchedMessages?: string[];
  };
}

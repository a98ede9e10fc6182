// Written by `npm run generate`.

export interface OssaRole {
  apiVersion: string;
  kind: "Role";
  metadata: {
    name: string;
    version?: string;
    description?: string;
    labels?: {
      [k: string]: string;
    };
    annotations?: {
      [k: string]: string;
    };
  };
  spec: {
    extends?: {
      role: string;
      override?: boolean;
    }[];
    role?: string;
    instructions?: {
      preamble?: string;
      constraints?: string[];
    };
    tools?: {
      allowed?: string[];
      denied?: string[];
      skills?: string[];
    };
    hooks?: {
      on_activate?: string;
      on_deactivate?: string;
      pre_commit?: string;
      post_save?: string;
    };
    context?: {
      files?: {
        path: string;
        description?: string;
      }[];
      schemas?: string[];
      knowledge?: string[];
    };
    protocols?: {
      mcp?: {
        servers?: {
          name: string;
          transport: "stdio" | "sse";
          command?: string;
          args?: string[];
          url?: string;
          env?: {
            [k: string]: unknown;
          };
          headers?: {
            [k: string]: unknown;
          };
        }[];
      };
    };
    activation?: {
      file_patterns?: string[];
      command?: string;
      env?: {
        [k: string]: string;
      };
    };
  };
  extensions?: {
    mplp?: {
      roleId?: string;
      roleName?: string;
      roleType?: "basic" | "composite" | "specialized";
      version?: string;
      createdAt?: string;
      capabilities?: {
        capabilityId?: string;
        name?: string;
        category?: "planning" | "execution" | "analysis" | "communication" | "coordination";
        description?: string;
      }[];
      toolBindings?: {
        necessary?: {
          toolId?: string;
          toolName?: string;
          mcpServer?: string;
          bindingType?: "required" | "fallback";
        }[];
        recommended?: {
          toolId?: string;
          toolName?: string;
          mcpServer?: string;
          priority?: number;
        }[];
        custom?: {
          toolId?: string;
          toolName?: string;
          mcpServer?: string;
          domain?: string;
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
    };
    rolesmith?: {
      abstract?: boolean;
      ignore?: string[];
      type?: "agent" | "rule" | "always-rule";
      sections?: {
        from?: string;
        headings: string[];
        in?: "role" | "preamble";
        before?: string;
        blankLines?: number;
      }[];
    };
    identity?: {
      name?: string;
      iron_law?: string[];
      halt_criteria?: string[];
      sign_off_shape?: {
        [k: string]: unknown;
      };
      dispatch_packet_template?: {
        [k: string]: unknown;
      };
      traits?: string[];
      collision_resolution?: {
        [k: string]: string;
      };
    };
    "claude-code"?: {
      name?: {
        [k: string]: unknown;
      };
      model?: {
        [k: string]: unknown;
      };
      permissionMode?: {
        [k: string]: unknown;
      };
      color?: {
        [k: string]: unknown;
      };
      effort?: {
        [k: string]: unknown;
      };
      maxTurns?: {
        [k: string]: unknown;
      };
      memory?: {
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    codex?: {
      name?: {
        [k: string]: unknown;
      };
      model?: {
        [k: string]: unknown;
      };
      model_reasoning_effort?: {
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    copilot?: {
      name?: {
        [k: string]: unknown;
      };
      model?: {
        [k: string]: unknown;
      };
      handoffs?: {
        label?: {
          [k: string]: unknown;
        };
        agent?: {
          [k: string]: unknown;
        };
        prompt?: {
          [k: string]: unknown;
        };
        send?: {
          [k: string]: unknown;
        };
        [k: string]: unknown;
      }[];
      "argument-hint"?: {
        [k: string]: unknown;
      };
      "user-invocable"?: {
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    crewai?: {
      name?: {
        [k: string]: unknown;
      };
      role?: {
        [k: string]: unknown;
      };
      llm?: {
        [k: string]: unknown;
      };
      verbose?: {
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    cursor?: {
      name?: {
        [k: string]: unknown;
      };
      model?: {
        [k: string]: unknown;
      };
      is_background?: {
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    gemini?: {
      name?: {
        [k: string]: unknown;
      };
      model?: {
        [k: string]: unknown;
      };
      display_name?: {
        [k: string]: unknown;
      };
      temperature?: {
        [k: string]: unknown;
      };
      max_turns?: {
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    opencode?: {
      name?: {
        [k: string]: unknown;
      };
      mode?: {
        [k: string]: unknown;
      };
      model?: {
        [k: string]: unknown;
      };
      temperature?: {
        [k: string]: unknown;
      };
      color?: {
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    roo?: {
      name?: {
        [k: string]: unknown;
      };
      whenToUse?: {
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
}

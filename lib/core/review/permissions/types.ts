import type { Origin } from '../../resolve/merge';
import type { AbilityId } from '../../permissions/access';

/** Only an agent acts. An `unknown` role has errors, so it could be anything. */
export type Standing = 'agent' | 'unknown' | 'abstract' | 'guidance';

/**
 * `limited` is a tool in some of its forms only, as with `Bash(git *)`. `absent` is a tool that the
 * client lacks, and `inapplicable` is for what is no agent.
 */
export type CellState =
  | 'unrestricted'
  | 'allowed'
  | 'limited'
  | 'asks'
  | 'denied'
  | 'unlisted'
  | 'absent'
  | 'unknown'
  | 'inapplicable';

/** What has a say in a cell: an entry, an allow-list that leaves the tool out, or a client's own rule. */
export type Reason =
  | { effect: 'allows' | 'asks' | 'denies'; entry: string; origin?: Origin }
  | { effect: 'omits'; origin?: Origin }
  | { effect: 'note'; note: string; origin?: Origin };

export interface Cell {
  state: CellState;
  /** The narrower forms that are all the role may use, such as `Bash(git *)`. */
  only: string[];
  /** The forms that are denied, of a tool that it may otherwise use. */
  except: string[];
  /** The forms that need a yes where the rest does not, and the other way round. */
  asked: string[];
  approved: string[];
  reasons: Reason[];
}

/** How much of something a role has. `unknown` comes of errors, or of an agent from elsewhere. */
export type Grade = 'full' | 'limited' | 'unknown';

/** A shortest chain of delegation to a role that has something. */
export interface Via {
  grade: Grade;
  /** The names of the role that is delegated to, and of the one at the chain's end. */
  first: string;
  holder: string;
  steps: number;
}

export interface Column {
  /** What an entry for all of it says: `Bash`, or `mcp__github` for a server. */
  tool: string;
  label: string;
  /** `rest` is the one column that sums up every tool without its own. */
  group: 'common' | 'server' | 'other' | 'rest';
}

export type Question = { ability: AbilityId } | { tool: string };

export interface Answer {
  /** The role's own tools that make the answer yes. */
  through: string[];
  /** Each of them needs a yes. */
  asks?: boolean;
  via?: Via;
  /** Where nothing else gives it: the servers whose tools might. */
  servers?: string[];
  /** False where errors or servers leave the question open. */
  certain: boolean;
}

export interface Row {
  id: string;
  name: string;
  /** The client whose rules decide. */
  client?: string;
  /** It is the agent that the client starts as, which has no file. */
  isMain?: boolean;
  standing: Standing;
  /** Why it is unknown. */
  fault?: { message: string; origin: Origin };
  /** One for each column. */
  cells: Cell[];
  /** By column, where delegation gives the role more than it has. */
  vias: (Via | undefined)[];
  answer?: Answer;
  /** Its cells in the client that is compared with. Null if that has no such agent. */
  compared?: Cell[] | null;
}

export interface MatrixQuery {
  question?: Question;
  /** Left out, each agent is shown in the client that it is written for. */
  client?: string;
  /** Another client to compare with. */
  versus?: string;
  /** Whether what is reached by delegating counts. */
  delegated: boolean;
  allTools: boolean;
}

export interface Matrix {
  query: MatrixQuery;
  columns: Column[];
  /** With a question, only the roles whose answer is not no. */
  rows: Row[];
  /** Every tool and server that can be asked about, whether it has a column or not. */
  tools: Column[];
  /** Without the main agents. */
  agents: number;
  /** The clients that load an agent here, or have settings. */
  clients: string[];
}

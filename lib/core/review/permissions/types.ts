import type { Origin } from '../../resolve/merge';
import type { AbilityId, Access } from '../../tools/access';

/** Only an agent acts. An `unknown` role has errors, so it could be anything. */
export type Standing = 'agent' | 'unknown' | 'abstract' | 'guidance';

/** `inapplicable` is for what is no agent, and so has no access to speak of. */
export type CellState = Access | 'unknown' | 'inapplicable';

/** A line that has a say in a cell: an entry, or an allow-list that leaves the tool out. */
export type Reason =
  | { effect: 'allows' | 'denies'; entry: string; origin: Origin }
  | { effect: 'omits'; origin: Origin };

export interface Cell {
  state: CellState;
  /** The narrower forms that are all the role may use, such as `Bash(git *)`. */
  only: string[];
  /** The forms that are denied, of a tool that it may otherwise use. */
  except: string[];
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
  via?: Via;
  /** False where errors leave the question open. */
  certain: boolean;
}

export interface Row {
  id: string;
  name: string;
  /** The client whose own file it is. */
  client?: string;
  standing: Standing;
  /** Why it is unknown. */
  fault?: { message: string; origin: Origin };
  /** One for each column. */
  cells: Cell[];
  /** By column, where delegation gives the role more than it has. */
  vias: (Via | undefined)[];
  answer?: Answer;
}

export interface MatrixQuery {
  question?: Question;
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
  agents: number;
}

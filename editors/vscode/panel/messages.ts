// What the extension and the board's page say to each other.

export interface View {
  caption: string;
  /** Empty if there is no board to show. */
  svg: string;
  step: number;
  steps: number;
  editable: boolean;
}

export type Move = "first" | "back" | "forward" | "last";

export type Action = { kind: "ready" | "flip" | Move } | { kind: "toggle"; cell: string };

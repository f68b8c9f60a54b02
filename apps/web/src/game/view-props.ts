import type { View, ViewOn } from "@hangman/session";

export interface ViewProps<Screen extends View["screen"] = View["screen"]> {
  readonly view: ViewOn<Screen>;
}

export type BoardProps = ViewProps<"playing" | "won" | "lost">;

/** For a screen that is drawn only when the view has this part. */
export type PropsWith<Part extends keyof View> = ViewProps & {
  readonly [Name in Part]: NonNullable<View[Name]>;
};

import type { View } from "@hangman/session";

export interface ViewProps {
  readonly view: View;
}

/** For a screen that is drawn only when the view has this part. */
export type PropsWith<Part extends keyof View> = ViewProps & {
  readonly [Name in Part]: NonNullable<View[Name]>;
};

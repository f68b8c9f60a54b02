import type { Command, RoomView, View } from "@hangman/session";

export interface RoomProps {
  readonly view: View;
  readonly room: RoomView;
  readonly send: (command: Command) => void;
  /** The seat's, for the host's link. */
  readonly token: string;
  /** Opens the host's form for the next match. */
  readonly choose: () => void;
}

import type { Command, RoomView, Session, View } from "@hangman/session";

export interface RoomProps {
  readonly view: View;
  readonly room: RoomView;
  readonly session: Session;
  readonly send: (command: Command) => void;
  /** The seat's, for the host's link. */
  readonly token: string;
  /** Opens the host's form for the next match. */
  readonly choose: () => void;
}

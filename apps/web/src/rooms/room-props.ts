import type { Command, RoomView, View } from "@hangman/session";

export interface RoomProps {
  readonly view: View;
  readonly room: RoomView;
  readonly send: (command: Command) => void;
}

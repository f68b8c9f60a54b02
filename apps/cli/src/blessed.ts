// blessed's index loads every widget. These are the only parts in use, and become one library file.
export { default as Tput } from "blessed/lib/tput.js";
export { default as createBox } from "blessed/lib/widgets/box.js";
export { default as createScreen } from "blessed/lib/widgets/screen.js";

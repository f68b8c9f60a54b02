declare module "blessed/lib/widgets/screen.js" {
  const screen: typeof import("blessed").screen;
  export default screen;
}
declare module "blessed/lib/widgets/box.js" {
  const box: typeof import("blessed").box;
  export default box;
}
declare module "blessed/lib/tput.js" {
  const Tput: { prototype: { setup(): void } };
  export default Tput;
}
declare module "blessed/lib/unicode.js" {
  export function strWidth(text: string): number;
}

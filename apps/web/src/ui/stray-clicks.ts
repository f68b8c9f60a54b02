/**
 * When a click changes the screen, the second half of a double click would land on whatever has
 * taken the button's place, such as a letter or "Exit".
 */
export function ignoreStrayClicks(): void {
  let clicked: Node | undefined;
  function onClick(event: MouseEvent): void {
    if (event.detail > 1 && clicked?.isConnected === false) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      clicked = event.target as Node;
    }
  }
  addEventListener("click", onClick, { capture: true });
}

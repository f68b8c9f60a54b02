type Paint = (text: string) => string;

function attribute(on: number, off: number): Paint {
  return (text) => `\u001b[${on}m${text}\u001b[${off}m`;
}

/** The terminal's own palette, which suits its background. Nothing relies on colour alone. */
function colour(code: number): Paint {
  return process.env.NO_COLOR ? (text) => text : attribute(code, 39);
}

export const bold = attribute(1, 22);
export const inverse = attribute(7, 27);
export const bad = colour(31);
export const good = colour(32);
export const notice = colour(33);
export const accent = colour(36);

export const CURSOR = inverse(" ");

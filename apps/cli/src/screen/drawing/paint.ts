type Paint = (text: string) => string;

export const HAS_256_COLOURS =
  /256color|direct|kitty|alacritty|ghostty|foot|wezterm/.test(process.env.TERM ?? "") ||
  Boolean(process.env.COLORTERM || process.env.WT_SESSION);

function attribute(on: number | string, off: number): Paint {
  return (text) => `\u001b[${on}m${text}\u001b[${off}m`;
}

/**
 * A middle tone, which can be read on white and on black, as the usual yellow and cyan cannot.
 * Nothing relies on colour alone.
 */
function colour(of256: number, basic: number): Paint {
  if (process.env.NO_COLOR) return (text) => text;
  return attribute(HAS_256_COLOURS ? `38;5;${of256}` : basic, 39);
}

export const bold = attribute(1, 22);
export const inverse = attribute(7, 27);
export const bad = colour(196, 31);
export const good = colour(28, 32);
export const notice = colour(130, 35);
export const accent = colour(31, 39);

export const CURSOR = inverse(" ");

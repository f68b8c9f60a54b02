import { HAS_256_COLOURS } from "../drawing/paint.ts";

const csi = (code: string): string => `\x1b[${code}`;

/**
 * All that blessed asks of a terminal to draw a screen, under terminfo's names. It cannot parse
 * today's terminfo files, and today's terminals all know these codes of xterm.
 */
export const XTERM = {
  smcup: () => csi("?1049h"),
  rmcup: () => csi("?1049l"),
  keypad_xmit: () => `${csi("?1h")}\x1b=`,
  keypad_local: () => `${csi("?1l")}\x1b>`,
  civis: () => csi("?25l"),
  cnorm: () => csi("?12l") + csi("?25h"),
  sc: () => "\x1b7",
  rc: () => "\x1b8",
  clear: () => csi("H") + csi("2J"),
  csr: (top: number, bottom: number) => csi(`${top + 1};${bottom + 1}r`),
  cup: (row: number, column: number) => csi(`${row + 1};${column + 1}H`),
  cuf: (columns: number) => csi(`${columns}C`),
  // What blessed may use where a terminal has it. It is not offered the legacy set of line characters.
  strings: { parm_right_cursor: true },
  bools: {},
  numbers: {},
  unicode: true,
  colors: HAS_256_COLOURS ? 256 : 8,
};

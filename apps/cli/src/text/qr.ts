/** Light modules are drawn, as a terminal is mostly dark. Phones read the negative too. */
export async function qrLines(text: string): Promise<string[]> {
  return (await import("uqr")).renderUnicodeCompact(text, { border: 2 }).split("\n");
}

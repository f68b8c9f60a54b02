/** How many of a picture's strokes to draw. The last one comes with the last miss and not before. */
export function strokesShown(
  { misses, maxMisses }: { readonly misses: number; readonly maxMisses: number },
  strokes: number,
): number {
  if (misses >= maxMisses) return strokes;
  return Math.min(strokes - 1, Math.ceil((misses * strokes) / maxMisses));
}

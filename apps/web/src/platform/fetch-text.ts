/** Reads a text that the build has published with `textFolder`. */
export async function fetchText(folder: string, name: string): Promise<string> {
  const path = `${folder}/${name}.txt`;
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status} ${response.statusText}`);
  return response.text();
}

export const SECRET = "5".repeat(32);

const post = (url, body) => fetch(url, { method: "POST", body });

export const askForBox = ({ site }, secret = SECRET, hostKey = undefined) =>
  post(`${site}boxes`, JSON.stringify({ secret, hostKey }));

/** Gives its id. */
export const openBox = async (...asked) => (await (await askForBox(...asked)).json()).id;

/** Gives the status. */
export async function leave({ site }, id, code) {
  const response = await post(`${site}boxes/${id}`, code);
  await response.text();
  return response.status;
}

export async function collect({ site }, after = "", secret = SECRET) {
  const response = await post(`${site}boxes/collect`, JSON.stringify({ [secret]: after }));
  return (await response.json())[secret];
}

export const codes = (count, length = 200) =>
  Array.from({ length: count }, (_, pupil) => `HR${length}-${String(pupil).padStart(length, "A")}`);

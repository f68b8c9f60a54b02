/**
 * Asks the browser not to clear this site's data by itself, and says whether it has agreed.
 * Firefox puts the question to the player, so it is asked only once there is something to lose.
 */
export async function askToPersist(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    // Over plain HTTP there is nobody to ask.
    return false;
  }
}

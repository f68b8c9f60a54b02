/** This script plays one challenge, from a file of its own or in a learning platform. */
export const isActivity = import.meta.env.MODE === "activity";

/** This script is in an activity or in `hangman.html`, and has no site around it. */
export const isPacked = isActivity || import.meta.env.MODE === "file";

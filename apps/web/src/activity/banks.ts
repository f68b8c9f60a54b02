/** An activity has no banks, so advice on a lone word goes by the alphabet. */
export const loadBank = async (): Promise<string> => "";

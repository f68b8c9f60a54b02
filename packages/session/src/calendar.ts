const twoDigits = (number: number): string => String(number).padStart(2, "0");

/** The date on the player's own calendar, as YYYY-MM-DD. */
export function localDate(time: Date): string {
  return `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;
}

export function localDateTime(time: Date): string {
  return `${localDate(time)} ${twoDigits(time.getHours())}:${twoDigits(time.getMinutes())}`;
}

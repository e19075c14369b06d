// The plain terms in which the window sets a schedule, and their cron expressions.

export type Every = "weekday" | "day" | "week" | "month" | "hour" | "cron";

export interface Timing {
  every: Every;
  /** As a time field has it: 08:00. */
  time: string;
  weekday: string;
  day: string;
  cron: string;
}

export function timingOf(cron = "0 8 * * 1-5"): Timing {
  const usual: Timing = { every: "cron", time: "08:00", weekday: "1", day: "1", cron };
  const [, minute = "", hour = "", day = "", weekday = ""] =
    /^(\d+) (\d+) (\*|\d+) \* (\*|1-5|[0-6])$/.exec(cron) ?? [];
  const time = `${hour.padStart(2, "0")}:${minute.padStart(2, "0")}`;
  if (cron === "0 * * * *") return { ...usual, every: "hour" };
  if (day === "*" && weekday.length !== 1) return { ...usual, time, every: "weekday" };
  if (day === "*")
    return weekday === "*" ? { ...usual, time, every: "day" } : { ...usual, time, weekday, every: "week" };
  return weekday === "*" && Number(day) <= LAST_DAY ? { ...usual, time, day, every: "month" } : usual;
}

/** Every month has this day. */
export const LAST_DAY = 28;

export function cronOf({ every, time, weekday, day, cron }: Timing): string {
  if (every === "cron") return cron;
  if (every === "hour") return "0 * * * *";
  if (!time) throw new Error("Give the time of day.");
  const [hour, minute] = time.split(":").map(Number);
  const days = { weekday: "* * 1-5", day: "* * *", week: `* * ${weekday}`, month: `${day} * *` }[every];
  return `${minute} ${hour} ${days}`;
}

export const dayAndTime = (time: string) =>
  new Date(time).toLocaleString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

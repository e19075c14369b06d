import {
  AppWindow,
  Bot,
  Cable,
  CalendarClock,
  HeartPulse,
  History as HistoryIcon,
  KeyRound,
  ListChecks,
  type LucideIcon,
  ScrollText,
  Settings,
  ShieldCheck,
  Zap,
} from "lucide-preact";
import type { ComponentType } from "preact";
import type { State } from "../../../extension/wire";
import { Activity } from "./Activity";
import { Browsers } from "./Browsers";
import { General } from "./General";
import { Health } from "./Health";
import { History } from "./History";
import { Logins } from "./Logins";
import { Pairing } from "./Pairing";
import type { ViewProps } from "./props";
import { Rules } from "./Rules";
import { Schedules } from "./Schedules";
import { Sessions } from "./Sessions";
import { Setup } from "./Setup";
import { Shortcuts } from "./Shortcuts";

interface View {
  /** Also the value for `pillion-settings --view`. */
  id: string;
  title: string;
  icon: LucideIcon;
  View: ComponentType<ViewProps>;
  /** A number to show beside the title. */
  count?(state: State): number;
}

/** The sidebar, in order. A new view is one file and one row here. */
export const views: View[] = [
  { id: "setup", title: "Get started", icon: ListChecks, View: Setup },
  { id: "sessions", title: "Sessions", icon: Bot, View: Sessions, count: (state) => state.sessions.length },
  { id: "history", title: "History", icon: HistoryIcon, View: History },
  { id: "shortcuts", title: "Shortcuts", icon: Zap, View: Shortcuts },
  { id: "schedules", title: "Schedules", icon: CalendarClock, View: Schedules },
  { id: "logins", title: "Logins", icon: KeyRound, View: Logins },
  { id: "browsers", title: "Browsers", icon: AppWindow, View: Browsers },
  { id: "rules", title: "Rules", icon: ShieldCheck, View: Rules },
  { id: "activity", title: "Activity", icon: ScrollText, View: Activity },
  { id: "pairing", title: "Pairing", icon: Cable, View: Pairing },
  { id: "health", title: "Health", icon: HeartPulse, View: Health },
  { id: "general", title: "General", icon: Settings, View: General },
];

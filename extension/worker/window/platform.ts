// What differs between systems in how Pillion's window stays out of the way.

export interface WindowRules {
  /** How it is made. */
  shape: { state: "minimized" } | { width: number; height: number };
  /** How it gives the focus up. */
  retreat: { state: "minimized" } | { focused: false };
  drawsMinimized: boolean;
}

/** By the browser's name for its system. */
export function windowRules(platform: string): WindowRules {
  const minimized = { state: "minimized" } as const;
  // On Linux an unfocused window can still stack above the person's; elsewhere one made minimized has no viewport.
  const shape = platform === "Linux" ? minimized : { width: 1280, height: 900 };
  const drawsMinimized = platform !== "macOS";
  return { shape, retreat: drawsMinimized ? minimized : { focused: false }, drawsMinimized };
}

interface AgentData {
  brands: { brand: string }[];
  platform: string;
}

export const agent = (): AgentData | undefined => (navigator as { userAgentData?: AgentData }).userAgentData;

/** A browser that was given another user agent names no platform, but still has the older word for it. */
export function platform(): string {
  const older = { Lin: "Linux", Mac: "macOS", Win: "Windows" }[navigator.platform.slice(0, 3)];
  return agent()?.platform || older || "";
}

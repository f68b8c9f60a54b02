import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { currentRoute } from "./navigation.ts";
import { currentSession } from "./platform/session.ts";
import { loadPage, MACHINE_ROUTES } from "./routes.ts";
import { ProblemPage } from "./ui/page.tsx";

/** Puts any open round away, which keeps it resumable, and then follows the address. */
async function openPage(key: number): Promise<VNode> {
  const { name, argument } = currentRoute();
  const session = currentSession();
  const step = MACHINE_ROUTES.get(name);
  await Promise.all([session.go("menu.opened"), step && session.go(step)]);
  try {
    const Page = await loadPage(name);
    return <Page key={key} argument={argument} />;
  } catch {
    const problem = "This page could not be loaded. Check your connection and reload.";
    return <ProblemPage key={key} title="Not loaded" problem={problem} />;
  }
}

export function App(): VNode | null {
  const [page, setPage] = useState<VNode | null>(null);
  const [crash, clearCrash] = useErrorBoundary();

  useEffect(() => {
    let visits = 0;
    async function follow(): Promise<void> {
      const visit = ++visits;
      const next = await openPage(visit);
      if (visit !== visits) return;
      clearCrash();
      setPage(next);
    }
    addEventListener("popstate", follow);
    void follow();
    return () => removeEventListener("popstate", follow);
  }, []);

  return crash ? <ProblemPage title="Something went wrong" problem={String(crash)} /> : page;
}

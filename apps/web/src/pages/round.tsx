import { type Deal, Dealer, type Session } from "@hangman/session";
import type { VNode } from "preact";
import { dealOptions } from "../game/deal-options.ts";
import { Play } from "../game/play.tsx";
import { replace } from "../navigation.ts";
import { currentSettings } from "../platform/settings.ts";
import type { PageProps } from "../routes.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";

async function deal(session: Session): Promise<Deal> {
  return new Dealer(session, await dealOptions(currentSettings())).deal();
}

/** `#round` deals by the settings, and `#round=ID` opens a saved round. */
export function RoundPage({ argument }: PageProps): VNode {
  const remedy = argument ? (
    <Button onClick={() => replace("round")}>Start a new round</Button>
  ) : (
    <Link to="settings" class="button">
      Change the settings
    </Link>
  );
  return <Play savedId={argument || undefined} deal={deal} remedy={remedy} />;
}

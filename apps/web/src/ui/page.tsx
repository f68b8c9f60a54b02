import { say } from "@hangman/messages";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hasMenu } from "../embed/mode.ts";
import { MENU, previousAddress } from "../navigation.ts";
import { type Loaded, useFocus, useTitle } from "./hooks.ts";
import { Icon } from "./icon.tsx";
import { Link } from "./link.tsx";
import { Retry } from "./retry.tsx";
import { restoreScroll } from "./scroll.ts";

export interface PageProps {
  /** What follows `=` in the address. */
  readonly argument: string;
}

interface HeadingProps {
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** Names the screen, and takes the focus so that a screen reader starts from it. */
export function Heading({ title, children }: HeadingProps): VNode {
  const ref = useFocus<HTMLHeadingElement>(title);
  useTitle(title);
  useLayoutEffect(restoreScroll, []);
  return (
    <h1 ref={ref} tabIndex={-1}>
      {children ?? title}
    </h1>
  );
}

interface BarProps extends HeadingProps {
  readonly back?: string;
}

export function Bar({ title, back = previousAddress() ?? MENU, children }: BarProps): VNode {
  return (
    <header class="bar">
      {back !== MENU || hasMenu ? (
        <Link to={back} class="button quiet">
          <Icon name="back" />
          {back === MENU ? say("nav-menu") : say("nav-back")}
        </Link>
      ) : (
        <span />
      )}
      <Heading title={title} />
      {children}
    </header>
  );
}

export function Page({ title, back, children }: BarProps): VNode {
  return (
    <main class="page">
      <Bar title={title} back={back} />
      {children}
    </main>
  );
}

export function Problem({ children }: { readonly children?: string | null }): VNode | null {
  if (!children) return null;
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}

/** What stands in for a value that has not come. */
export function Pending({ problem }: Loaded<unknown>): VNode {
  if (!problem) return <p class="waiting">{say("page-loading")}</p>;
  return (
    <>
      <Problem>{problem}</Problem>
      <Retry />
    </>
  );
}

export function LoadingPage({ title }: HeadingProps): VNode {
  return (
    <Page title={title}>
      <Pending />
    </Page>
  );
}

interface ProblemPageProps extends HeadingProps {
  readonly problem: string;
}

export function ProblemPage({ title, problem, children }: ProblemPageProps): VNode {
  return (
    <main class="page">
      <Bar title={title} back={MENU} />
      <section class="card centred">
        <p role="alert">{problem}</p>
        <div class="row">
          {children}
          <Link to={MENU} class="button primary">
            {say("nav-to-menu")}
          </Link>
        </div>
      </section>
    </main>
  );
}

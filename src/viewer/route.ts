import { useLayoutEffect, useState } from "preact/hooks";
import type { FilterGroup } from "../report/html/page-data.ts";

/** All that the viewer shows follows from this, and this from the address. So a link can be shared, and Back works. */
export type Route = {
  readonly [Key in FilterGroup | "view" | "search" | "task" | "trial" | "against" | "step"]?: string | undefined;
};

/** `replace` keeps a small move, such as one more letter of a search, out of the browser's history. */
export type Go = (route: Route, options?: { readonly replace?: boolean }) => void;

export function hrefOf(route: Route): string {
  const given = Object.entries(route).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return `#${new URLSearchParams(given).toString()}`;
}

/** The same list, with another trial open, or none. */
export function opening(route: Route, task?: string, trial?: number, against?: number): Route {
  return { ...route, view: "trials", task, trial: trial?.toString(), against: against?.toString(), step: undefined };
}

const currentRoute = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function useRoute(): [Route, Go] {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const follow = () => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const go: Go = (next, { replace } = {}) => {
    if (replace) location.replace(hrefOf(next));
    else location.assign(hrefOf(next));
    setRoute(next);
  };
  return [route, go];
}

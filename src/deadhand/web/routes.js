/** The pages of the app. Each is a module that exports `mount(root, visit)` and is fetched when first visited. */

import { IS_SITE } from "./address.js";

/** Only a server has a club. @type {import("./router.js").Route[]} */
const CLUB = [
  { path: "/events", load: () => import("./club/events/list.js") },
  { path: "/events/new", load: () => import("./club/events/new.js") },
  { path: "/e/:event", load: () => import("./club/events/page.js") },
  { path: "/e/:event/screen", load: () => import("./club/events/screen.js") },
  { path: "/club/find/:game?", load: () => import("./club/find.js") },
  { path: "/club/players/:member/:game?", load: () => import("./club/player.js") },
  { path: "/club/:game?", load: () => import("./club/leaders.js") },
];

/** @type {import("./router.js").Route[]} */
export const ROUTES = [
  { path: "/", load: () => import("./pages/home.js") },
  { path: "/new/:game?", load: () => import("./pages/new-game.js"), nav: { label: "web.nav.play", icon: "play" } },
  {
    path: "/learn/:game?/:lesson?",
    load: () => import("./learn/index.js"),
    nav: { label: "web.nav.learn", icon: "learn" },
  },
  { path: "/puzzles", load: () => import("./coach/puzzles.js"), nav: { label: "web.nav.puzzles", icon: "puzzle" } },
  {
    path: "/referee/:game?/:tool?",
    load: () => import("./coach/referee.js"),
    nav: { label: "web.nav.referee", icon: "scales" },
  },
  { path: "/rules/:game?", load: () => import("./pages/rules.js"), nav: { label: "web.nav.rules", icon: "book" } },
  { path: "/games", load: () => import("./pages/games.js"), nav: { label: "web.nav.games", icon: "cards" } },
  { path: "/analysis/:game?", load: () => import("./coach/analysis.js") },
  { path: "/enter/:id?/:part?", load: () => import("./pages/entry.js") },
  { path: "/me", load: () => import("./pages/device.js") },
  { path: "/puzzles/:id", load: () => import("./coach/puzzle.js") },
  { path: "/mistakes", load: () => import("./coach/mistakes/overview.js") },
  { path: "/mistakes/:id", load: () => import("./coach/mistakes/solve.js") },
  { path: "/review/:room?", load: () => import("./coach/review.js") },
  { path: "/r/:room", load: () => import("./pages/room.js") },
  { path: "/r/:room/replay", load: () => import("./pages/replay.js") },
  ...(IS_SITE ? [] : CLUB),
];

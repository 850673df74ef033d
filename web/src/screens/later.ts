/**
 * The screens that no game needs, which are fetched together when the first is shown. With an
 * `import()` for each, the bundler would cut the rest of the client into dozens of small files.
 */
export { default as Review } from "../features/review/Review";
export { default as ReviewPage } from "../features/review/ReviewPage";
export { default as TestRules } from "../features/trial/TestRules";
export { default as WatchPage } from "../features/trial/WatchPage";
export { default as PositionPage } from "./editor/PositionPage";
export { default as PuzzlePage } from "./puzzles/PuzzlePage";
export { default as PuzzlesPage } from "./puzzles/PuzzlesPage";
export { default as Solving } from "./puzzles/Solving";
export { RealBoard } from "./real-board/RealBoard";
export { FileReplay, TableReplay } from "./replay/ReplayPage";

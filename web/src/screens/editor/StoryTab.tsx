import { Button, IconButton } from "../../ui/Button";
import { Stepper } from "../../ui/Stepper";
import { type Editing, selected, useEditing } from "./editing";
import { type Choices, Field, List, Select, seatChoices, territoryChoices } from "./fields";
import { edit } from "./work";

type Part = "seat" | "places" | "continent" | "builds";

/** Each goal's first word in the notation, and what follows it. */
const kinds: [kind: string, label: string, parts: Part[]][] = [
  ["win", "Win the game", []],
  ["out", "Put a player out", ["seat"]],
  ["take", "Take territories", ["places"]],
  ["take-continent", "Take a continent", ["continent"]],
  ["deny", "Cut a player’s builds", ["seat", "builds"]],
  ["card", "Earn a card", []],
  ["survive", "Survive", []],
  ["hold", "Hold territories", ["places"]],
  ["hold-continent", "Hold a continent", ["continent"]],
  ["builds", "Get so many builds", ["builds"]],
];

const partsOf = (kind: string) => kinds.find(([each]) => each === kind)?.[2] ?? [];

function newGoal(kind: string, { draft, map: { board } }: Editing): string {
  const place = board.territories.find(({ id }) => id === selected.peek()?.id) ?? board.territories[0];
  const first = {
    seat: draft.players.find((seat) => seat !== draft.turn),
    places: place?.id,
    continent: place?.continent,
    builds: "5",
  };
  return [kind, ...partsOf(kind).map((part) => first[part])].join(" ");
}

function Goal({ goal, onChange }: { goal: string; onChange: (goal?: string) => void }) {
  const editing = useEditing();
  const { draft, map } = editing;
  const [kind = "", ...words] = goal.split(" ");
  const setWords = (next: string[]) => onChange([kind, ...next].join(" "));
  function control(part: Part, i: number) {
    const [value, set] = [words[i] ?? "", (word: string) => setWords(words.with(i, word))];
    const continents: Choices = map.board.continents.map(({ id, name }) => [id, name]);
    switch (part) {
      case "seat":
        return <Select<string> label="Player" choices={seatChoices(draft.players)} value={value} onChange={set} />;
      case "continent":
        return <Select label="Continent" choices={continents} value={value} onChange={set} />;
      case "builds":
        return (
          <Field name={kind === "deny" ? "Builds, at most" : "Builds, at least"}>
            <Stepper label="Builds" value={Number(value)} max={999} onChange={(n) => set(String(n))} />
          </Field>
        );
      case "places":
        return (
          <List
            label="Add a territory"
            prompt="Add a territory"
            choices={territoryChoices(map.board)}
            chosen={words}
            onAdd={(id) => setWords([...new Set([...words, id])])}
            onRemove={(at) => (words.length > 1 ? setWords(words.toSpliced(at, 1)) : onChange())}
          />
        );
    }
  }
  return (
    <div class="editor-goal">
      <div class="editor-field">
        <Select
          label="Goal"
          choices={kinds.map(([each, label]) => [each, label])}
          value={kind}
          onChange={(chosen) => onChange(newGoal(chosen, editing))}
        />
        <IconButton icon="close" label="Remove this goal" onClick={() => onChange()} />
      </div>
      {partsOf(kind).map(control)}
    </div>
  );
}

/** The title, the briefing and the goals. */
export function StoryTab() {
  const { draft, report } = useEditing();
  const { limits, scenario } = report;
  const { goals = [], turns, odds } = draft;
  const change = (i: number, goal?: string) => edit({ goals: goal ? goals.with(i, goal) : goals.toSpliced(i, 1) });
  return (
    <>
      <div class="editor-group">
        <label>
          Title
          <input
            dir="auto"
            maxLength={limits.title}
            value={draft.title ?? ""}
            onInput={({ currentTarget }) => edit({ title: currentTarget.value }, "title")}
          />
        </label>
        <label>
          Briefing
          <textarea
            dir="auto"
            rows={4}
            maxLength={limits.briefing}
            value={draft.briefing ?? ""}
            onInput={({ currentTarget }) => edit({ briefing: currentTarget.value }, "briefing")}
          />
        </label>
      </div>
      <section class="editor-group">
        <h2>Goals</h2>
        {goals.length === 0 && <p class="muted">With no goal, the position is played on against bots.</p>}
        {goals.map((goal, i) => (
          <Goal key={i} goal={goal} onChange={(next) => change(i, next)} />
        ))}
        {goals.length < limits.goals && (
          <Button small icon="plus" onClick={() => edit({ goals: [...goals, "win"] })}>
            Add a goal
          </Button>
        )}
        {goals.length > 0 && (
          <>
            <Field name="Turns allowed">
              <Stepper
                label="Turns allowed"
                value={turns || 1}
                min={1}
                max={limits.turns}
                onChange={(turns) => edit({ turns })}
              />
            </Field>
            <Field name="Least chance, in 100">
              <Stepper
                label="Least chance"
                value={odds || limits.odds}
                min={1}
                max={100}
                onChange={(odds) => edit({ odds })}
              />
            </Field>
            <p class="muted">{scenario?.dice}</p>
          </>
        )}
      </section>
    </>
  );
}

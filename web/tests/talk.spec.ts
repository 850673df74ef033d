import type { Locator } from "@playwright/test";
import { expect } from "./support/fixtures";
import { openLobby, say, takeSeat, test } from "./support/party";
import type { Table } from "./support/table";

const messages = ({ page }: Table) => page.getByRole("log", { name: "Messages" });
const field = ({ page }: Table) => page.getByRole("textbox", { name: "Message" });
const recipient = ({ page }: Table) => page.getByRole("combobox", { name: "To", exact: true }).locator(":checked");

/** Starts a game of Host, a guest and a bot, with Host to move and his chat open. */
async function begin(host: Table, visit: (link: string) => Promise<Table>, name = "Guest"): Promise<Table> {
  const seats = [
    { seat: "red", kind: "person", name: "Host" },
    { seat: "blue", kind: "open" },
    { seat: "green", kind: "bot", bot: "recruit" },
  ] as const;
  const guest = await takeSeat(
    await visit(await openLobby(host, { rules: "classic", keepOrder: true, seats: [...seats] })),
    name,
  );
  await host.press("Start the game");
  await host.press("Chat and pacts");
  return guest;
}

test("what is private stays private, and looks it", async ({ table: host, page, visit }) => {
  const guest = await begin(host, visit);

  await test.step("the box opens ready to answer a private line", async () => {
    await say(host, "Truce?", "Guest");
    await guest.press("Chat and pacts: 1 new");
    await expect(recipient(guest)).toHaveText("Host");
  });

  await test.step("the recipient and the text outlast the tab and the panel", async () => {
    await field(host).fill("Half a th");
    await host.choose("Pacts");
    await host.press("Close");
    await host.press("Chat and pacts");
    await expect(recipient(host)).toHaveText("Guest");
    await expect(field(host)).toHaveValue("Half a th");
  });

  await test.step("a secret pact is marked", async () => {
    await host.choose("Pacts");
    await host.press("Propose a pact");
    await page.getByRole("switch", { name: "Secret" }).click();
    await host.press("Send the proposal");
    await expect(messages(guest).locator(".talk-pact small")).toHaveText("secret");
    await host.choose("Chat");
  });

  await test.step("a recipient who resigns is still named", async () => {
    await guest.press("Menu");
    await guest.press("Resign");
    await guest.page.getByRole("dialog", { name: "Resign?" }).getByRole("button", { name: "Resign" }).click();
    await expect(recipient(host)).toHaveText("Guest (resigned)");
  });
});

/** Where the first of each piece of a line's text is drawn, from the left. */
const drawnAt = (line: Locator, pieces: string[]) =>
  line.evaluate((element, pieces) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const nodes: Node[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return pieces.map((piece) => {
      const node = nodes.find(({ textContent }) => textContent?.includes(piece)) ?? element;
      const [range, start] = [new Range(), node.textContent?.indexOf(piece) ?? 0];
      range.setStart(node, start);
      range.setEnd(node, start + piece.length);
      return range.getBoundingClientRect().x;
    });
  }, pieces);

test("a line is new until it is read, is sent once over a broken connection, and reads in its own direction", async ({
  table: host,
  page,
  visit,
  relay,
}) => {
  const guest = await begin(host, visit, "דן");
  await host.press("Close");
  await host.play(`place ${host.legal?.place?.territories[0]} ${host.legal?.place?.max}`);
  await guest.press("Chat and pacts");
  await field(guest).fill("שלום.");
  relay.deafen();
  await field(guest).press("Enter");
  await host.press("Chat and pacts: 1 new");
  relay.cut();
  await expect(guest.page.getByText("The server cannot be reached")).toBeVisible();
  relay.mend();
  await expect(guest.page.getByText("The server cannot be reached")).toBeHidden();
  await expect(field(guest)).toBeEmpty();

  const places = await drawnAt(messages(host).locator(".talk-line").last(), ["דן", ":", ".", "שלום"]);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  await page.reload();
  await expect(host.button("Chat and pacts")).toBeVisible();
});

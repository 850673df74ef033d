// Code generated from internal/protocol/wire, internal/maps/atlas and internal/protocol/api by `make wire`. DO NOT EDIT.

/** Seat is a colour at the table. */
export type Seat =
  | "red"
  | "blue"
  | "green"
  | "yellow"
  | "purple"
  | "orange"
  | "neutral";

/** Symbol is what a card shows. */
export type CardSymbol =
  | "infantry"
  | "cavalry"
  | "artillery";

/** Board is the map, which never changes during a game. */
export interface Board {
  /** ID names a built-in map, or is whatever its file calls it. */
  id: string;
  territories: BoardTerritory[];
  continents: BoardContinent[];
  oceans: BoardOcean[];
  /** Missions are the map's own, such as "europe+australia+any" (G4). */
  missions?: string[];
}

/** BoardTerritory is a territory and its card. Land, Sea and Lanes are where its armies can go: a one-way border is listed on one side only (M3). */
export interface BoardTerritory {
  id: string;
  name: string;
  continent: string;
  symbol: CardSymbol;
  land: string[];
  sea: string[];
  /** Lanes are the sea lanes that exist only with the lanes option (T1). */
  lanes?: string[];
  /** Defends lists the other territories that weapons here can defend, if one side owns both (T7). */
  defends?: string[];
}

/** BoardContinent is a continent and what it pays (B5). */
export interface BoardContinent {
  id: string;
  name: string;
  bonus: number;
  territories: string[];
}

/** BoardOcean is an ocean and the territories that its submarines reach (T21). */
export interface BoardOcean {
  id: string;
  name: string;
  coasts: string[];
}

/** Rules is a rule set with the value of every option that applies to it. */
export interface Rules {
  set: string;
  options: Record<string, string>;
  /** Craters and Weapons say which variants are in the game. */
  craters: boolean;
  weapons: boolean;
  /** Teams lists the seats of each team (S1). */
  teams?: Seat[][];
}

/** EventKind says what happened, and which fields of an Event are set. */
export type EventKind =
  /** Seat gets territory To, dealt or claimed. */
  | "claim"
  /** Seat offers From to Other in exchange for To. */
  | "offer"
  /** Seat offers no swap. */
  | "pass"
  /** Other accepts Seat's offer: From and To change hands. */
  | "swap"
  /** Other declines Seat's offer. */
  | "decline"
  /** Seat makes To a capital. */
  | "capital"
  /** Seat is dealt a mission or, at the end, shows that it was Mission. */
  | "mission"
  /** Seat rolls Dice for the lead. */
  | "initiative"
  /** Round begins, led by Seat. */
  | "round"
  /** Seat's turn begins. */
  | "turn"
  /** Seat gets Armies builds. */
  | "income"
  /** The wasteland To opens. */
  | "open"
  /** Seat loses Killed armies in the crater To. */
  | "toll"
  /** Seat trades Cards for Armies builds. */
  | "trade"
  /** Seat puts Armies on To. Other is whose they are, in set-up or if a teammate's. */
  | "place"
  /** Seat builds Weapons at To, a territory or an ocean; for Other, if that is a teammate's. */
  | "arm"
  /** Seat, in From, rolls Dice against the Defence of Other, in To. He loses Lost armies and kills Killed; or the roll is a Triple, and void. */
  | "roll"
  /** A wild is turned over and goes under the pile. */
  | "wild"
  /** Seat plays the card of To in place of his turn. */
  | "strike"
  /** To becomes a crater, by Seat's triple or card. Other loses Killed armies and Weapons. */
  | "crater"
  /** Seat takes To from Other with Armies out of From, destroying Weapons. */
  | "conquest"
  /** Seat moves Armies more from From into To. */
  | "occupy"
  /** Seat makes the game's first launch, and may double this turn's salvos. */
  | "first-strike"
  /** Seat fires Weapons from Sites at To, which is Other's; perhaps Doubled. */
  | "launch"
  /** Seat shoots down Weapons over To, from Sites. */
  | "intercept"
  /** Weapons of Seat's land on To and kill Killed of Other's armies. */
  | "impact"
  /** Other's To becomes a wasteland, sealed until Seat's next turn. */
  | "wasteland"
  /** Seat's doomsday begins. */
  | "doomsday"
  /** Seat moves Armies and Weapons from From to To; for Other, if that is a teammate's. */
  | "move"
  /** Seat reclaims the wasteland To. */
  | "reclaim"
  /** Seat draws a card. Only his hand shows which. */
  | "draw"
  /** Seat is out, in Other's turn. */
  | "out"
  /** Seat takes Other's cards. */
  | "loot"
  /** In fog: Seat has Armies and Weapons fewer in To, lost or gone out of sight. */
  | "thinned"
  /** In fog: Armies and Weapons of Seat's come to To. */
  | "arrival"
  /** In fog: Seat takes To from Other with Armies, destroying Weapons. */
  | "overrun"
  /** The game is over: Winners have won, Seat the first of them, or nobody has. */
  | "over"
  /** Something that is only told, such as a shuffle. */
  | "note";

/** Event is one thing that happened, as far as the viewer may know it. A number that is absent is 0. */
export interface GameEvent {
  kind: EventKind;
  /** Text is the event in a sentence. */
  text: string;
  /** Rule is the id of the rule concerned, such as "F1". */
  rule?: string;
  seat?: Seat;
  other?: Seat;
  from?: string;
  to?: string;
  round?: number;
  armies?: number;
  weapons?: number;
  killed?: number;
  lost?: number;
  dice?: number[];
  defence?: number[];
  triple?: boolean;
  doubled?: boolean;
  cards?: string[];
  sites?: Record<string, number>;
  mission?: string;
  winners?: Seat[];
}

/** Report is what one seat is told of a game: how it stands, and what has happened since the last report. */
export interface Report {
  view: View;
  hand: string[];
  /** Teammates are the cards of each teammate (S5). */
  teammates?: Partial<Record<Seat, string[]>>;
  mission?: Mission;
  events: GameEvent[];
  legal?: Legal;
}

/** Legal is every move open to the awaited seat, as sources, targets and ranges. A field is absent when there is no such move. */
export interface Legal {
  seat: Seat;
  step: Step;
  /** Claim lists the targets of "claim TERRITORY". */
  claim?: string[];
  /** Capital lists the targets of "capital TERRITORY". */
  capital?: string[];
  /** Offer is for "offer MINE THEIRS". "pass" is legal with it; at the answer step, "accept" and "decline" are. */
  offer?: Swaps;
  place?: Placing;
  /** Arm is the most weapons that "arm SITE N" may build at each site. */
  arm?: Record<string, number>;
  /** Trades lists the sets in hand, the best first. */
  trades?: Trade[];
  /** MustTrade says that nothing can be built before a trade (B7, B17). */
  mustTrade?: boolean;
  /** Nuke lists the cards that "nuke CARD" may play (F4). */
  nuke?: string[];
  attacks?: Front[];
  occupy?: Occupation;
  launch?: Launching;
  intercept?: Interception;
  moves?: Route[];
  /** End says that "end" is legal. */
  end?: boolean;
}

/** Swaps allows any of Mine to be offered for any of Theirs (T23). */
export interface Swaps {
  mine: string[];
  theirs: string[];
}

/** Placing allows "place TERRITORY N" for N from 1 to Max. */
export interface Placing {
  territories: string[];
  max: number;
}

/** Trade is a set, in the order in which to name its cards. */
export interface Trade {
  cards: string[];
  value: number;
  /** Bonus is where two extra armies would land (B9). */
  bonus?: string;
  best?: boolean;
}

/** Front allows "attack FROM TO DICE" with 1 to Dice dice, and "blitz FROM TO keep N" for N from MinKeep to MaxKeep. */
export interface Front {
  from: string;
  to: string[];
  dice: number;
  minKeep: number;
  maxKeep: number;
}

/** Occupation allows "occupy N" for N from Min, which have moved in, to Max. */
export interface Occupation {
  from: string;
  to: string;
  min: number;
  max: number;
}

/** Launching allows "launch TARGET from SITE N ...". */
export interface Launching {
  targets: string[];
  /** Sites is the weapons at each site. */
  sites: Record<string, number>;
  /** Reach lists the targets of each ocean in Sites. Sites on land reach all. */
  reach?: Record<string, string[]>;
  /** Doubled says that the salvo is doubled unless it says "undoubled" (T9). */
  doubled?: boolean;
}

/** Interception allows "intercept none" and "intercept SITE N ...", with up to Max weapons in all. */
export interface Interception {
  /** Sites is the weapons at each site in range. */
  sites: Record<string, number>;
  max: number;
  /** Saves is the fewest interceptors that leave an army alive: 0 if none is needed, and absent if Max is not enough. */
  saves?: number;
  /** Outcomes[n] is what happens with n interceptors, up to Max or 100. */
  outcomes: Impact[];
}

/** Impact is what a salvo does after a given interception. */
export interface Impact {
  /** Intercepted counts the interceptors spent, and Stopped the weapons that they destroy (H5). */
  intercepted: number;
  stopped?: number;
  /** Hidden says that fog hides the target, and so all that follows. */
  hidden?: boolean;
  killed: number;
  survivors: number;
  /** With no survivors it is either a wasteland or a conquest (T11). */
  wasteland?: boolean;
  conquest?: boolean;
  /** Eliminates says that the owner loses his last army. */
  eliminates?: boolean;
  /** Doomsday is how many weapons he would then fire (T18). */
  doomsday?: number;
}

/** Route allows "move FROM TO ARMIES [weapons N]" with up to Armies armies and Weapons weapons, and at least one piece. */
export interface Route {
  from: string;
  to: string[];
  armies: number;
  weapons?: number;
  /** NoWeapons lists those of To that weapons cannot enter (A3). */
  noWeapons?: string[];
  /** NeedsArmy lists those of To that weapons cannot enter alone (T14). */
  needsArmy?: string[];
  /** KeepsArmy lists those of To that get one army fewer at most: his last cannot go to a teammate (S3). */
  keepsArmy?: string[];
}

/** PactKind is what a pact promises (T24). */
export type PactKind =
  /** Neither attacks, launches at or nukes the other, with no end. */
  | "alliance"
  /** The same, for some rounds. */
  | "non-aggression"
  /** Neither attacks across one border. */
  | "border"
  /** Neither is the first to launch at or nuke the other. */
  | "no-first-use"
  /** Non-aggression, in order to fight the seat in Against. */
  | "coalition"
  /** From will strike back if To nukes him, or attacks him in Continent. It needs no answer. */
  | "warning"
  /** From ends his pacts with To, once To has had a turn. It needs no answer, and is no pact itself. */
  | "notice"
  /** From asks his teammate To to take Territory. It is always secret. */
  | "attack"
  /** The same, to defend it. */
  | "hold";

/** PactOffer is the terms of a pact. Only the two seats ever see a secret one. */
export interface PactOffer {
  kind: PactKind;
  from: Seat;
  to: Seat;
  secret?: boolean;
  /** Rounds is how long it lasts. An alliance has none; border and no-first-use may have none. */
  rounds?: number;
  /** Border is the two neighbouring territories of a border pact, one of each seat's. */
  border?: string[];
  /** Against is the enemy of a coalition. */
  against?: Seat;
  /** Continent is what a warning may name, and Territory what a teammate is asked to attack or to hold. */
  continent?: string;
  territory?: string;
}

/** Mission is a player's secret goal (G4). */
export interface Mission {
  /** ID is the mission as it was dealt, such as "asia+africa". */
  id: string;
  /** Text says what he must do now. */
  text: string;
  /** Lapsed says that the mission cannot be met, and counts as land (G5). */
  lapsed?: boolean;
  /** Has and Needs count territories, continents, or the one seat to destroy. */
  has: number;
  needs: number;
}

/** Step is what the awaited seat is asked for. */
export type Step =
  | "claim"
  | "offer"
  | "answer"
  | "deploy"
  | "capital"
  | "build"
  | "combat"
  | "occupy"
  | "intercept"
  | "doomsday"
  | "over";

/** View is a game as one viewer sees it. Hands and missions travel apart from it, so without fog it is the same for everybody. */
export interface View {
  status: Status;
  territories: Record<string, Territory>;
  /** Players are in order of play, with neutral last if it is in the game. */
  players: Player[];
}

/** Change is what one move did to a View. Each territory or player in it replaces the one with the same id or seat. */
export interface Change {
  status?: Status;
  territories?: Record<string, Territory>;
  players?: Player[];
}

/** Status is where the game stands. */
export interface Status {
  /** Round is 0 during set-up. */
  round: number;
  step: Step;
  /** Waiting is the awaited seat, absent once the game is over. */
  waiting?: Seat;
  /** Mover is absent during set-up. */
  mover?: Seat;
  lead: Seat;
  /** Builds is what the mover has left to spend. Fog hides it from other sides. */
  builds?: number;
  /** CardEarned says that the mover draws a card when his turn ends (B13). */
  cardEarned?: boolean;
  /** NextSet is what the next set is worth, absent with fixed cards (B8). */
  nextSet?: number;
  /** Sets counts the sets traded in the whole game. */
  sets?: number;
  /** Deck is the size of the draw pile. */
  deck: number;
  /** Moratorium is how many rounds, this one included, still forbid launching (T4). */
  moratorium?: number;
  firstStrike?: FirstStrike;
  /** Salvo is in the air while its target's owner chooses (T6). */
  salvo?: Salvo;
  /** Offer is the swap that awaits an answer (T23). */
  offer?: Offer;
  /** Fog says that the fog has fallen, and not yet lifted (V1). */
  fog?: boolean;
  /** Share is how many territories a side must own under goal=share (G2). */
  share?: number;
  /** Winners is the side that won, in order of play (S6). A game that is over has none only if it was drawn. */
  winners?: Seat[];
  ending?: GameEnding;
}

/** GameEnding is how a game that is over came to its end. */
export type GameEnding =
  /** At most one side had armies left (B18). */
  | "conquest"
  | "round-limit"
  | "share"
  | "capitals"
  | "mission";

/** FirstStrike is the right to double salvos (T9). It is absent from a game that has no such right. */
export interface FirstStrike {
  /** Available holds until the game's first launch. */
  available?: boolean;
  /** Active holds for the rest of the turn of that launch. */
  active?: boolean;
  /** Seat made that launch, if it is known. */
  seat?: Seat;
}

/** Salvo is a launch that has not landed. */
export interface Salvo {
  seat: Seat;
  target: string;
  weapons: number;
  doubled?: boolean;
  /** Sites is how many came from each site. */
  sites?: Record<string, number>;
}

/** Offer is a proposed swap: Seat gives one territory and takes another. */
export interface Offer {
  seat: Seat;
  gives: string;
  takes: string;
}

/** Ground is what has become of a territory that is not ordinary land. */
export type Ground =
  | "crater"
  | "sealed"
  | "open";

/** Territory is what stands on a territory. */
export interface Territory {
  /** Owner is absent from craters and from land that is nobody's. */
  owner?: Seat;
  armies: number;
  weapons?: number;
  ground?: Ground;
  /** OpensAt is the seat at whose next turn a sealed wasteland opens (T13). */
  opensAt?: Seat;
  /** Occupants are the armies in a crater (F5). */
  occupants?: Partial<Record<Seat, number>>;
  /** Cover is how many weapons in sight could intercept here (T7, S4). */
  cover?: number;
  capital?: boolean;
  /** Hidden says that fog hides all but Ground and Capital (V2). */
  hidden?: boolean;
}

/** Player is one seat's public standing. */
export interface Player {
  seat: Seat;
  out?: boolean;
  /** Territories counts those owned, wastelands included. */
  territories: number;
  armies: number;
  /** Weapons counts those at sea too. */
  weapons: number;
  cards: number;
  income: Income;
  /** Sea is his weapons in each ocean (T20). */
  sea?: Record<string, number>;
  /** Reserve is the starting armies that he has yet to place (B2). */
  reserve?: number;
  /** Hidden says that fog hides his territories, armies, weapons and income, which are then 0 (V4). */
  hidden?: boolean;
  /** Mission is shown once the game is over (G4). */
  mission?: Mission;
}

/** Income is the builds that a player would get if his turn began now (B5). */
export interface Income {
  total: number;
  /** Base is the part paid for territories. */
  base: number;
  /** Continents is the bonus of each continent that he holds. */
  continents?: Record<string, number>;
}

/** Drawing says where a map's parts are drawn. It is plain data: the client and the SVG writer make the markup. Lengths are in map units, in which a badge has a radius of 16 and a name is 13 high. Every path is SVG path data that this module wrote from numbers. Territories, continents and oceans are in board order. */
export interface Drawing {
  box: Box;
  territories: DrawnTerritory[];
  continents: DrawnContinent[];
  oceans: DrawnOcean[];
  lanes: DrawnLane[];
  /** Gates mark the one-way borders between shapes that touch. */
  gates?: Arrowhead[];
  /** Frontiers is the path of the land borders between continents. */
  frontiers: string;
  /** Scenery is the outline of land that is not in play. */
  scenery?: string;
  /** Graticule is the path of the meridians and parallels. */
  graticule?: string;
  /** Diagram says that the shapes were made up from the borders, for want of a picture. */
  diagram?: boolean;
}

/** Box is the part of a drawing that is shown. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Point is a place in a drawing. Y grows downwards. */
export interface Point {
  x: number;
  y: number;
}

/** Label is a name broken into lines. */
export interface Label {
  at: Point;
  lines: string[];
}

/** DrawnTerritory is a territory's shape. Its label is centred on its point. */
export interface DrawnTerritory {
  id: string;
  name: string;
  outline: string;
  badge: Point;
  label: Label;
}

/** DrawnContinent is a continent's shape. Its label's last line stands on its point, and the bonus goes below. */
export interface DrawnContinent {
  id: string;
  name: string;
  outline: string;
  label: Label;
  /** Leader is the path from a label that had to stand far off. */
  leader?: string;
}

/** DrawnOcean is where an ocean's submarines are shown. */
export interface DrawnOcean {
  id: string;
  name: string;
  at: Point;
}

/** DrawnLane is a line between two neighbours whose shapes do not touch. */
export interface DrawnLane {
  from: string;
  to: string;
  path: string;
  /** Ports are the line's ends, on From and on To. */
  ports: Point[];
  /** Exits are the two places at which a line runs off the map and back in: on From's side, and on To's. */
  exits?: Exit[];
  /** OneWay marks a line that is crossed only from From to To (M3). */
  oneWay?: Arrowhead;
  /** Extra is a lane that exists only with the lanes option (T1). */
  extra?: boolean;
  /** Land is a land border, which counts for interception (T7). */
  land?: boolean;
}

/** Exit is where a line crosses the edge of the map. */
export interface Exit {
  at: Point;
  /** Caption is for the words that say where it leads, which run from there towards the middle of the map. */
  caption: Point;
}

/** Arrowhead shows which way a border is crossed. */
export interface Arrowhead {
  at: Point;
  /** Angle is in degrees, clockwise from the east. */
  angle: number;
}

/** Thumbnail is a drawing made small, for a list of maps. */
export interface Thumbnail {
  width: number;
  height: number;
  /** Continents has a path for each, of its territories' outlines. */
  continents: string[];
}

/** AlertKind is an occasion on which a player is told, with the page closed. */
export type AlertKind =
  | "turn"
  /** The table waits for him out of turn: a salvo, a vote, a rematch, or his seat. */
  | "answer"
  /** His time is nearly up, or the clocks have been paused. */
  | "clock"
  /** A pact or a private line is for him. */
  | "talk"
  | "result";

/** Alert is what a push message holds. Nothing in it is secret. */
export interface Alert {
  kind: AlertKind;
  /** Ref names the game, whose page is /g/{ref}. */
  ref: string;
  /** Topic is shared by the alerts of one game that replace each other. */
  topic: string;
  title: string;
  text: string;
  /** Due is the deadline that it tells of, in milliseconds since 1970. */
  due?: number;
}

/** PushState is how push messages stand for a device. */
export interface PushState {
  /** Key is the server's public key, with which to subscribe. */
  key: string;
  /** Endpoint is that of the device's subscription, if it has one. */
  endpoint?: string;
  muted?: AlertKind[];
  /** Trouble says why the last message to the device did not arrive, if it did not. */
  trouble?: string;
}

/** Subscription is a browser's push subscription. Its keys are in base64url. */
export interface Subscription {
  endpoint: string;
  p256dh: string;
  auth: string;
  /** Muted are the kinds that this device is not sent. */
  muted?: AlertKind[];
}

/** AnalysisQuery asks for one part of a seat's review. A part is one turn, and takes a moment. */
export interface AnalysisQuery {
  /** Record is a saved game, or a position. It is absent if the request names a table. */
  record?: string;
  seat: Seat;
  /** Part counts from 0, which is the latest turn. */
  part: number;
}

/** Analysis is one part of a seat's review. Its chances are those of the seat's side, from 0 to 1. */
export interface Analysis {
  /** Parts is how many there are. With none, nothing else is set. */
  parts: number;
  /** Omitted counts the early turns of a long game, which are not reviewed. */
  omitted?: number;
  grade?: Grade;
  /** Luck is what the turn's own dice added to the chance. */
  luck?: number;
  /** Finding is absent if the turn was sound, or too large. */
  finding?: Finding;
}

/** Grade sums up a turn. */
export type Grade =
  | "sound"
  | "close"
  | "mistake"
  | "too-large"
  | "to-play";

/** Finding is the best line that was found from one decision of a turn. */
export interface Finding {
  seat: Seat;
  round: number;
  /** Position counts the game's moves before the turn. */
  position: number;
  /** Loss is how much more often the better line wins than the one played, give or take Margin. */
  loss: number;
  margin: number;
  /** Chance is how often the better line wins, by so many PlayOuts. */
  chance: number;
  playOuts: number;
  /** Luck is what the turn's own dice added to the chance. It is no part of Loss. */
  luck: number;
  /** Fault names what was wrong, Title says it in a few words, and Reason gives the figures. */
  fault?: string;
  title?: string;
  reason?: string;
  /** Played and Better are the whole turn, in the notation. The first Agreed moves of both are the same. For a turn that is still to be played, Better begins where the game stops. */
  played?: string[];
  better: string[];
  agreed: number;
  /** Picture is absent from the command line's JSON. */
  picture?: FindingPicture;
}

/** FindingPicture is a decision as its maker saw it, with the two lines from there on. */
export interface FindingPicture {
  view: View;
  played: Plan;
  better: Plan;
}

/** AttackLine is several attacks in a row, each from the territory that the one before has taken. */
export interface AttackLine {
  position: number;
  from: string;
  /** Through are the territories to take, in order. */
  through: string[];
  /** Keep is how many armies stay in From. Without it, as few as may. */
  keep?: number;
}

/** LineOdds is the outlook of an AttackLine, if all who can follow each conquest do. */
export interface LineOdds {
  /** Legs go as far as the line can. */
  legs: Leg[];
  /** Blocked says why the territory after the last leg cannot be attacked, if one was named. */
  blocked?: Warning;
  /** Next are the territories that could follow the last leg. */
  next?: string[];
}

/** Leg is one territory of a line. */
export interface Leg {
  to: string;
  /** Odds are absent from the first territory that fog hides. */
  odds?: LegOdds;
  /** Warnings are those that a preview of this attack will give. */
  warnings?: Warning[];
}

/** LegOdds are the chances of taking a territory and all before it. */
export interface LegOdds {
  /** Win counts a triple as rolled again, and leaves aside where its nuke lands (F1). */
  win: number;
  /** Unbroken is the chance of getting there with no triple. */
  unbroken: number;
  /** Armies is how many are expected to move in, if it is taken. */
  armies: number;
  /** Approximate marks a line too large to work out exactly. */
  approximate?: boolean;
}

/** Catalogue is what this server offers. */
export interface Catalogue {
  version: string;
  board: Board;
  /** World describes the map whose board that is. */
  world: MapInfo;
  ruleSets: RuleSet[];
  options: RuleOption[];
  /** Seatings has an entry for each number of players that a game can have. */
  seatings: Seating[];
  /** SharePercent is the part of the land that wins under goal=share (G2). */
  sharePercent: number;
  clocks: ClockDefaults;
  /** Bots are the levels, the weakest first, and then each level in each character. */
  bots: Bot[];
  defaultBot: string;
  /** Difficulties name the levels that take a character, the easiest first. */
  difficulties: Difficulty[];
  characters: Character[];
  /** Opponents are different bots to offer for a new table's seats. */
  opponents: string[];
  lessons: string[];
  limits: Limits;
  /** ShareOrigin is where friends reach this server, such as "http://192.168.1.20:8080". It is absent if they cannot. */
  shareOrigin?: string;
}

/** RuleSet is a way to play. */
export interface RuleSet {
  id: string;
  name: string;
  summary: string;
  /** Defaults has every option that the set allows, with its default. */
  defaults: Record<string, string>;
}

/** Option is a choice within a rule set. */
export interface RuleOption {
  id: string;
  name: string;
  summary: string;
  rule: string;
  /** Choices is absent if the value is a whole number: of Unit, from Min to Max. */
  choices?: Choice[];
  min?: number;
  max?: number;
  unit?: string;
  /** Needs is what a game must have for the option: "weapons", "craters", or an "ocean" on its map. */
  needs?: string[];
}

/** Choice is one value of an option. */
export interface Choice {
  value: string;
  label: string;
  /** NoTeams says that a game with this value cannot have teams (S1). */
  noTeams?: boolean;
}

/** Seating is what follows from the number of players. */
export interface Seating {
  players: number;
  /** Neutral says that neutral armies take part (B3). */
  neutral?: boolean;
  /** AlwaysDealt says that the territories are dealt even with setup=claim (B3). */
  alwaysDealt?: boolean;
  /** LargestTeam is the most seats in one team, or 0 if there can be no teams (S1). */
  largestTeam: number;
}

/** ClockDefaults says what Clock.Answers is if it is left out. */
export interface ClockDefaults {
  /** A turn of LongTurnSeconds or more is long. Any other is short, and so is one with no limit. */
  longTurnSeconds: number;
  shortAnswers: Answers;
  longAnswers: Answers;
}

/** Bot is a level of computer player, perhaps in a character. */
export interface Bot {
  /** ID is a level, or a level and a character, as in "veteran/hawk". */
  id: string;
  name: string;
  summary: string;
}

/** Difficulty is a level of bots, in a newcomer's words. */
export interface Difficulty {
  id: string;
  name: string;
  summary: string;
  /** Level is the first part of its bots' ids. */
  level: string;
}

/** Character is a style of play, and the second part of a bot's id. */
export interface Character {
  id: string;
  /** CallSign is a name to give its seat. */
  callSign: string;
  summary: string;
}

/** Limits are those that a form should keep to. */
export interface Limits {
  /** NameLength and ChatLength are in characters. */
  nameLength: number;
  chatLength: number;
  fileBytes: number;
  /** TitleLength is in characters. */
  titleLength: number;
}

/** Unlock gives the passphrase of a server that needs one to open games. */
export interface Unlock {
  passphrase: string;
}

/** Code is the kind of an error. */
export type Code =
  /** The request is not well formed. */
  | "invalid"
  /** The rules refuse the move. */
  | "illegal"
  /** The request answers a position that has passed. */
  | "stale"
  /** The viewer may not do that. */
  | "forbidden"
  /** It needs the server's passphrase: see Unlock. */
  | "locked"
  /** It cannot be done in the table's present state. */
  | "conflict"
  | "not-found"
  | "too-large"
  /** A limit on rate, connections or tables was reached. */
  | "limit"
  /** Nothing could be saved, so nothing was done. */
  | "storage"
  /** The stored game cannot be read. */
  | "damaged"
  | "internal";

/** Error is a refusal. It changed nothing. */
export interface ApiError {
  code: Code;
  /** Message is a sentence to show to the player. */
  message: string;
  /** Rule is the id of the rule that refuses a move. */
  rule?: string;
  /** Line is where the fault is in an uploaded file. */
  line?: number;
}

/** Failure is the body of every HTTP error. */
export interface Failure {
  error: ApiError;
}

/** Hint is a suggested move. */
export interface Hint {
  position: number;
  move: string;
  reason: string;
  /** Plan is the move and the rest of the turn, as it will go if every attack succeeds. */
  plan: Plan;
  /** Alternative names a likely win or elimination that the plan passes over, and says why the plan is better. */
  alternative?: string;
}

/** MapInfo names a map, and gives its size. */
export interface MapInfo {
  id: string;
  title: string;
  author?: string;
  summary?: string;
  /** BuiltIn says that every server has it under this id. */
  builtIn?: boolean;
  territories: number;
  continents: number;
  /** Oceans is 0 on a map that allows no submarines (M1). */
  oceans: number;
  /** ExtraLanes counts the lanes that the lanes option adds (T1). */
  extraLanes: number;
  /** ShareTeams are the teams that could start with enough land to win under goal=share (G2). */
  shareTeams?: TeamSize[];
}

/** TeamSize is a team of Members, at a table of Players. */
export interface TeamSize {
  players: number;
  members: number;
}

/** WholeMap is all that is needed to show a game's map. */
export interface WholeMap {
  info: MapInfo;
  board: Board;
  drawing: Drawing;
}

/** ListedMap is a map as the list of maps shows it. */
export interface ListedMap {
  info: MapInfo;
  thumbnail: Thumbnail;
  /** Own says that this device uploaded it. No other device has it in its list. */
  own?: boolean;
  /** Shapes counts the territories of an added map whose outlines come from its picture. */
  shapes?: number;
  /** Warnings say what was mended in an added map's files. */
  warnings?: string[];
}

/** IfTaken says what an upload does when its owner has another map of that name. With none, it is refused as a conflict. */
export type IfTaken =
  | "replace"
  | "keep";

/** AddedMap answers an upload. */
export interface AddedMap {
  map: ListedMap;
  /** Replaced says that it took the place of the device's map of the same id. */
  replaced?: boolean;
}

/** MapList is the maps that a table can be opened on. */
export interface MapList {
  maps: ListedMap[];
}

/** Numbers are the figures that a game's rules come to, with its options and their defaults applied. */
export interface Numbers {
  /** WeaponCost is in builds (H3). */
  weaponCost: number;
  /** Yield is the armies that a weapon kills if it lands (H4), and DoubledYield the same in a doubled salvo (T9). */
  yield: number;
  doubledYield: number;
  /** Shield is the weapons that an interceptor destroys (H5). */
  shield: number;
  /** Toll is the per cent of the armies in a crater that die each turn (H2). */
  toll: number;
  /** CardBonus is the armies that land on a territory whose card its owner trades (B9). */
  cardBonus: number;
  fixedSets: FixedSets;
}

/** FixedSets is what each set is worth under cards=fixed, after any cap (B8, H1). */
export interface FixedSets {
  infantry: number;
  cavalry: number;
  artillery: number;
  /** Mixed is one of each. */
  mixed: number;
}

/** PactChoices is what one seat can propose now, as far as it can see. */
export interface PactChoices {
  /** Partners are in order of play. */
  partners?: PactPartner[];
  /** Notice has the ids of the pacts that a notice from the seat would end sooner. */
  notice?: string[];
}

/** PactPartner is another seat, and the kinds of pact that can be put to it. */
export interface PactPartner {
  seat: Seat;
  kinds: PactChoice[];
}

/** PactChoice is a kind of pact, and what the fields of its PactOffer can be. */
export interface PactChoice {
  kind: PactKind;
  /** Timed says that it may have rounds. */
  timed?: boolean;
  /** Secret says that it is secret, whatever the offer says. */
  secret?: boolean;
  /** Against is for a coalition. */
  against?: Seat[];
  /** Borders is for a border, each with the proposer's territory first. It is absent while the two share none. */
  borders?: string[][];
  /** Continents is for a warning. It includes the empty id if the warning may name none. */
  continents?: string[];
  /** Territories is for a request to hold, or to attack. The latter has only those that the teammate borders. */
  territories?: string[];
}

/** Plan is a way to play a turn, or the rest of one, as a map shows it. */
export interface Plan {
  /** Trades counts the sets of cards that it trades. */
  trades?: number;
  /** Armies are those that it places, by territory. */
  armies?: Record<string, number>;
  /** Weapons are those that it builds, by territory or ocean. */
  weapons?: Record<string, number>;
  /** Steps are all else that it does, in order. */
  steps?: PlanStep[];
}

/** PlanStep is one numbered step of a Plan. All the rolls of a battle in a row are one step. */
export interface PlanStep {
  kind: PlanStepKind;
  /** From is where an attack or a move starts, or the sites of a salvo or an interception. */
  from?: string[];
  /** To is absent only from an interception. */
  to?: string;
  /** Armies are those that move, or that follow an attack if the plan says how many. */
  armies?: number;
  /** Weapons are those that are fired, or that move. */
  weapons?: number;
  /** Undoubled marks a salvo that forgoes the first strike's doubling (T9). */
  undoubled?: boolean;
}

/** PlanStepKind says what a PlanStep does. */
export type PlanStepKind =
  | "attack"
  | "salvo"
  | "intercept"
  | "strike"
  | "move";

/** Profile is what a player's devices share, besides his games. */
export interface Profile {
  name?: string;
  /** Devices counts those that speak for him. It is absent until he has a code or alerts, and his name is not kept. */
  devices?: number;
}

/** Naming gives a player's name. */
export interface Naming {
  name: string;
}

/** CodeRequest asks for a player's code. */
export interface CodeRequest {
  /** Replace makes a new one, and shuts his other devices out. */
  replace?: boolean;
}

/** PlayerCode brings a player's games to another device. Its link is /#code=CODE. */
export interface PlayerCode {
  code: string;
  /** QR is that link, as a PNG in a data: URL. It is absent if other devices cannot reach the server. */
  qr?: string;
}

/** Linking makes a device one of those of the player with a code. */
export interface Linking {
  code: string;
  /** Preview only tells what it would do. */
  preview?: boolean;
}

/** Linked is what a Linking does. */
export interface Linked {
  /** Name and Games are those of the player with the code. */
  name?: string;
  games: number;
  /** Already says that the device is one of his. */
  already?: boolean;
  /** Brought counts the device's own games, which become his. */
  brought?: number;
  /** Left counts them instead if the device shares them with others, which keep them. */
  left?: number;
}

/** PlayerRecord sums up a player's finished games. Each list has the most played first. */
export interface PlayerRecord {
  total: Score;
  /** RuleSets are named by their ids. */
  ruleSets: Score[];
  /** People are named as they last were, and Bots by their levels. */
  people: Score[];
  bots: Score[];
  /** Groups have the latest first. */
  groups: Group[];
}

/** Score counts games. Against an opponent, Lost are only those that the opponent won. */
export interface Score {
  name?: string;
  played: number;
  won: number;
  lost: number;
}

/** Group is the standings over a game and its rematches, the most wins first. */
export interface Group {
  title?: string;
  games: number;
  scores: Score[];
}

/** PositionQuery reads a position from a file, or checks a Draft and writes its file. Nothing is kept. */
export interface PositionQuery {
  /** Record is a scenario or a saved game. With a Draft it gives only the map. */
  record?: string;
  /** Position asks for the turn that starts there in a saved game, with none of the file's notes. */
  position?: number;
  /** Table is as in an Origin. */
  table?: string;
  draft?: PositionDraft;
}

/** PositionDraft is a position as its author paints it. It may be impossible. Each field is a line of the notation. */
export interface PositionDraft {
  rules: string;
  options?: Record<string, string>;
  /** Map is an id from the list of maps. It defaults to the world, or to the map of the query's Record. */
  map?: string;
  /** Players are in order of play. */
  players: Seat[];
  teams?: Seat[][];
  /** Territories has every one of the map's. Cover and Hidden are not read. */
  territories: Record<string, Territory>;
  /** Seas has each player's weapons, by ocean. */
  seas?: Record<string, Partial<Record<Seat, number>>>;
  hands?: Partial<Record<Seat, string[]>>;
  /** Deck is the top of the draw pile, top first. The cards that are named nowhere come after, shuffled. */
  deck?: string[];
  traded?: string[];
  missions?: Partial<Record<Seat, string>>;
  sets?: number;
  /** Round defaults to 1, and Lead to the first player. */
  round?: number;
  lead?: Seat;
  launched?: boolean;
  /** Turn is the seat that the position is played as. With Combat he has finished building. */
  turn: Seat;
  combat?: boolean;
  /** These are a scenario's notes. A goal is as it is written there, such as "out blue". */
  title?: string;
  briefing?: string;
  goals?: string[];
  turns?: number;
  odds?: number;
}

/** PositionReport answers a PositionQuery. It has a Scenario or a Problem, and for a file also a Draft. */
export interface PositionReport {
  map: MapInfo;
  /** OwnMap is the whole of a file's map, unless that is built in. */
  ownMap?: WholeMap;
  rules: Rules;
  /** Draft is absent if no turn starts in the file. */
  draft?: PositionDraft;
  /** DraftIsPartial says that the file has moves or a solution, which Draft lacks. */
  draftIsPartial?: boolean;
  scenario?: PlayablePosition;
  problem?: PositionProblem;
  /** Missions are those that could be dealt, with goal=missions. */
  missions?: MissionChoice[];
  limits: PositionLimits;
}

/** PlayablePosition is a position that the rules allow. */
export interface PlayablePosition {
  /** Record is its file, for NewTable's Scenario. */
  record: string;
  title?: string;
  briefing?: string;
  /** Goal and Dice say in words what is asked, and how luck is judged. They are absent if there is no goal. */
  goal?: string;
  dice?: string;
  /** Seat is the player's, and View the game as he will find it. */
  seat: Seat;
  view: View;
  /** Focus are the territories that the goal is about, for a small screen to show first. */
  focus?: string[];
}

/** PositionProblem is why a draft is impossible. */
export interface PositionProblem {
  message: string;
  /** Place is the territory or ocean at fault, if there is one. */
  place?: string;
}

/** MissionChoice is a mission that a draft can give to a player. */
export interface MissionChoice {
  id: string;
  text: string;
}

/** PositionLimits are the most that a draft may have of each. */
export interface PositionLimits {
  /** Title and Briefing are in characters, and Pieces are the armies or weapons in one place. */
  title: number;
  briefing: number;
  goals: number;
  turns: number;
  pieces: number;
  /** Odds is no limit, but what a draft has if it gives none. */
  odds: number;
}

/** Preview is what a legal move would do, from what its player may know. */
export interface Preview {
  /** Battle is set for an attack or a blitz. */
  battle?: Battle;
  /** Salvo is set for a launch. */
  salvo?: SalvoPreview;
  /** Impact is set for an interception. */
  impact?: Impact;
  /** Strike is set for a card strike. */
  strike?: Strike;
  /** Toll is what the player would lose, as his next turn begins, in the crater that a strategic move enters (F8). */
  toll?: number;
  /** Warnings are reasons to ask before sending the move. */
  warnings?: Warning[];
}

/** Battle is the odds of an attack. Chances run from 0 to 1. */
export interface Battle {
  /** Win and the expected losses are for fighting to the end, with the blitz's keep, or the least keep for a single attack. */
  win: number;
  attackerLosses: number;
  defenderLosses: number;
  /** Approximate marks a battle too large to work out exactly. */
  approximate?: boolean;
  /** Roll is the outcomes of the next roll, best first. With Triple they sum to 1. */
  roll: RollOutcome[];
  /** Triple is the chance that the next roll is a triple (F1). */
  triple?: number;
  /** AtRisk lists the territories whose cards a triple might turn over. */
  atRisk?: string[];
}

/** RollOutcome is one way in which a roll can fall. */
export interface RollOutcome {
  killed: number;
  lost: number;
  chance: number;
}

/** SalvoPreview is what a salvo does at best and at worst. */
export interface SalvoPreview {
  doubled?: boolean;
  unopposed: Impact;
  /** Opposed is with every interceptor in range. */
  opposed: Impact;
  /** ToKill is the smallest salvo that leaves no survivor if unopposed, and ToKillOpposed the smallest that does so through every interceptor. */
  toKill: number;
  toKillOpposed: number;
  /** Interceptors is the weapons at each site that could intercept. */
  interceptors?: Record<string, number>;
  /** MostKilled is what the salvo kills if none is intercepted, and the target has that many armies. */
  mostKilled: number;
  /** Unseen lists the territories in range of a visible target in which fog may hide more interceptors (T7, V2). */
  unseen?: string[];
}

/** Strike is what a card strike destroys (F4). */
export interface Strike {
  owner?: Seat;
  armies: number;
  weapons?: number;
  eliminates?: boolean;
  /** Hidden says that fog hides the target, and so all of these. */
  hidden?: boolean;
}

/** WarningKind says why a move deserves a second thought. */
export type WarningKind =
  /** It is probably a mistake. */
  | "slip"
  /** It would break a pact. */
  | "pact";

/** Warning is a sentence to confirm. */
export interface Warning {
  kind: WarningKind;
  text: string;
  rule?: string;
}

/** Scenario is what a table that follows one shows of it. */
export interface Scenario {
  title?: string;
  briefing?: string;
  /** Task is absent if there is no goal, and the position is simply played on. */
  task?: Task;
}

/** Task is a scenario's goal, and how the attempt at it stands. */
export interface Task {
  /** Goal says the goal and the limit, and Dice how luck is judged. */
  goal: string;
  dice: string;
  /** Focus are the territories that the goal is about, with their neighbours. */
  focus?: string[];
  /** Restarts counts the times that this table has begun again. */
  restarts: number;
  verdict: Verdict;
  /** Why explains a verdict of solved or failed. */
  why?: string;
  /** Turns is the limit. TurnsLeft counts the one under way. */
  turns: number;
  turnsLeft: number;
  /** Chance is how often, in 100, the player's attacks so far would all work with real dice. */
  chance: number;
  /** NextHelp is what the player can ask for next, if anything. */
  nextHelp?: Help;
  /** Nudge and Solution are absent until he has asked for them. Solving it shows the solution too. */
  nudge?: string;
  solution?: Solution;
}

/** Verdict is how an attempt stands. */
export type Verdict =
  | "under-way"
  | "solved"
  | "failed";

/** Help is what the player of a scenario can ask to be told. */
export type Help =
  | "nudge"
  | "solution";

/** Solution is the line that a scenario's author meant. */
export interface Solution {
  /** Moves are the player's own, in the notation. */
  moves: string[];
  /** Parts are the same moves as plans. A part ends with its turn, or before more builds. */
  parts: SolutionPart[];
  reason?: string;
}

/** SolutionPart is some of a solution's moves. */
export interface SolutionPart {
  plan: Plan;
  /** Ends says that its last move is "end", which a plan does not show. */
  ends?: boolean;
}

/** PuzzleList is the puzzles on one date, and what a player has made of them. */
export interface PuzzleList {
  /** Today is the puzzle of the date that was asked for or, if that has yet to begin anywhere, of the latest that has. */
  today: Puzzle;
  chapters: Chapter[];
  /** Results are by the ids of the puzzles that he has tried. */
  results: Record<string, PuzzleResult>;
  /** Streak counts the days in a row, up to that date or the one before, whose puzzles he solved on their days. */
  streak: number;
  longestStreak: number;
}

/** Chapter is puzzles on one tactic, the easiest first. */
export interface Chapter {
  id: string;
  title: string;
  summary: string;
  puzzles: Puzzle[];
}

/** Puzzle names one. The id of a daily puzzle is its date, such as "2027-01-31". */
export interface Puzzle {
  id: string;
  title: string;
}

/** PuzzleResult is what a player has made of a puzzle. It stays as it is once he has solved it. */
export interface PuzzleResult {
  /** Tries counts the attempts in which he made a move, and Help is the most that he was told. */
  tries: number;
  help?: Help;
  solved?: boolean;
  /** OnItsDay says that a daily puzzle was solved while it was still that date somewhere. */
  onItsDay?: boolean;
}

/** RealBoardQuery describes a game that people are playing on a real board, and may ask for odds in it. Nothing is stored. */
export interface RealBoardQuery {
  rules: string;
  options?: Record<string, string>;
  /** Players is how many play. They go by number, from 1, in order of play. */
  players: number;
  /** Notes are all that has been noted since round 1 began, the oldest first. */
  notes?: RealBoardNote[];
  battle?: BattleQuery;
  salvo?: SalvoQuery;
}

/** RealBoardNoteKind is what happened on the board. */
export type RealBoardNoteKind =
  /** The mover's turn ended. */
  | "end"
  /** Player won the roll for the lead (T22). */
  | "lead"
  /** The mover launched a salvo. Only the game's first needs a note (T9). */
  | "launch"
  /** A salvo made Territory a wasteland (T11). */
  | "waste"
  /** An army entered the wasteland Territory (T14). */
  | "enter"
  /** The wasteland Territory became a crater (A2). */
  | "crater"
  /** Player is out. If he is the mover, his turn ends (B16). */
  | "out";

/** RealBoardNote is one thing that happened on the board. */
export interface RealBoardNote {
  kind: RealBoardNoteKind;
  player?: number;
  territory?: string;
}

/** BattleQuery is an attack that is fought to the end. */
export interface BattleQuery {
  /** Attackers are the armies that can roll, not the one left behind. */
  attackers: number;
  defenders: number;
}

/** SalvoQuery is a salvo of the mover's. It is doubled if it may be, unless it is Undoubled (T9). */
export interface SalvoQuery {
  weapons: number;
  interceptors: number;
  armies: number;
  undoubled?: boolean;
}

/** RealBoardReport is what follows from a RealBoardQuery. */
export interface RealBoardReport {
  round: number;
  mover: number;
  out?: number[];
  /** Winner is the last player in, once there is only one (B18). */
  winner?: number;
  /** RollForLead says that the round cannot go on without a note of who leads it (T22). */
  rollForLead?: boolean;
  /** Craters says that Fallout is in the game. */
  craters?: boolean;
  /** Weapons is absent from a game that has none. */
  weapons?: RealBoardWeapons;
  /** MaxPieces is the largest number that a battle or a salvo may have. */
  maxPieces: number;
  battle?: Battle;
  salvo?: SalvoOutlook;
}

/** RealBoardWeapons is what Thermonuclear's players have to remember. */
export interface RealBoardWeapons {
  /** LaunchFrom is the first round after the moratorium. It is absent once that has come (T4). */
  launchFrom?: number;
  /** FirstLauncher launched the game's first weapon, in the round FirstLaunchRound. */
  firstLauncher?: number;
  firstLaunchRound?: number;
  /** MayDouble says that the first strike is not gone: nobody has launched, or the mover did so first in this turn (T9). */
  mayDouble?: boolean;
  /** Wastelands are in the order in which they open. */
  wastelands?: RealBoardWasteland[];
}

/** RealBoardWasteland is sealed until play comes to the player OpensAt, in the round OpensIn. Both are absent once it is open (T13). */
export interface RealBoardWasteland {
  territory: string;
  opensAt?: number;
  opensIn?: number;
}

/** SalvoOutlook is what a salvo does if nothing is shot down, and if all that can be is. */
export interface SalvoOutlook {
  doubled?: boolean;
  unopposed: SalvoOutcome;
  opposed: SalvoOutcome;
}

/** SalvoOutcome is one way in which a salvo can end. */
export interface SalvoOutcome {
  stopped: number;
  killed: number;
  survivors: number;
  /** ToKill is the smallest salvo that would leave no survivor. */
  toKill: number;
}

/** Replay is a whole game, move by move. */
export interface Replay {
  rules: Rules;
  numbers: Numbers;
  map: MapInfo;
  /** OwnMap is the whole of that map, unless it is built in. */
  ownMap?: WholeMap;
  /** Seats are in order of play. */
  seats: Sitter[];
  /** Side is the seat as whose side View and Frames show a game in fog. Without it they show everything once the game has finished, and until then what a spectator sees. */
  side?: Seat;
  /** View is the game at position 0. Frames[n] leads to position n. */
  view: View;
  frames: Frame[];
  /** Turns are the places from which the game can be played on. */
  turns: TurnStart[];
  stats: Stats;
  result?: Result;
  /** Warning says that an uploaded file is not whole. It then has no Result. */
  warning?: string;
  /** Record is the game in the notation, for an Origin. A table gives it only once it has finished. */
  record?: string;
}

/** TurnStart is the position at which a turn began. */
export interface TurnStart {
  position: number;
  round: number;
  seat: Seat;
}

/** Stats is a game in figures. While there is fog, it has only the viewer's side. */
export interface Stats {
  /** Rounds has the start of each round, and then the last position. */
  rounds: RoundStats[];
  luck: Luck[];
  /** Chances has the start of each turn, and then the last position. It is absent while a table is still playing. */
  chances?: Chances[];
  /** TurningPoints are the turns that most changed the winning chances, in order. */
  turningPoints?: TurningPoint[];
}

/** RoundStats is every player's standing at one position. */
export interface RoundStats {
  round: number;
  position: number;
  players: Standing[];
}

/** Standing is one player's forces. */
export interface Standing {
  seat: Seat;
  territories: number;
  armies: number;
  weapons: number;
}

/** Chances is each player's estimated chance of winning at one position, from 0 to 1. Teammates all have their team's. */
export interface Chances {
  position: number;
  seats: Partial<Record<Seat, number>>;
}

/** Luck is how a player's dice fell, attacking and defending. */
export interface Luck {
  seat: Seat;
  rolls: number;
  killed: number;
  lost: number;
  expectedKilled: number;
  expectedLost: number;
}

/** TurningPoint is a turn that changed Seat's chance from Before to After. */
export interface TurningPoint {
  /** Position is where the turn began. */
  position: number;
  round: number;
  seat: Seat;
  before: number;
  after: number;
  text: string;
}

/** Room says whether the host's network can join a server that otherwise only he can reach. */
export interface Room {
  /** MaySwitch says that this client may open and close it. Then it is open if there is a ShareOrigin. */
  maySwitch?: boolean;
  /** ShareOrigin is the catalogue's, as it is now. */
  shareOrigin?: string;
}

/** Message is what the server sends on a socket: an update or a reply. */
export interface Message {
  update?: Update;
  reply?: Reply;
}

/** Update brings a viewer up to date. What is absent has not changed, except for Legal and Deadline, which hold only until the next update. */
export interface Update {
  /** Reset marks the first update of a socket or a game, or of other eyes in fog: forget all before it. */
  reset?: boolean;
  table?: Table;
  you?: You;
  /** View comes with Reset once the game has begun: the game before Frames. */
  view?: View;
  frames?: Frame[];
  /** Seen comes with View. Frames up to that position are history, and the rest are what this viewer missed. */
  seen?: number;
  /** Position is the number of moves made, after Frames. */
  position: number;
  /** Hands are the cards of the viewer's seats, after Frames. */
  hands?: Partial<Record<Seat, string[]>>;
  /** Teammates are the cards of their teammates on other devices (S5). */
  teammates?: Partial<Record<Seat, string[]>>;
  /** Missions are those of the viewer's seats, with their progress (G4). */
  missions?: Partial<Record<Seat, Mission>>;
  /** Legal is set when the viewer is to move. */
  legal?: Legal;
  deadline?: Deadline;
  /** Talk is new lines of chat and notices. */
  talk?: Line[];
  /** Pacts are new or changed: each replaces the one with the same id. */
  pacts?: Pact[];
  /** Attitudes are all the bots' to the viewer's seats, whenever one has changed. */
  attitudes?: Attitude[];
}

/** Frame is one move and all that followed from it. Without fog, it is the same for everyone. */
export interface Frame {
  /** Position is the number of moves made, this one included. Position 0, which has no move, tells how the game began. */
  position: number;
  seat?: Seat;
  /** Move is in the notation, seat first. Fog hides those of other sides. */
  move?: string;
  events: GameEvent[];
  change: Change;
}

/** Deadline is the running clock. */
export interface Deadline {
  seat: Seat;
  /** RemainingMs is the time until something is done for him. */
  remainingMs: number;
  /** BankMs is the last part of that, which comes out of his spare time. */
  bankMs?: number;
}

/** Request is what a client sends on a socket: an id of its choosing, and one other field, or none for a ping. It gets one Reply, after any update that it causes. */
export interface SocketRequest {
  id: number;
  play?: Play;
  /** Preview asks what a move would do, and changes nothing. */
  preview?: Proposal;
  /** AttackLine asks for the odds of several attacks in a row, and changes nothing. */
  attackLine?: AttackLine;
  /** Threats asks who could wipe out whom by weapons, and changes nothing. */
  threats?: ThreatQuestion;
  /** Hint asks for the next move of the awaited seat. */
  hint?: boolean;
  /** Spread asks where the awaited seat's starting armies might go, and changes nothing. */
  spread?: boolean;
  /** Deploy places all the awaited seat's starting armies. */
  deploy?: Deployment;
  /** PlaceRest has the rest of a seat's claiming and placing done for it. */
  placeRest?: Seat;
  order?: StandingOrder;
  /** PlanStrike asks for the salvos that would hit several targets, and changes nothing. */
  planStrike?: StrikeOrders;
  /** Fire makes launches one after another, and stops after the first that anything comes of but its impact. */
  fire?: Play;
  /** Help asks for a scenario's nudge or solution, which then comes in Table.Scenario. */
  help?: Help;
  /** Restart has a scenario with a goal begin again, at the same table. */
  restart?: boolean;
  /** Sit takes an open seat in the lobby, or renames one's own until the game ends. */
  sit?: Sit;
  /** Leave gives up one's seat in the lobby. */
  leave?: Seat;
  /** SetSeat is the host's: it adds, fills, frees or removes a seat in the lobby. */
  setSeat?: SeatSpec;
  /** SetUp is the host's: it changes the game in the lobby. */
  setUp?: SetUp;
  /** Start is the host's. Seats still open go to the default bot. */
  start?: boolean;
  /** StartWith is Start, but these bots take whichever of their seats are still open. */
  startWith?: SeatSpec[];
  /** AllowHints is the host's. */
  allowHints?: boolean;
  /** HideThreats is the host's. */
  hideThreats?: boolean;
  /** StandIn has a bot play one of You.StandIns until its player is back. */
  standIn?: Seat;
  chat?: Chat;
  propose?: PactOffer;
  answer?: PactAnswer;
  /** PactChoices asks what one of the viewer's seats can propose, and changes nothing. */
  pactChoices?: Seat;
  /** Resign hands a seat to a bot for good. */
  resign?: Seat;
  /** Back takes the viewer's seats back from the bots that stood in for him. */
  back?: boolean;
  /** Stop votes to end the game as You.Ending says. False refuses, and ends the vote for everybody. */
  stop?: boolean;
  /** ClaimWin ends the game, if Ending.MayClaim. */
  claimWin?: boolean;
  /** Standings asks how B19 would rank the players now. */
  standings?: boolean;
  /** Rematch opens the same table again, or takes one's seat in it; the reply has its key. */
  rematch?: boolean;
  /** Carry asks for a token that gives one other device the viewer's seats. */
  carry?: boolean;
  /** Looking says whether anybody is looking at this socket's page, and so needs no alerts. At first somebody is. */
  looking?: boolean;
  /** Pause stops the clocks for so many seconds. */
  pause?: number;
  /** Resume ends a pause early. */
  resume?: boolean;
  /** Title is the host's. An empty one removes it. */
  title?: string;
  /** Webhook is the host's: the address of a channel that hears of turns and the result, or empty for none. */
  webhook?: string;
  /** SeatLink asks for a token that gives one of You.SeatLinks to its player's new device. */
  seatLink?: Seat;
  /** Substitute asks for a token that gives one of You.Vacancies to another person. */
  substitute?: Seat;
  /** AgreeLink lets the link for one of You.LinksToAgree work at once. */
  agreeLink?: Seat;
  /** TakeOver makes the viewer the host, if You.MayTakeOver. */
  takeOver?: boolean;
  /** Reclaim takes back You.Taken. */
  reclaim?: boolean;
}

/** Play is a batch of moves by one seat, applied whole or not at all. All but the last must be trade, place, arm or occupy, which reveal nothing. */
export interface Play {
  /** Position is the one that the moves answer. Any other is refused as stale. */
  position: number;
  /** Moves are in the notation, seat first: "red place peru 3". */
  moves: string[];
}

/** Proposal is a move that is being considered. */
export interface Proposal {
  position: number;
  move: string;
}

/** Order is a standing order for interception. */
export type Order =
  | "ask"
  | "always"
  /** Intercept only if that saves the territory, with as few weapons as will. */
  | "save"
  | "never";

/** DoomsdayOrder is a standing order for a doomsday. */
export type DoomsdayOrder =
  | "ask"
  /** Fire at whoever wiped the seat out. */
  | "killer"
  /** Fire at the rival with the greatest forces. */
  | "leader"
  /** Fire at Target or, if he cannot be hit, as DoomsdayKiller does. */
  | "target"
  | "hold";

/** StandingOrder changes those of a seat's orders that it names. It answers a salvo that is in the air. */
export interface StandingOrder {
  seat: Seat;
  order: Order;
  /** ThisTurn lets Order lapse when the mover's turn ends. */
  thisTurn?: boolean;
  /** Reserve is how many of the seat's weapons no order spends on interception. */
  reserve?: number;
  doomsday?: DoomsdayOrder;
  /** Target goes with DoomsdayTarget. */
  target?: Seat;
}

/** Orders are a seat's standing orders, as in StandingOrder. */
export interface Orders {
  order: Order;
  reserve?: number;
  doomsday: DoomsdayOrder;
  target?: Seat;
}

/** Sit names the player of a seat. */
export interface Sit {
  seat: Seat;
  name: string;
  /** OrAny takes another open seat if that one has gone. */
  orAny?: boolean;
}

/** Reply answers the request with the same id. */
export interface Reply {
  id: number;
  error?: ApiError;
  preview?: Preview;
  hint?: Hint;
  /** Spread answers the request of that name: the armies to add, by territory. */
  spread?: Record<string, number>;
  /** Standings answers the request of that name. It is absent under fog. */
  standings?: Rank[];
  /** PactChoices answers the request of that name. */
  pactChoices?: PactChoices;
  /** AttackLine and Threats answer the requests of those names. */
  attackLine?: LineOdds;
  threats?: Threat[];
  /** StrikePlan answers PlanStrike. */
  strikePlan?: StrikePlan;
  /** Fired answers Fire: how many of its salvos were launched. */
  fired?: number;
  /** Key is the table of a rematch. */
  key?: string;
  /** Token answers Carry, SeatLink and Substitute. It works once, and until the next is asked for. */
  token?: string;
  /** Fragment follows the table's page in the link with that token. */
  fragment?: string;
  /** QR is that link, as a PNG in a data: URL. It is absent if other devices cannot reach the server. */
  qr?: string;
}

/** Deployment is all of a seat's starting armies that are still to be placed. */
export interface Deployment {
  /** Position is the one that it answers. */
  position: number;
  /** Armies are those to add, by territory. */
  armies: Record<string, number>;
}

/** StrikeOrders ask for a plan of several salvos. */
export interface StrikeOrders {
  position: number;
  /** Targets get their weapons in this order. One that cannot be hit, or needs no weapon, is left out of the plan. */
  targets: TargetOrder[];
  /** Undoubled gives up the first strike's doubling (T9). */
  undoubled?: boolean;
  /** AttackFrom is the territory from which the player would rather attack afterwards. */
  attackFrom?: string;
}

/** TargetOrder is what is wanted at one target. With nothing but the target, it is just enough to kill every army if none is intercepted, or one weapon where fog hides them. */
export interface TargetOrder {
  target: string;
  /** Leave is how many armies may survive. */
  leave?: number;
  /** Weapons overrides Leave. */
  weapons?: number;
  /** Sites overrides both. These weapons are set aside before any others are chosen. */
  sites?: Record<string, number>;
}

/** StrikePlan is the salvos that carry out some StrikeOrders, and what they do if none is intercepted. */
export interface StrikePlan {
  /** Salvos are in the order in which to fire them. */
  salvos: PlannedSalvo[];
  /** Assigned of the player's Stock of weapons are in the plan. It would take Short more to do all that was asked. */
  assigned: number;
  stock: number;
  short?: number;
  /** Killed, Wastelands and Conquests count only what is in sight. */
  killed: number;
  wastelands?: number;
  conquests?: number;
  /** Falls are the players who are known to lose their last army. */
  falls?: Fall[];
  /** MostStopped is how many weapons the interceptors in sight could shoot down at most. Each counts once. */
  mostStopped?: number;
  /** Warnings are those of all the salvos, each once. */
  warnings?: Warning[];
  /** Groups are the rivals and the continents that have targets, whatever was asked. */
  groups: TargetGroup[];
}

/** PlannedSalvo is one target's share of a plan. */
export interface PlannedSalvo {
  target: string;
  /** Weapons is fewer than Wanted if there are not enough in reach. */
  weapons: number;
  wanted: number;
  /** Move, Sites and Forecast are absent if no weapon is left for it. Move is in the notation, seat first. */
  move?: string;
  sites?: Record<string, number>;
  forecast?: SalvoPreview;
  attack?: FollowUp;
}

/** FollowUp is the chance of taking a salvo's target with dice, in a blitz to the end. */
export interface FollowUp {
  from: string;
  before: number;
  /** After is for a salvo that is not intercepted, and Opposed for one that meets every interceptor in sight. Each is absent if it leaves no army to attack. */
  after?: number;
  opposed?: number;
}

/** Fall is a player whom a strike wipes out. */
export interface Fall {
  seat: Seat;
  /** Doomsday is how many weapons he would then fire (T18). */
  doomsday?: number;
}

/** TargetGroup is all that can be hit of one rival's, or of rivals' in one continent. */
export interface TargetGroup {
  seat?: Seat;
  continent?: string;
  /** Targets has the cheapest first. Weapons is what it takes to empty them all, if none is intercepted. */
  targets: string[];
  weapons: number;
}

/** Phase is how far a table has come. */
export type Phase =
  | "lobby"
  | "playing"
  | "finished";

/** SeatKind says who fills a seat. */
export type SeatKind =
  | "person"
  | "bot"
  /** Kept for a guest. */
  | "open"
  /** Not in the game: SetSeat removes a seat with it. */
  | "none";

/** NewTable asks for a table. It starts at once unless a seat is open. */
export interface NewTable {
  /** Rules is a rule set, and Options those that differ from its defaults. Both are left out with From or Lesson. */
  rules?: string;
  options?: Record<string, string>;
  /** Map is an id from the list of maps. It defaults to the world, and is left out with From or Lesson. */
  map?: string;
  /** Seats of kind person are played from the host's device. With From or Lesson they may be left out: the awaited seat is then his, the rest bots. */
  seats?: SeatSpec[];
  /** Teams join seats for the whole game (S1). They are left out with From or Lesson. */
  teams?: Seat[][];
  /** KeepOrder plays in the order of Seats, in place of a random one in which sides take turns. */
  keepOrder?: boolean;
  /** PlaceByHand leaves the starting armies to the players, as setup=claim does. */
  placeByHand?: boolean;
  /** DraftArmies waits for each person to send Deploy, unless a turn is long. Without it or PlaceByHand, his armies are spread for him. */
  draftArmies?: boolean;
  clock?: Clock;
  /** Hints allows hints in a game between people. A lone person always has them. */
  hints?: boolean;
  from?: Origin;
  /** Lesson is the id of a guided game in the catalogue. */
  lesson?: string;
  /** Scenario is the text of a scenario's file. Like From and Lesson, it settles the rules, the map and the teams. */
  scenario?: string;
  title?: string;
}

/** SetUp replaces all that it can name, as in NewTable. A game from a file takes only Clock. */
export interface SetUp {
  rules?: string;
  options?: Record<string, string>;
  map?: string;
  teams?: Seat[][];
  clock?: Clock;
}

/** SeatSpec fills a seat. */
export interface SeatSpec {
  seat: Seat;
  kind: SeatKind;
  /** Name defaults to the seat's colour. */
  name?: string;
  /** Bot is a name from the catalogue, and defaults to its default. */
  bot?: string;
}

/** Origin is a file to play on from, with fresh dice and a reshuffled draw pile. */
export interface Origin {
  record: string;
  /** Position is where a turn starts in it. Absent, it is the last such place. */
  position?: number;
  /** Table is the key of the table that it was played at, whose map's drawing is then taken along. */
  table?: string;
}

/** Clock is the time allowed. Zero or absent is no limit. */
export interface Clock {
  turnSeconds?: number;
  /** InterceptSeconds has a default in step with TurnSeconds. */
  interceptSeconds?: number;
  /** BankSeconds is each player's spare time for the whole game. It runs once a turn's has run out. */
  bankSeconds?: number;
  /** Answers defaults to orders with a turn of an hour or more, and otherwise to live. */
  answers?: Answers;
}

/** Answers is how interceptions and doomsdays are decided. */
export type Answers =
  /** The player is asked, unless he has given a standing order. */
  | "live"
  /** Standing orders decide at once, and nobody is asked. */
  | "orders";

/** Pause is a time in which no clock runs. Moves can still be made. */
export interface Pause {
  by: Seat;
  /** Until is in milliseconds since 1970. */
  until: number;
}

/** Table is what every viewer knows of a table. */
export interface Table {
  phase: Phase;
  rules: Rules;
  numbers: Numbers;
  map: MapInfo;
  /** MapVersion changes when a lobby takes a new copy of an added map, whose id may be the same. */
  mapVersion?: number;
  /** Seats are in order of play once the game has begun. */
  seats: Sitter[];
  clock: Clock;
  /** ThreatsHidden says that the players may not ask who could wipe out whom. */
  threatsHidden?: boolean;
  /** DraftArmies says that each person is to place all his starting armies at once, with Deploy. */
  draftArmies?: boolean;
  /** Hints says whether the players may ask for hints. */
  hints: boolean;
  lesson?: string;
  scenario?: Scenario;
  /** FromFile says that a file, or a scenario, has settled the map, rules and teams. */
  fromFile?: boolean;
  /** Commitment is the hash of the secret seed. A scenario has none. */
  commitment?: string;
  /** Stalled says that no territory has changed hands for 15 rounds, so that one vote ends the game. Fog hides it. */
  stalled?: boolean;
  result?: Result;
  /** Trouble says why the bots cannot move, while the game cannot be saved. */
  trouble?: string;
  title?: string;
  pause?: Pause;
  /** Webhook is the host name of the channel that hears of the game. */
  webhook?: string;
  /** Group is there in a rematch. It counts this game once that has finished. */
  group?: Group;
}

/** Sitter is who fills a seat. */
export interface Sitter {
  seat: Seat;
  kind: SeatKind;
  name: string;
  bot?: string;
  host?: boolean;
  /** Online says that its player has a socket open. */
  online?: boolean;
  /** Away says that a bot keeps the seat until its player is back. */
  away?: boolean;
  resigned?: boolean;
  /** WantsStop is its player's vote to end the game. */
  wantsStop?: boolean;
  /** BankMs is the spare time that its player had left at his last move. */
  bankMs?: number;
  /** LinkWaitsUntil is when a link that has been made for the seat begins to work, in milliseconds since 1970. */
  linkWaitsUntil?: number;
}

/** Result is how a game ended. */
export interface Result {
  /** Winners are absent from a draw and from an abandoned game. */
  winners?: Seat[];
  /** Ending is how the rules ended it, if they did. */
  ending?: GameEnding;
  /** Missions are everybody's (G4). */
  missions?: Partial<Record<Seat, Mission>>;
  /** Stopped says that the game was ended early, and ranked as B19 does. */
  stopped?: boolean;
  /** Abandoned says that it was stopped without somebody's consent, so nobody won. */
  abandoned?: boolean;
  /** EndedBy are those who abandoned it, or who claimed the win. */
  endedBy?: Seat[];
  /** Standings are the sides, the best first, with what ranks them. */
  standings: Rank[];
  text: string;
  /** Seed is what Commitment is the hash of. */
  seed?: string;
}

/** Rank is a player, or a team, as B19 counts him. */
export interface Rank {
  seats: Seat[];
  /** Occupied counts the territories with his armies on them: no wastelands, and no craters. */
  occupied: number;
  /** Forces is his armies plus his weapons, and breaks a tie. */
  forces: number;
  out?: boolean;
}

/** Ending is what it would take for a player to end the game now. */
export interface Ending {
  /** MustAgree are the other people whose votes it still needs. */
  mustAgree?: Seat[];
  /** Without are those for whom a bot stands in, and who have not agreed. With any, the game would be abandoned. */
  without?: Seat[];
  /** MayClaim says that every rival who is still in has resigned. */
  mayClaim?: boolean;
}

/** You is what only this viewer knows of a table. */
export interface You {
  /** Seats are those that this device plays: none for a spectator. */
  seats: Seat[];
  /** Resigned are those that it has handed to bots. It can still chat as them. */
  resigned?: Seat[];
  host?: boolean;
  /** Key is the table's own key, which invites. Spectators do not get it. */
  key?: string;
  /** WatchKey opens the table for watching only. */
  watchKey: string;
  /** Orders are the standing orders of Seats. */
  orders?: Partial<Record<Seat, Orders>>;
  /** Eyes is the one of Seats as which the game is shown, while it is played in fog. */
  eyes?: Seat;
  /** StandIns are the seats at which the viewer may now have a bot stand in. */
  standIns?: Seat[];
  /** Ending is there while the viewer is still in the game. */
  ending?: Ending;
  /** Rematch is the key of the next game, once somebody has asked for it. */
  rematch?: string;
  /** Ref names the game in its alerts. It opens nothing for those who do not play in it. */
  ref?: string;
  /** SeatLinks are the seats for whose players the viewer may make a link. */
  seatLinks?: Seat[];
  /** Vacancies are those that he may give to a substitute. */
  vacancies?: Seat[];
  /** LinksToAgree are the seats whose links would work at once if he agreed. */
  linksToAgree?: Seat[];
  /** MayTakeOver says that he may become the host. */
  mayTakeOver?: boolean;
  /** Taken are the seats that a link has taken from him, and that he may reclaim. */
  taken?: Seat[];
}

/** Summary is a table in a visitor's list. */
export interface Summary {
  key: string;
  phase: Phase;
  rules: Rules;
  seats: Sitter[];
  /** MapTitle is absent for the world. */
  mapTitle?: string;
  /** Yours are the seats that this device plays. */
  yours: Seat[];
  /** MayDelete says that this device may delete it: it is its Host, and nobody else is playing it. */
  mayDelete?: boolean;
  host?: boolean;
  round: number;
  waiting?: Seat;
  winners?: Seat[];
  abandoned?: boolean;
  lesson?: string;
  /** Verdict is there for a scenario with a goal. */
  verdict?: Verdict;
  /** Damaged marks a game that cannot be read. Its host can still delete it. */
  damaged?: boolean;
  /** Updated is in milliseconds since 1970. */
  updated: number;
  title?: string;
  /** Created, and Ended once it has finished, are in milliseconds since 1970. */
  created?: number;
  ended?: number;
  deadline?: Deadline;
  pause?: Pause;
  /** Taken says that a link has taken this device's seat, and Wanted that one will unless he opens the game. */
  wanted?: boolean;
  taken?: boolean;
}

/** TableList is a visitor's tables, the latest first. */
export interface TableList {
  tables: Summary[];
}

/** Created names a new table, or one that was looked for. */
export interface Created {
  key: string;
}

/** Carried redeems the token of a Carry request. */
export interface Carried {
  token: string;
}

/** SeatClaim redeems the token of a SeatLink or a Substitute request. */
export interface SeatClaim {
  token: string;
  /** Name is a substitute's. */
  name?: string;
}

/** Chat is something that a seat says. */
export interface Chat {
  from: Seat;
  /** To makes it private. */
  to?: Seat;
  /** Team, in place of To, says it to the seat's teammates. */
  team?: boolean;
  text: string;
}

/** LineKind says what a line of talk is. */
export type LineKind =
  | "chat"
  /** A pact was proposed or answered, or has run out. */
  | "pact"
  /** From broke a pact with To, or defied his warning. */
  | "betrayal"
  /** Something happened to a seat, a clock or a vote. */
  | "notice"
  /** A bot said something in character, which a client may mute. */
  | "remark"
  /** A standing order or a bot acted for From, who alone is told. */
  | "deputy";

/** Line is one line of a table's talk. */
export interface Line {
  kind: LineKind;
  from?: Seat;
  to?: Seat;
  /** Name is what From was called when he chatted. */
  name?: string;
  /** Team says that From said it to his teammates. */
  team?: boolean;
  /** Private says that only From and To see it, or his team. */
  private?: boolean;
  text: string;
  /** Position is the number of moves that had been made. */
  position: number;
  /** At is in milliseconds since 1970. */
  at: number;
}

/** PactStatus is how a pact stands. */
export type PactStatus =
  | "proposed"
  | "active"
  | "declined"
  | "withdrawn"
  | "expired"
  | "broken"
  /** A warning was not heeded. */
  | "defied";

/** PactAnswer accepts or declines a proposal. Its proposer withdraws it by declining. */
export interface PactAnswer {
  id: string;
  seat: Seat;
  accept: boolean;
}

/** Pact is a promise between two seats. None is binding. Others see an open one once it is agreed. */
export interface Pact {
  id: string;
  terms: PactOffer;
  status: PactStatus;
  /** Private says that only its two seats know of it. */
  private?: boolean;
  /** Text is its terms in words. */
  text: string;
  /** LastRound is the last round in which it holds, if it has an end. */
  lastRound?: number;
  brokenBy?: Seat;
  /** NoticeBy has brought LastRound forward. */
  noticeBy?: Seat;
  /** Reason is what a bot said as it proposed, declined or gave notice. */
  reason?: string;
}

/** Mood is how a bot regards a player. */
export type Mood =
  | "friendly"
  | "neutral"
  /** It asks more of a peace. */
  | "wary"
  /** It refuses one. */
  | "hostile";

/** Attitude is how the bot in Seat regards To, and why. */
export interface Attitude {
  seat: Seat;
  to: Seat;
  mood: Mood;
  reason: string;
}

/** ThreatQuestion asks who could wipe out whom, as far as one seat knows. */
export interface ThreatQuestion {
  position: number;
  seat: Seat;
  /** After is a move of that seat's which ends its turn. The answer then has only the threats to it, once the move is made. */
  after?: string;
}

/** Threat compares the weapons that one player could launch in a turn with those that would kill all of another's armies. The turn is this one if he is the mover, and otherwise his next. */
export interface Threat {
  hunter: Seat;
  victim: Seat;
  /** Lethal says that Weapons are as many as Needed. */
  lethal?: boolean;
  /** Weapons are those he has, and those that his builds and sets would buy, but for any at sea that could do nothing. */
  weapons: number;
  ready: number;
  builds: number;
  /** Sets is the builds that his cards would bring: for a hand that is not seen, the most that so many could. */
  sets?: number;
  /** IfSet says that it is lethal only with a set that he may not have. */
  ifSet?: boolean;
  /** AtLeast says that fog may hide more. */
  atLeast?: boolean;
  /** Doubled says that he could have the first strike (T9). */
  doubled?: boolean;
  /** Needed is the fewest weapons that kill the victim's Armies, whatever he does with his Interceptors. */
  needed: number;
  armies: number;
  interceptors?: number;
  /** OneByOne says that so few do it only if they are launched singly, since an interceptor can stop several (H5). */
  oneByOne?: boolean;
}

/** TrialQuery asks bots to play under some rules. The work is done a short piece at a time, and nothing is kept: ask again with Lengths or Record from the answer, until that is Done. */
export interface TrialQuery {
  /** Rules, Options, Map, Teams and KeepOrder are as in a NewTable. */
  rules: string;
  options?: Record<string, string>;
  map?: string;
  teams?: Seat[][];
  keepOrder?: boolean;
  /** Seats are all played by bots: in a test all by the same one, and with Watch by their own. */
  seats: SeatSpec[];
  /** Seed decides every game. */
  seed: string;
  /** Lengths are those of a test's games so far. */
  lengths?: GameLengths;
  /** Watch asks for one game, written down, in place of a test. Record is that game so far. */
  watch?: boolean;
  record?: string;
}

/** GameLengths has the rounds that each game lasted, or 0 if it never ended. Games at the same index had the same seed. */
export interface GameLengths {
  /** Yours were played under the rules asked for, and Usual with every option at its default. */
  yours?: number[];
  usual?: number[];
}

/** TrialReport answers a TrialQuery. */
export interface TrialReport {
  done?: boolean;
  /** Test is set for a test. */
  test?: RulesTest;
  /** Record is a watched game so far, and Round the one that it has reached. */
  record?: string;
  round?: number;
}

/** RulesTest is what the games so far have shown. */
export interface RulesTest {
  lengths: GameLengths;
  /** Games is how many the whole test has, under each of the two. */
  games: number;
  /** Unchanged says that the rules are the usual ones, so there is nothing to compare. */
  unchanged?: boolean;
  /** Conclusion is one sentence, and Method says how it was reached. */
  conclusion: string;
  method: string;
  /** Chart sorts the games by length, the shortest first. */
  chart: LengthBar[];
}

/** LengthBar counts the games of some lengths. */
export interface LengthBar {
  /** Label is such as "11–15", "41+" or "never". */
  label: string;
  yours: number;
  usual: number;
}

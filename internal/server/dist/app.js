import{$ as ie,$a as kt,A as Ue,Aa as ce,B as T,Ba as ze,Bb as Ot,C as Ve,Ca as lt,Cc as Ht,D as K,Da as mt,Db as ge,Dc as L,E as se,Ea as ut,Eb as X,Ec as Yt,F as Qe,Fa as pe,G as Je,Ga as ct,Ha as pt,I as v,Ia as dt,J as h,Ja as Pe,K as F,Ka as Q,L as y,La as de,M as S,Ma as ht,N as g,Na as he,Nb as Lt,O as ne,Oa as ft,Ob as we,Pa as N,Pb as $t,Qa as xe,R as re,Ra as yt,S as U,Sa as J,T as Xe,Ta as q,U as D,Ua as gt,Va as fe,W,Wa as wt,Xa as ye,Ya as bt,Z as Ze,Za as vt,_a as z,a as d,b as Me,ba as _e,d as f,e as A,ea as u,f as Ne,fa as M,g as oe,ga as b,ha as V,hc as zt,ia as je,ic as Pt,j as qe,ja as x,jc as xt,ka as et,kc as Rt,l as Ge,la as tt,lc as Et,m as He,ma as le,mc as Ft,na as me,nb as St,nc as Dt,o as ae,oa as ue,ob as Tt,pa as ot,pc as be,q as Ye,qa as at,qc as Wt,r as p,ra as st,rc as Mt,s as e,sa as $,sc as Nt,t as Oe,ta as nt,tc as qt,ub as Ct,uc as Gt,v as Ke,va as rt,vb as Bt,wa as Le,wb as G,xb as At,ya as it,yb as It,z as E,za as $e}from"./part-YLOJNV4B.js";function Kt(){let[t,o]=f(!1);if(!p.cookie?.isRefused.value||t)return null;let a=()=>o(!0);return e(y,{title:"This browser refuses the game\u2019s cookie",actions:e(d,{children:[e(h,{onClick:a,children:"Only watch"}),e(h,{kind:"primary",onClick:()=>location.reload(),children:"Reload"})]}),onClose:a,children:e("p",{children:["That cookie is how the server knows which seats are yours, so without it you can only watch. Allow cookies for"," ",e("b",{children:location.hostname}),", or clear those that it has, and reload."]})})}function Eo({lock:t}){let[o,a]=f(""),{run:s,busy:n,refusal:i}=S(),r=qe();function l(m){m.preventDefault(),s(()=>t.unlock(o))}return e(y,{title:"This server has a passphrase",actions:e(h,{type:"submit",form:r,kind:"primary",disabled:n,children:"Continue"}),onClose:()=>t.cancel(),children:e("form",{id:r,class:"passphrase",onSubmit:l,children:[e("p",{class:"muted",children:"Ask whoever runs it. You need it once on this device, to open games of your own. An invitation needs only its link."}),e("input",{"aria-label":"Passphrase",placeholder:"Passphrase",autofocus:!0,autocomplete:"off",autocapitalize:"none",autocorrect:"off",spellcheck:!1,required:!0,value:o,onInput:m=>a(m.currentTarget.value)}),e(g,{refusal:i})]})})}function Ut(){return p.passphrase?.isWanted.value?e(Eo,{lock:p.passphrase}):null}var Vt=`# The rules

Nuclear Risk is classic Risk (the 1993 rules) with two independent variants on top. Every rule has an id, such as
F7, which the game quotes when it refuses a move.

| rule set | adds | designed by |
|---|---|---|
| \`classic\` | nothing | |
| \`fallout\` | triples and cards make permanent **craters** (F) | Jacob Allred, on his blog |
| \`thermonuclear\` | players build and fire **weapons**, which make temporary **wastelands** (T) | George Laking, The Dragon, vol. IV no. 8 |
| \`armageddon\` | both at once (A) | ours |

A dagger (\u2020) marks a ruling of ours, where the designers are silent or unclear. Everything else is theirs. Which
territories have a coast on which ocean is our ruling too.

## In short

**Every game.** On your turn you get armies for the territories and continents you hold, attack your neighbours with
dice for as long as you like, and end with one move of armies. A turn with a conquest earns a card, and three matching
cards buy more armies. The last player with armies wins.

**Fallout.** Roll three of a kind in an attack and a random territory is nuked, perhaps your own. Or give up your turn
to nuke the territory on a card in your hand. What is left is a crater, for good: nobody owns it, and armies that cross
it lose half their number each turn.

**Thermonuclear.** Any new army can be a weapon instead. From round 4 a weapon kills one army anywhere on the map, or
shoots down another weapon nearby. Whoever fires first kills two with each, for that turn. A territory emptied by weapons
alone is a wasteland, and a player wiped out by weapons alone fires everything that is left.

**House rules.** Any of these can be added: another map; teams, which build on each other's land and win together; fog, in
which you see only your land and its neighbours; a shorter goal, such as every capital or a secret mission; and dials
that make weapons dearer or stronger.

**Words.** The *mover* is the player whose turn it is. A *round* is one turn for each player. A player
*occupies* a territory that is his, holds his armies and is no crater. He *owns* what he occupies and
his wastelands. *Builds* are the points he gets to spend at the start of his turn.

## Tactics

None of this is a rule. Each link leads to puzzles on its tactic.

**Soften up and go in.** Weapons take no ground. Fire until one defender is left, and then attack: he rolls a single die. One
weapon more leaves a wasteland that you cannot attack (T11). [Try softening up](puzzles.md#soften)

**Fire when a battle turns.** Keep some weapons back while you roll. If the dice go well, you have saved them. If not, a salvo
finishes what the dice began, and one spare army walks in (T11). [Try finishing a battle](puzzles.md#finish)

**The card strike.** A card costs your turn, and removes a stack of any size (F4). Played on your own border, it digs a moat.
[Try the card strike](puzzles.md#card-strike)

**Cross craters, and hide in them.** A crater kills half your armies in it each turn, but nothing can attack the rest, and they
come out wherever the defence is thinnest (F7, F8). [Try craters](puzzles.md#craters)

**Let a crater complete a continent.** What is left of a continent pays in full (F9). So nuke the territory that you cannot
take, and never expect a crater to break a rival's bonus. [Try continents](puzzles.md#continents)

**The first strike.** It doubles a whole turn's salvos, once in the game (T9). Stock up for it, or fire a single weapon so that
a better armed rival cannot have it. [Try the first strike](puzzles.md#first-strike)

**Dead zones.** A new wasteland stops any army for a round, and still counts for its owner, even if you made it on your own
land (T12, T13). Walking back in earns a card (T15). [Try dead zones](puzzles.md#dead-zones)

**Interception.** Save what matters, with as few weapons as will do it. In attack, conquer the territory where the interceptors
stand (T17), or draw them with a threat that must be answered. [Try interception](puzzles.md#interception)

**Doomsday.** Before you wipe out a player who has weapons, kill one of his armies with dice (T18). If you are the weak one, keep
enough weapons to take your killer with you, and your armies out of his reach. [Try doomsday](puzzles.md#doomsday)

**Submarines.** They cannot be destroyed, and so outlive your land. But they reach only their own coasts, so spend them before
the weapons that reach anywhere (T21). [Try submarines](puzzles.md#submarines)

## Options

| option | values (default first) | rule |
|---|---|---|
| \`setup\` | \`deal\`, \`claim\` | B2, B3 |
| \`cards\` | \`escalating\`, \`fixed\` | B8 |
| \`fortify\` | \`adjacent\`, \`path\` | B15 |
| \`round-limit\` | \`0\` (none), or a number | B19 |
| \`lanes\` | \`on\` with weapons in the game, else \`off\` | T1 |
| \`moratorium\` | \`3\`, or any number of rounds from 0 | T4 |
| \`first-strike\` | \`on\`, \`off\` | T9 |
| \`finish\` | \`conquest\`, \`wasteland\` | T11 |
| \`submarines\` | \`off\`, \`on\` | T20 |
| \`initiative\` | \`off\`, \`on\` | T22 |
| \`swaps\` | \`off\`, \`on\` | T23 |
| \`weapon-cost\` | \`1\`, up to 9 | H3 |
| \`yield\` | \`1\`, up to 9 | H4 |
| \`shield\` | \`1\`, up to 9 | H5 |
| \`toll\` | \`50\`, or 0 to 100 | H2 |
| \`set-cap\` | \`0\` (none), or a number | H1 |
| \`goal\` | \`conquest\`, \`share\`, \`capitals\`, \`missions\` | G1 |
| \`fog\` | \`off\`, \`on\` | V1 |

Those from \`moratorium\` to \`shield\` need weapons in the game, and \`toll\` needs craters; setting one without is an
error. Sections H, M, G, S and V are house rules, all ours: none is on by default. The rule book's own set-up is
\`claim\`. \`fixed\` and \`path\` are common house rules. \`round-limit\`, \`first-strike=off\`, \`finish=wasteland\` and
moratoria other than 0 and 3 are ours (\u2020).

## B. The base game

- **B1** Two to six play, in seat order; the first seat leads. Each starts with 40, 35, 30, 25 or 20 armies
  for 2, 3, 4, 5 or 6 players.
- **B2** \`claim\`: in seat order, each puts one army on an empty territory until none is left. \`deal\`: the 42
  territory cards are shuffled and dealt round from the first seat, and each puts one army on every
  territory dealt to him. Then, starting with the seat after the one that got the last territory, each in
  turn adds one army to a territory of his, until all are placed.
- **B3** Two players always deal, whatever \`setup\` says, with a third hand (dealt third) for \`neutral\`,
  which also has 40 armies. From the first seat, each placing turn is two armies of one's own and then one
  neutral army. Neutral takes no turns, gets no builds and owns no weapons. It defends, and can be conquered
  and nuked, like anyone (T11 included). It is no player for B16, B18, B19 or T22: it is never out, never
  wins, and keeps its wastelands.
- **B4** The deck is the 42 territory cards and two wilds, shuffled when set-up ends. Round 1 begins.
- **B5** A turn is: build, combat, one strategic move. Builds are a third of the territories owned, rounded
  down but at least 3, plus each continent wholly owned: Asia 7, North America 5, Europe 5, Africa 3, South
  America 2, Australia 2. They are counted once, as the turn begins.
- **B6** All builds must be spent, on territories the mover occupies. Combat begins with the last one.
- **B7** Until then he may trade sets for more builds. A set is three of a symbol, one of each, or any three
  cards with a wild among them. With five or more cards he must trade before he spends anything. Traded
  cards go to the traded pile.
- **B8** \`escalating\`: the sets of the whole game are worth 4, 6, 8, 10, 12, 15, and then 5 more each.
  \`fixed\`: infantry 4, cavalry 6, artillery 8, one of each 10; a wild counts as what pays best.
- **B9** If a traded card shows a territory that he occupies, two extra armies land there: once a turn, on
  the first such card that he names, in a B17 trade too.
- **B10** An attack goes from a territory he occupies to an adjacent one (by land or sea lane) that somebody
  else occupies. He rolls one to three dice, and fewer than he has armies there. The defender rolls two
  dice, or one if he has one army (\u2020: he is not asked).
- **B11** Highest die meets highest, then second meets second. Each loser removes an army. The defender wins
  ties.
- **B12** When the last defender dies the territory is conquered. As many armies as he rolled dice move in
  at once. B16 and B18 apply now. Then, unless the game is over, if more could follow (one must stay behind)
  he says how many go in all.
- **B13** A turn with a conquest earns one card, drawn as the turn ends. If the draw pile is empty the
  traded pile is shuffled to replace it; if that is empty too, there is no card (\u2020).
- **B14** (\u2020) A *blitz* repeats an attack, each time with min(3, his armies there - *keep*) dice, for a
  *keep* that he chooses. It stops at a conquest, at a triple (F1), or when that is zero. *Keep* does not
  limit B12.
- **B15** The strategic move is optional and ends the turn. It takes armies from one territory he occupies
  to another, leaving at least one. \`adjacent\`: the two are neighbours. \`path\`: they are joined by a chain
  of territories he occupies.
- **B16** A player with no army anywhere is out. Armies in craters count; weapons and wastelands do not (\u2020).
  His cards go to the mover, whatever killed him (\u2020). If the mover is out too, all those cards go to the
  traded pile and the turn is over, with no card drawn (\u2020).
- **B17** If he wins cards that way and then holds six or more, the mover trades at once (after B12) until
  he has four or fewer, and no further; places the armies; and goes on with combat.
- **B18** The last player with armies wins, at once; he need not hold every territory (\u2020). If nobody is
  left, the game is a draw.
- **B19** (\u2020) With a \`round-limit\`, the game ends when that round does. Of the players still in, the one who
  occupies most territories wins; among those tied, the one with most armies plus weapons, wherever they
  are; else it is a draw.

## F. Fallout

- **F1** When the attacker rolls three dice and all are equal, that roll counts for neither side. The top
  card of the draw pile is turned over and its territory is nuked. He may then go on attacking, or not.
- **F2** A wild turned over goes to the bottom, and the next card is turned. (\u2020) If the draw pile has no
  territory card but the traded pile has, the two are first shuffled together. If neither has, nothing is
  nuked, the piles stay as they are, and the roll is still void.
- **F3** All armies in a nuked territory die. It is a crater for the rest of the game, and its card leaves
  the game.
- **F4** In place of his whole turn, a player may play a territory card from his hand and nuke that
  territory, even his own. He builds nothing, attacks nothing and moves nothing. (\u2020) It must be his first
  move of the turn; F8 has already happened; he may do it instead of a forced trade; and cards that it wins
  him join his hand, but are not traded before his next turn.
- **F5** Armies enter a crater only by the strategic move. Several players may have armies in one.
- **F6** Armies leave a crater only by the strategic move or by conquest. A conquest need leave nobody
  behind, (\u2020) and nor need a move. A lone army there may attack, with as many dice as he has armies there,
  up to three; and a strategic move may go from crater to crater. A \`path\` may begin or end in a crater, but
  not cross one.
- **F7** Armies in a crater cannot be attacked, and builds cannot be spent there.
- **F8** As a player's turn begins, before anything else, he loses half his armies in each crater, the loss
  rounded up. (\u2020) Entering costs nothing by itself.
- **F9** Nobody owns a crater. A continent pays its full bonus to a player who owns all of it but its
  craters, whoever has armies in them. (\u2020) A continent that is all craters pays nobody.
- **F10** (\u2020) A player who occupies nothing gets no builds and cannot trade; his turn begins with combat, or
  F4. B17 passes over a player who occupies nothing when he wins the cards.

## T. Thermonuclear

- **T1** Two more sea lanes: Madagascar to Western Australia, and Argentina to Eastern Australia.
- **T2** Each build at the start of a turn may be an army or a weapon, in any mix. Weapons are placed like
  armies. (\u2020) The armies of B9 and B17 cannot be weapons.
- **T3** Weapons move only in the strategic move, by the same routes as armies, so they never follow a
  conquest. (\u2020) They may move alone or with armies, and do not count as the army that must stay behind.
- **T4** No weapon may be launched in the first three rounds (\`moratorium\`). They may be built.
- **T5** At any time in his combat, between rolls and as often as he likes, the mover may launch a salvo:
  any number of his weapons, from any sites, at any one occupied territory on the board, his own included.
  Launched weapons are spent. (\u2020) Weapons built this turn may fire.
- **T6** The target's owner (\u2020: unless he fired it himself) then chooses how many weapons to spend on
  interception, from none up to the number launched. Each destroys one incoming weapon.
- **T7** Interceptors must stand in the target or in a territory that shares a **land** border with it. A
  sea lane does not count. If he has none in range he is not asked.
- **T8** Each weapon that gets through kills one army. Weapons on the ground are never harmed by a salvo,
  and a territory with no armies cannot be a target.
- **T9** First strike: the player who launches the game's first weapon may double the effect of his salvos
  for the rest of that turn, and never again. (\u2020) Interception is still one for one, and each weapon that
  gets through kills two. He may leave any salvo undoubled. The game's first launch settles whose turn has
  the right, even if it is undoubled, intercepted or aimed at himself; his later salvos that turn may be
  doubled.
- **T10** If an army survives a salvo, nothing else changes, and the territory may be attacked with dice.
- **T11** If weapons alone killed the defenders, the territory becomes a wasteland. A battle begun with dice
  may be finished with a salvo, (\u2020) and is then a conquest. Exactly: the mover's dice have killed a defender
  of that territory this turn, the salvo is his and is aimed at another player, and the place from which he
  last attacked it (a void roll counts) can still spare an army. One army moves in, and B12 goes on from
  there. In every other case, and always with \`finish=wasteland\`, the territory becomes a wasteland.
- **T12** A wasteland still belongs to its owner, for his builds and his continent. (\u2020) Nothing can be built
  there, and its card gives no B9 armies.
- **T13** It is *sealed* until the next turn of the player who wasted it: nothing enters, (\u2020) or leaves. For
  a doomsday salvo that player is the mover. If he is out, it opens when play next comes round to his seat.
- **T14** From then on it is *open*, until somebody enters it with at least one army, which is possible only
  by the strategic move. It is then his, and an ordinary territory again. It can never be attacked with
  dice. (\u2020) Weapons cannot enter without an army, even their owner's. A \`path\` may end in an open wasteland,
  or begin in one for weapons, but not cross one.
- **T15** Entering a wasteland earns the turn's card, as a conquest does, (\u2020) even if it was his own.
- **T16** (\u2020) Weapons in a wasteland stay their owner's, and can launch and intercept, sealed or not. Once
  it is open they can be moved out. They are destroyed when another player enters, and kept when the owner
  does.
- **T17** Weapons are no defence against armies. When a territory is conquered its weapons are destroyed,
  (\u2020) also under T11.
- **T18** Doomsday: a player wiped out in one turn by weapons alone at once fires what weapons he has left,
  at whom he likes. (\u2020) Exactly: a salvo kills his last army, and he has lost no army to a comparison of
  dice (B11) this turn, attacking or defending; F3 and F8 are not dice. He launches any number of salvos and
  may stop early. They can be intercepted, are never doubled, and never conquer. His victims get their own
  doomsday by the same test, one after another in order of death. Only when all have finished do B16, B17
  and B18 apply, once, to all the fallen together.
- **T19** (\u2020) A player who is out loses all his weapons, after any doomsday, and his wastelands belong to
  nobody.
- **T20** \`submarines\`: builds may also be weapons at sea, up to three for each player in each of five
  oceans: \`arctic\`, \`atlantic\`, \`antarctic\`, \`mediterranean\`, \`pacific\`. (\u2020) The limit is on how many are
  there at once; they need no coast of his, and never move. The Indian Ocean counts as \`antarctic\`.
- **T21** Weapons at sea cannot be attacked and cannot intercept. They reach only territories with a coast
  on their ocean. (\u2020) Once launched they can be intercepted.
- **T22** \`initiative\`: before each round in which launching is allowed, until the first launch, the players
  still in roll for the lead. (\u2020) One die each, from the first seat on. Those tied for highest roll again.
  The winner leads that round, and play goes round from him. After the first launch the lead stays where it
  is.
- **T23** \`swaps\` (meant for games without a moratorium): players may trade territories to gain a continent.
  (\u2020) Once all territories have their first army, each in turn from the first seat offers one of his for one
  of another player's (not neutral's), who accepts or declines; or he passes. This stops after a lap in
  which everybody passed, or after three laps. Placing then starts where B2 or B3 says.
- **T24** Players may make alliances, limited treaties and non-aggression pacts. None is binding: no move is
  ever illegal because of one.

## A. Both at once (all \u2020)

- **A1** The variants do not touch: the moratorium, interception, first strike and doomsday concern weapons
  only, never triples or cards.
- **A2** Nuking a territory (F3) also destroys the weapons in it, and turns a wasteland into a crater.
- **A3** A crater cannot be a salvo's target, and no weapon can enter one.
- **A4** Armies may move from a crater into an open wasteland. A player who occupies nothing builds nothing,
  not even at sea, but may launch what he has.

## H. Dials (all \u2020)

- **H1** \`set-cap\`: no set is worth more than this. B9's two armies come on top.
- **H2** \`toll\`: F8 takes this many per cent in place of half, the loss still rounded up. At 0 or 100 a game may
  have no end but B19.
- **H3** \`weapon-cost\`: a weapon costs this many builds.
- **H4** \`yield\`: each weapon that gets through kills this many armies. T9 doubles that.
- **H5** \`shield\`: each interceptor destroys this many incoming weapons. In T6 the owner may spend from none up to
  the fewest that stop them all.

## M. Other maps (all \u2020)

- **M1** Any map of 6 to 255 territories may take the world's place. Each territory lies in one continent, and no
  continent is empty. The deck is a card for each territory, and two wilds. B5's bonuses (0 or more), T1's lanes and
  T20's oceans are the map's. On a map with no ocean, \`submarines=on\` is an error.
- **M2** Starting armies, neutral's too, are those of B1 times the territories over 42, rounded up. In placing,
  whoever has nothing left to place is passed over. In B3 a placing turn is as much of its two armies and one neutral
  army as is left, so a player with none of his own still places neutral's.
- **M3** A border or lane may be one-way. Attacks, strategic moves and paths cross it only that way. For T7 and V2 it
  counts in both directions. Leaving T1's lanes aside, and heeding one-way borders, every territory must be
  able to reach every other.

## G. Goals (all \u2020)

- **G1** A \`goal\` is one more way to win, beside B18 and B19. Only the mover can meet his goal, and only while he is
  in. It is tested as his turn begins, after F8; and after each of his moves from round 1 on, \`occupy\` and \`end\`
  included, once any interception, doomsday and B16 are done. So it is tested before more armies follow a conquest
  (B12), before a B17 trade, before the turn's card is drawn, and before B19. He then wins at once.
- **G2** \`share\`: he owns at least one territory, and at least 70% of those that are no craters.
- **G3** \`capitals\`: when all starting armies are placed, each player in seat order names a territory of his as a
  capital. Their cards leave the game before B4's shuffle, so a capital is never a crater. Capitals are public and never
  move, and losing one puts nobody out. The goal is to own them all.
- **G4** \`missions\`: when all starting armies are placed, before B4's shuffle, the missions are shuffled and each player
  is dealt one, in seat order. It is secret until the game ends. Before the shuffle they lie in this order:

| mission | is met when he |
|---|---|
| \`land\` | owns at least one territory, and at least 4/7 of those that are no craters (24 of 42) |
| \`garrison\` | has two armies or more in at least one territory that he occupies, and in at least 3/7 of all the territories that are no craters (18 of 42) |
| \`destroy-SEAT\`, one for each player in seat order | is the mover as B16 puts that seat out |
| the map's own, such as \`asia+africa\` or \`europe+australia+any\` | owns each continent named, as F9 counts it; \`any\` is any other that he owns |

The world's own are \`asia+south-america\`, \`asia+africa\`, \`north-america+africa\`, \`north-america+australia\`,
\`europe+australia+any\` and \`europe+south-america+any\`.

- **G5** A mission that cannot be met counts as \`land\`: \`destroy-SEAT\` if that seat is his own, or is out and did not go
  out in his turn (one that is out in a written position did not); a continent mission if a continent named is all
  craters, or if it has \`any\` and no other continent has a territory that is no crater.

## S. Teams (all \u2020)

- **S1** Seats may be joined in teams, for the whole game. A *side* is a team, or a player in none, and there must be at
  least two sides. Builds, continents, cards, the first strike, B16 and doomsday stay each player's own. Teams with
  \`goal=missions\` are an error.
- **S2** Nobody attacks, launches at or plays a card on (F4) a territory that a teammate owns, not even in a doomsday.
  Nobody is his own teammate. Triples fall where they fall, and a teammate's open wasteland is entered like
  anybody's (T14, T16).
- **S3** After set-up, builds (B6, B17, T2) may be spent on a territory that a teammate occupies. A strategic move may end
  in one, and a \`path\` may cross one. What arrives there is the teammate's. The mover may not give away his last army.
  B9 and F10 still go by what he himself occupies.
- **S4** A teammate's weapons in range (T7) may intercept. The target's owner chooses, as for his own, and is asked
  even if only a teammate's are in range. One who awaits his doomsday still lends them.
- **S5** Teammates see each other's cards.
- **S6** In B18, B19, G2 and G3, a side counts as one player with all that its members have. It wins together, fallen
  members included. If the mover dies as his side reaches its goal, it waits for a living member's turn.

## V. Fog (all \u2020)

- **V1** With \`fog=on\` the fog falls as placing begins, when every territory has its first army and any swaps are over;
  with two players, who also place for neutral, as round 1 begins. It lifts when the game ends. It never changes which
  moves are legal.
- **V2** A player *sees* the territories that his side owns, the craters in which it has armies, and the neighbours of
  both (by T1's lanes only with \`lanes=on\`). Of any other he knows only whether it is a capital, a crater or a
  wasteland, and whether that is open. At sea he sees only his side's weapons. A fallen member sees what his side sees.
  Spectators, and a side that is out, see no territory.
- **V3** Everybody still learns the round, whose turn it is, who is awaited and for what step, how many moves were made,
  who is out, the roll for the lead, how many cards each holds, each set traded and its value, and each card that makes
  a crater. Of a salvo he learns who fired it, the target and its owner, how many weapons flew, and how many were shot down.
  What the awaited step gives away, such as a conquest or interceptors in range, is meant to be known.
- **V4** Of all else he learns only the changes to territories that he sees just before or just after a move, and a
  battle's dice only if he sees both its ends. So other sides' totals and builds are hidden, and so are the sites of a
  salvo, and what it killed, wherever he does not see.

## What is secret

The cards in a hand (their number is public), a mission, the order of the draw pile, and dice not yet rolled. Without
fog all else is public, weapons and submarines included.
`;var Re=t=>t.replace(/\s+/g," ").trim();function Do(t){return t.startsWith("|")?[{kind:"table",rows:t.split(`
`).filter(a=>!/^[-|: ]*$/.test(a)).map(a=>a.split("|").slice(1,-1).map(Re))}]:t.split(/^(?=- )/m).map(o=>{let[,a,s=""]=/^- \*\*([A-Z]\d+)\*\*(.*)/s.exec(o)??[];return a?{kind:"rule",id:a,text:Re(s)}:{kind:"paragraph",text:Re(o)}})}var H=Vt.split(/^#+ /m).slice(1).map(t=>{let[o="",...a]=t.trim().split(/\n\s*\n/);return{title:o,blocks:a.flatMap(Do)}}),Wo=new Set(H.flatMap(({blocks:t})=>t.flatMap(o=>o.kind==="rule"?o.id:[]))),Qt=t=>Wo.has(t);function Jt(t,o){let[a,s]=t.split("="),n=({choices:l},c)=>l?.find(m=>m.value===c)?.label,i=o.find(l=>l.id===a);if(i)return s===void 0?i.name:`${i.name}: ${n(i,s)?.toLowerCase()??s}`;let r=new Set(o.flatMap(l=>n(l,t)??[]));return r.size===1?[...r][0]:void 0}var Mo=[["income reinforcements reinforce draft bonus","B5 B6"],["fortify fortification manoeuvre maneuver transfer","B15"],["blitz battle","B10 B11 B14"],["triple","F1 F2"],["card strike","F4"],["toll radiation attrition","F8"],["treaty truce alliance betrayal secret","T24"]],No=[["missiles icbms bombs warheads rockets","weapon"],["troops soldiers units","army"],["countries country regions provinces","territor"]],qo={dice:"die"},Fe=t=>qo[t]??t.replace(/(?<=..)ies$/,"y").replace(/(?<=ss|us|z|x|ch|sh|o)es$/,"").replace(/(?<=.[^su])s$/,""),Ee=t=>t.replace(new RegExp("\\p{L}+","gu"),Fe),Xt=(t,o)=>Ee(t).split(" ").includes(Fe(o));function Zt(t,o){let a=t.toLowerCase().split(/\s+/),s=(r,l,c="")=>r.includes(l)||Ee(r).split(new RegExp("\\P{L}","u")).includes(Fe(l))||No.some(([m,w])=>Xt(m,l)&&Ee(r).includes(w))||Mo.some(([m,w])=>Xt(m,l)&&w.split(" ").includes(c)),n=(r,l)=>{let c=o.filter(m=>m.rule===l||r.includes(`\`${m.id}\``)).map(({name:m})=>m);return a.every(m=>s([r,...c].join(" ").toLowerCase(),m,l))};function i(r,l){if(r.kind==="rule")return n(`${r.id} ${r.text}`,r.id)?[r]:[];if(r.kind==="paragraph")return n(`${l} ${r.text}`)?[r]:[];let[c=[],...m]=r.rows,w=m.filter(C=>n(C.join(" ")));return w.length>0?[{kind:"table",rows:[c,...w]}]:[]}return H.map(({title:r,blocks:l})=>({title:r,blocks:l.flatMap(c=>i(c,r))})).filter(({blocks:r})=>r.length>0)}var Go=/(\*\*.+?\*\*|\*.+?\*|`.+?`|\[.+?\]\(.+?\)|\b[A-Z]\d{1,2}\b)/;function Ho({markdown:t}){let o=t.slice(1,t.indexOf("]")),a=/\(puzzles\.md(#[\w-]+)\)$/.exec(t)?.[1];return a?e(T,{class:"button button-small book-puzzles",href:`/puzzles${a}`,onClickCapture:ze,children:o}):e(d,{children:o})}function De(t,o){return t.split(Go).map((a,s)=>{if(s%2===0)return a;if(a.startsWith("**"))return e("b",{children:a.slice(2,-2)},s);if(a.startsWith("*"))return e("em",{children:a.slice(1,-1)},s);if(a.startsWith("`")){let n=Jt(a.slice(1,-1),o);return n?e("i",{title:`In a saved game: ${a.slice(1,-1)}`,children:n},s):e("code",{children:a.slice(1,-1)},s)}return a.startsWith("[")?e(Ho,{markdown:a},s):Qt(a)?e(lt,{id:a},s):a})}function Yo({rows:[t=[],...o],options:a}){return e("table",{children:[e("tr",{children:t.map(s=>e("th",{class:"caption",children:s},s))}),o.map(s=>e("tr",{children:s.map((n,i)=>e("td",{children:De(n,a)},t[i]))},s[0]))]})}function Ko({block:t,at:o,catalogue:a}){let{options:s}=a;if(t.kind==="table")return e(Yo,{rows:t.rows,options:s});if(t.kind==="paragraph")return e("p",{children:De(t.text,s)});let n=Le.value&&it(Le.value,a)[t.id];return e("p",{class:"book-rule",tabIndex:-1,"aria-current":t.id===o,children:[e("b",{children:t.id})," ",e("span",{children:[n&&e("strong",{class:"book-amendment",children:["In this game ",n," "]}),De(t.text,s)]})]})}var Uo=t=>t.replace(/^[A-Z]\. | \(.*/g,"");function Vo({mark:t,catalogue:o}){let[a,s]=f(""),n=oe(null);A(()=>{s("");let r=requestAnimationFrame(()=>{let l=n.current?.querySelector('[aria-current="true"]');l?.focus({preventScroll:!0}),l?.scrollIntoView({block:l.matches("h3")?"start":"center"})});return()=>cancelAnimationFrame(r)},[t]);let i=a.trim()?Zt(a.trim(),o.options):H;return e(y,{title:"Rule book",class:"book",onClose:ze,children:[e("nav",{"aria-label":"Contents",children:[e("input",{type:"search","aria-label":"Search the rules",placeholder:"Search",value:a,onInput:r=>s(r.currentTarget.value)}),H.slice(1).map(({title:r})=>e(h,{small:!0,onClick:()=>ce(r),children:Uo(r)},r))]}),e("article",{ref:n,children:[i.map(({title:r,blocks:l})=>[e("h3",{tabIndex:-1,"aria-current":r===t.at,children:r},r),l.map((c,m)=>e(Ko,{block:c,at:t.at,catalogue:o},`${r} ${m}`))]),i.length===0&&e("p",{class:"muted",children:"No rule has those words."})]})]})}function _t({catalogue:t}){return $e.value?e(Vo,{mark:$e.value,catalogue:t}):null}function jt({standalone:{isReady:t,progress:o}}){return t.value||o.value===0?null:e("progress",{class:"engine-progress","aria-label":"Loading the game",value:o.value})}var Z=[{name:"Cold War",line:"Two teams face each other over the pole, with submarines under the ice.",icon:"globe",query:"rules=thermonuclear&map=arctic&seats=human,bot,bot,bot&teams=1+3,2+4&submarines=on",rounds:10},{name:"Decapitation",line:"Everybody names a capital. Own them all, and you win at once.",icon:"star",query:"rules=armageddon&seats=human,bot,bot,bot,bot&goal=capitals",rounds:9},{name:"Secret orders",line:"Each has a mission that nobody else knows, and a crater can spoil it.",icon:"envelope",query:"rules=fallout&seats=human,bot,bot,bot,bot&goal=missions",rounds:7},{name:"Blackout",line:"You see only your land and its neighbours. Missiles come out of the dark.",icon:"unseen",query:"rules=thermonuclear&map=usa&seats=human,bot,bot,bot&fog=on",rounds:13},{name:"Missile Crisis",line:"A short game for a phone: three players, and the most land after eight rounds wins.",icon:"clock",query:"rules=armageddon&map=caribbean&seats=human,bot,bot&moratorium=1&round-limit=8",rounds:7}];var I=Ye("set-ups",[]),Y=Ge(void 0);async function We(t,o){Y.value=void 0;try{let{setup:a,mapId:s,ignored:n}=dt(t,o),i=s&&s!=="world"?(await p.map(s)).info:void 0,{difficulty:r}=Z.some(l=>l.query===t)?u.value:a;return b({...a,difficulty:r,map:i}),n.length>0&&(Y.value=`The link\u2019s ${D(n)} meant nothing here, and was left out.`),!0}catch(a){let s=a instanceof ct?`${a.message}.`:ae(a).message;return Y.value=`That set-up cannot be opened: ${s}`,!1}}function to(t){A(()=>{let o=location.search;pt(o,t)&&We(o,t).then(a=>a&&location.search===o&&E("/",{replace:!0}))},[])}function eo(t){let o=new URLSearchParams(t);o.set("seats",String(o.get("seats")?.split(",").filter(a=>a!=="none").length)),o.set("teams",String(o.get("teams")?.replace(/\d/g,"")));for(let a of["difficulty","turn-seconds","intercept-seconds"])o.delete(a);return o.sort(),o.toString()}function ve(t){let o=pe(u.value,t);return I.all.value.find(a=>a.query===o)??Z.find(a=>eo(a.query)===eo(o))}var Qo=6e4;async function ke(t){let{href:o,fileName:a}=await t.exportAll({setups:I.all.peek()});Object.assign(document.createElement("a"),{href:o,download:a}).click(),setTimeout(()=>URL.revokeObjectURL(o),Qo)}var Jo=t=>typeof t?.name=="string"&&typeof t.query=="string";function oo(t,o,a=1){let s=a>1?`${o.name} (${a})`:o.name,n=t.find(i=>i.name===s);return n?n.query===o.query?t:oo(t,o,a+1):[...t,{name:s,query:o.query}]}function Xo({client:t}){let o=t instanceof Object&&"setups"in t&&Array.isArray(t.setups)?t.setups:[],a=0;return I.change(s=>{let n=o.filter(Jo).reduce((i,r)=>oo(i,r),s);return a=n.length-s.length,n}),a}var _=(t,o)=>t>0?[`${t} ${o}${t===1?"":"s"}`]:[];async function ao(t,o){let a=await t.importAll(o);mt.value++;let{games:s,maps:n,puzzles:i=0,forked:r}=a,l=[..._(s,"game"),..._(n,"map"),..._(i,"puzzle result"),..._(Xo(a),"set-up")];if(l.length===0)return"This browser has all the games and maps in that file already.";let c=_(r,"game").map(m=>` ${m} had gone another way here, so both ways are kept.`);return`Imported ${D(l)}.${c.join("")}`}var so={refused:{title:"This browser will not keep your games",text:"It refuses storage to this page. You can play, but your games go when this tab closes or reloads. To keep them, allow site data for this page, or export them with Back up on the home page before you leave."},full:{title:"There is no room to save",text:"Your games are safe up to the last move that you saw, and cannot go on until there is room. Export them, and then delete some old games or free some space on this device."},failing:{title:"This browser cannot save",text:"Its storage has failed, and no move can be made until it works again. Export your games, and then reload the page."}};function Zo({standalone:t,trouble:o}){let[a,s]=f(!1),{run:n,busy:i,refusal:r}=S();if(a)return null;let l=()=>s(!0),c=o==="refused",m=e(d,{children:[e(h,{kind:c?"outline":"primary",disabled:i,onClick:()=>n(()=>ke(t)),children:"Export everything"}),c&&e(h,{kind:"primary",onClick:l,children:"Play anyway"})]});return e(y,{title:so[o].title,class:"standalone",actions:m,onClose:l,children:[e("p",{children:so[o].text}),e(g,{refusal:r})]})}function no({standalone:t}){let o=t.trouble.value;return o?e(Zo,{standalone:t,trouble:o},o):null}var ro=t=>`About\xA0${t}\xA0rounds`,io=(t,o)=>o.filter(a=>a.name!==t),lo=()=>e(g,{refusal:Y.value?{code:"invalid",message:Y.value}:void 0});function _o({catalogue:t,onChoose:o}){let a=ve(t);return e("ul",{class:"set-ups","aria-label":"Ready-made games",children:Z.map(s=>e("li",{children:e("button",{type:"button",class:"set-up","aria-pressed":s===a,onClick:()=>o(s.query),children:[e(v,{name:s.icon,size:28}),e("b",{children:s.name})," ",e("small",{children:ro(s.rounds)})," ",e("span",{children:s.line})]})},s.name))})}function jo({catalogue:t,onChoose:o}){let a=ve(t),s=n=>I.change(i=>io(n,i));return e("ul",{class:"set-ups","aria-label":"Saved set-ups",children:I.all.value.map(n=>e("li",{children:[e("button",{type:"button",class:"set-up-saved","aria-pressed":n===a,onClick:()=>o(n.query),children:e("bdi",{children:n.name})}),e(F,{icon:"bin",label:`Forget ${n.name}`,onClick:()=>s(n.name)})]},n.name))})}function ea({catalogue:t}){let[o,a]=f(""),s=o.trim(),n=pe(u.value,t);function i(r){r.preventDefault(),I.change(l=>[{name:s,query:n},...io(s,l)]),a("")}return e(d,{children:[e("form",{class:"set-ups-save",onSubmit:i,children:[e("input",{"aria-label":"Name for this set-up",placeholder:"Name what you have chosen now",maxLength:40,value:o,onInput:r=>a(r.currentTarget.value)}),e(h,{small:!0,type:"submit",disabled:!s,children:I.all.value.some(r=>r.name===s)?"Replace":"Save"})]}),e("p",{class:"muted",children:["This link opens the home page with the same map, rules, seats and teams.",u.value.map&&!u.value.map.builtIn&&" If you uploaded the map, it is there for you alone."]}),e(ht,{label:"Link to this set-up",value:new URL(`${Ke("/")}?${n}`,t.shareOrigin??location.href).href})]})}function ta({catalogue:t,onClose:o}){let a=async s=>await We(s,t)&&o();return e(y,{title:"Set-ups",class:"set-ups-dialog",onClose:o,children:[e(lo,{}),e(_o,{catalogue:t,onChoose:a}),e("h3",{class:"caption",children:"Your own"}),I.all.value.length>0&&e(jo,{catalogue:t,onChoose:a}),e(ea,{catalogue:t})]})}function mo({catalogue:t}){let[o,a]=f(!1);to(t);let s=ve(t),n=()=>b({map:void 0,options:{},teams:{},keepOrder:!1,placeByHand:!1});return e(d,{children:[e("div",{class:s?"set-ups-row set-ups-row-chosen":"set-ups-row",children:[e("button",{type:"button",onClick:()=>a(!0),children:[e("b",{children:[e("span",{class:"visually-hidden",children:s&&"Set-ups: "}),e("bdi",{children:s?.name??"Set-ups"})]})," ",e("span",{children:s?[s.line??"One of your own.",s.rounds&&`${ro(s.rounds)}.`].join(" "):"Teams, capitals, secret missions, fog, or a short game."}),!s&&e(v,{name:"chevron",size:14})]}),s&&e(F,{icon:"close",label:"Back to a plain game",onClick:n})]}),o?e(ta,{catalogue:t,onClose:()=>a(!1)}):e(lo,{})]})}function oa({standalone:t}){let[o,a]=f(!1);return A(()=>{t.isProtected().then(a)},[t]),t.trouble.value==="refused"?"This browser refuses storage, so they go when this tab closes.":o?"It has promised to keep them until you clear this site\u2019s data.":"A browser may clear them when it is short of room, and Safari does after a week without a visit, unless the game is on the home screen."}function aa({standalone:t,onClose:o}){let a=oe(null),{run:s,busy:n,refusal:i}=S(),[r,l]=f(""),c=w=>{let C=w.files?.[0];w.value="",C&&(l(""),s(async()=>{l(await ao(t,C)),await J()}))};return e(y,{title:"Back up",class:"standalone",actions:e(d,{children:[e(h,{disabled:n,onClick:()=>a.current?.click(),children:"Import a file"}),e(h,{kind:"primary",disabled:n,onClick:()=>s(()=>ke(t)),children:"Export everything"})]}),onClose:o,children:[e("p",{children:["Your games, record, puzzles, maps and set-ups are kept in this browser, and nowhere else."," ",e(oa,{standalone:t})]}),e("p",{class:"muted",children:"One file holds them all. Importing it, here or on another device, only ever adds."}),e("input",{ref:a,type:"file",hidden:!0,onChange:w=>c(w.currentTarget)}),e("p",{role:"status",children:r}),e(g,{refusal:i})]})}function Se(){let[t,o]=f(!1);return p.standalone?e(d,{children:[e(h,{small:!0,icon:"download",onClick:()=>o(!0),children:"Back up"}),t&&e(aa,{standalone:p.standalone,onClose:()=>o(!1)})]}):null}function uo({standalone:{source:t},onClose:o}){return e(y,{title:"Invite friends",class:"standalone",onClose:o,children:e("p",{children:["Friends on their own devices need one of you to run the free Nuclear Risk program, which they then join from a link."," ",t?e(d,{children:["Get it for Windows, macOS or Linux from ",e("a",{href:t,children:t.replace(/^https?:\/\//,"")}),"."]}):"It comes with the project\u2019s releases, for Windows, macOS and Linux, so ask whoever gave you this game."]})})}function co(t){let{map:o}=u.value,[a,s]=f();return A(()=>{if(!o)return s(void 0);let n=()=>u.peek().map===o;Ct(o,t,()=>p.map(o.id)).then(i=>{n()&&(s(i),JSON.stringify(i.info)!==JSON.stringify(o)&&b({map:i.info}))},i=>n()&&ae(i).code==="not-found"&&b({map:void 0}))},[o,t]),a}function P({phase:t,waiting:o,yours:a,seats:s}){return t==="playing"&&s.some(({seat:n,resigned:i})=>n===o&&!i&&a.includes(n))}var j=({seats:t,yours:o})=>t.filter(({kind:a,seat:s})=>a==="person"&&!o.includes(s)),po=t=>t.endsAt??Number.MAX_SAFE_INTEGER-+(j(t).length>0);function ee(t){let o=t.filter(({phase:n})=>n!=="finished"),a=t.filter(({phase:n})=>n==="finished");return[["Your turn",o.filter(P).sort((n,i)=>po(n)-po(i))],["Waiting",o.filter(n=>!P(n))],["Finished",a.sort((n,i)=>(i.ended??i.updated)-(n.ended??n.updated))]].filter(([,{length:n}])=>n>0)}function fo(t,o){let a=z(o,t.rules)||"Game",s=j(t).map(({seat:n})=>n);return t.lesson?`${a} lesson`:s.length>0?`${a} with ${At(t.seats,s)}`:a}var Te=(t,o)=>t.title?Xe(t.title):fo(t,o);function ho({seats:t,yours:o,winners:a,abandoned:s}){if(!a)return s?"Abandoned":"Drawn";let n=t.some(({seat:i,resigned:r})=>!r&&o.includes(i)&&a.includes(i));return o.length===1&&n?"You won":`${It(t,a)} won`}function te(t){let{phase:o,seats:a,yours:s,round:n,waiting:i}=t;if(t.damaged)return"Damaged: it cannot be opened";if(o==="lobby")return"In the lobby";if(t.verdict)return{"under-way":"Your move",solved:"Solved",failed:"Not solved yet"}[t.verdict];if(o==="finished")return n>0?`${ho(t)} after ${re(n,"round")}`:ho(t);let r=n>0?`Round ${n}`:"Setting up";return t.taken?`${r}: a link has taken your seat`:t.wanted?`${r}: open it, or a link takes your seat`:P(t)?`${r}: your move`:a.some(({seat:l,away:c})=>c&&s.includes(l))?`${r}: a bot keeps your seat`:i?`${r}: waiting for ${ie(a,i)}`:r}function yo({pause:t,deadline:o,endsAt:a}){if(t)return`paused until ${K(t.until)}`;if(!a)return;let s=a-(o?.bankMs??0),n=!!o?.bankMs&&s<=Date.now(),i=n?a:s;return`${Ve(i-Date.now())} ${n?"of spare time":"left"}, until ${K(i)}`}function sa({created:t,ended:o}){if(t)return o?[...new Set([se(t),se(o)])].join(" to "):`since ${se(t)}`}var Ce=(t,o)=>[t.title&&fo(t,o),t.mapTitle,sa(t)].filter(Boolean).join(" \xB7 ");function na({phase:t,yours:o,seats:a,host:s,damaged:n}){return t==="lobby"&&!s?"You give up your seat.":t==="playing"&&!n&&a.some(({seat:r,resigned:l})=>o.includes(r)&&!l)?"You keep your seat, and its link still opens it, but you get no alerts. If you will not play on, resign first: the others are waiting.":"The others keep it."}function go({game:t}){return e("span",{class:"games-which muted",children:[te(t),". ",D(t.seats.map(({seat:o})=>ie(t.seats,o))),t.mapTitle&&`, on ${t.mapTitle}`,". ",t.created&&`Opened ${K(t.created)}.`]})}function ra({game:t,title:o}){let[a,s]=f(!1);return e(d,{children:[e(F,{icon:"close",label:`Take ${o} off my list`,onClick:()=>s(!0)}),a&&e(xe,{title:`Take \u201C${o}\u201D off your list?`,action:"Take it off",onConfirm:()=>p.unlistTable(t.key).then(J),onClose:()=>s(!1),children:[e(go,{game:t})," It will no longer be shown here. ",na(t)]})]})}function ia({game:t,title:o}){let[a,s]=f(!1);return e(d,{children:[e(F,{icon:"bin",label:`Delete ${o}`,onClick:()=>s(!0)}),a&&e(xe,{title:`Delete \u201C${o}\u201D?`,action:"Delete",onConfirm:()=>p.deleteTable(t.key).then(J),onClose:()=>s(!1),children:[e(go,{game:t})," It will be gone for good, for everybody who plays in it.",t.phase==="finished"&&" Records and standings keep its result."]})]})}function la({game:t,catalogue:o}){let a=Te(t,o),s=yo(t),{mayDelete:n}=t;return e("li",{children:[e(T,{class:"games-link",href:he(t.key),children:[e(G,{set:t.rules.set,size:34}),e("b",{children:[e("span",{children:a}),t.seats.map(({seat:i})=>e(ye,{seat:i,size:11},i))]}),e("span",{class:P(t)||t.taken||t.wanted?"games-due":void 0,children:te(t)}),s&&e("span",{children:U(s)}),e("span",{class:"games-more muted",children:U(Ce(t,o))})]}),t.phase==="finished"&&!t.damaged&&e(T,{class:"icon-button",href:ft(t.key),title:"Replay","aria-label":`Replay ${a}`,children:e(v,{name:"play"})}),(!n||j(t).length>0)&&e(ra,{game:t,title:a}),n&&e(ia,{game:t,title:a})]})}function Be({sections:t,catalogue:o}){return e(d,{children:t.map(([a,s])=>e("div",{children:[e("h2",{class:"caption",children:a}),e("ul",{"aria-label":a,children:s.map(n=>e(la,{game:n,catalogue:o},n.key))})]},a))})}function wo({catalogue:t}){let{games:o=[],refusal:a}=q();if(o.length===0&&!a)return null;let s=ee(o).flatMap(([,i])=>i).slice(0,Bt.value?2:4),n=o.filter(P).length;return e("section",{class:"games panel","aria-label":"Your games",children:[e(g,{refusal:a}),e(Be,{sections:ee(s),catalogue:t}),o.length>s.length&&e(T,{class:"button button-small",href:"/games",children:["All ",o.length," games",n>0&&`: your move in ${n}`]})]})}function bo({catalogue:t,onClose:o}){let a=W(u.value,t).setup==="claim",[s,n]=f(!1),i=!!$(u.value,t);return e(y,{title:`House rules for ${z(t,u.value)}`,class:"terms-dialog house-rules",onClose:o,actions:e(d,{children:[e(h,{disabled:i,onClick:()=>n(!0),children:"Test these rules"}),e(h,{disabled:i,onClick:()=>ge(u.value,t),children:"Watch a game"}),e(h,{onClick:()=>b({options:{},keepOrder:!1,placeByHand:!1}),children:"Reset"}),e(h,{kind:"primary",onClick:o,children:"Done"})]}),children:[e(Ot,{...me(t)}),e("fieldset",{class:"terms-group",children:[e("legend",{class:"caption",children:"The start"}),e(Q,{name:"Place starting armies by hand",summary:"Take turns to place them, one at a time. You can have the rest placed for you at any point.",on:u.value.placeByHand||a,disabled:a,onChange:r=>b({placeByHand:r})}),e(Q,{name:"Play in the order of the seats",summary:"Otherwise the order of play is drawn at random.",on:u.value.keepOrder,onChange:r=>b({keepOrder:r})})]}),s&&Yt("TestRules",{catalogue:t,setup:u.value,onClose:()=>n(!1)})]})}function vo({catalogue:t,onClose:o}){let[a,s]=f(""),{run:n,busy:i,refusal:r}=S(),l=()=>n(()=>N({...st(u.value,t),title:a})),c="moratorium"in W(u.value,t);return e(y,{title:"Invite friends",class:"home-invite",onClose:o,actions:e(h,{kind:"primary",disabled:i,onClick:l,children:"Open the lobby"}),children:[e(Pe,{name:"Your name",summary:"Friends join from a link. Nobody needs an account.",children:e("input",{"aria-label":"Your name",autofocus:!0,autocomplete:"nickname",maxLength:t.limits.nameLength,value:M.value,onInput:m=>{M.value=m.currentTarget.value},onKeyDown:m=>m.key==="Enter"&&l()})}),e(Pe,{name:"Title",summary:"If you like. It tells this game from your others.",children:e("input",{"aria-label":"Title",maxLength:t.limits.titleLength,value:a,onInput:m=>s(m.currentTarget.value)})}),e(Mt,{catalogue:t}),e(qt,{catalogue:t,clock:u.value.clock,onChange:m=>b({clock:m}),hasWeapons:c}),e(Q,{name:"Allow hints",summary:"Anybody may ask the strongest bot for a move.",on:u.value.hints,onChange:m=>b({hints:m})}),e(g,{refusal:r})]})}function ko({catalogue:t}){let{run:o,busy:a,refusal:s}=S();return e("section",{class:"home-lessons panel","aria-labelledby":"lessons",children:[e("h2",{id:"lessons",children:"New to the bomb?"}),e("p",{class:"muted",children:"If you know Risk, a short guided game teaches the rest."}),t.lessons.map(n=>e(h,{small:!0,disabled:a,onClick:()=>o(()=>N({lesson:n})),children:[e(G,{set:n,size:22}),"Learn ",z(t,{set:n,options:{}})]},n)),e(T,{class:"home-puzzles",href:"/puzzles",children:[e(v,{name:"bulb",size:18}),e("b",{children:"Puzzles"})," ",e("span",{class:"muted",children:"Tactics, and one a day"}),e(v,{name:"arrow",size:16})]}),e(g,{refusal:s})]})}function Ae({catalogue:t,attempt:{run:o,busy:a}}){let s=u.value,n=x(s),i=()=>n?o(()=>N(at(s,t))):ge(s,t);return e(h,{kind:"primary",disabled:a||!!$(s,t),onClick:i,children:[n?"Play now":"Watch"," ",e(v,{name:"arrow",size:22})]})}function So({catalogue:t}){let{add:o,added:a,dismiss:s,progress:n}=Rt(w=>b({map:w})),i=S(),r=Et(w=>i.run(async()=>{let C=await w,k=await ut(C);k?await St(k,t.limits):o(C)})),l=S(),c=!$(u.value,t),m=e(d,{children:[e(h,{kind:c?"outline":"primary",onClick:s,children:"Set up a game"}),c&&e(Ae,{catalogue:t,attempt:l})]});return e(d,{children:[r&&e("div",{class:"map-drop",children:[e(v,{name:"globe",size:56}),e("b",{children:"Drop a map here"}),e("p",{class:"muted",children:[xt," A saved game opens as a replay, and a position to be played."]})]}),n,i.refusal&&e(y,{title:"That file cannot be opened",onClose:i.dismiss,children:e(g,{refusal:i.refusal})}),a&&e(Pt,{...a,actions:m,refusal:l.refusal,onClose:s})]})}function To({ruleSets:t}){return e("fieldset",{children:[e("legend",{class:"caption home-caption",children:"Choose your war"}),e("div",{class:"rule-sets",children:t.map(({id:o,name:a,summary:s})=>e("label",{class:"rule-set",children:[e("input",{type:"radio",name:"rule-set","aria-label":a,"aria-describedby":`about-${o}`,checked:u.value.set===o,onChange:()=>b({set:o})}),e(G,{set:o,size:52}),e("b",{children:a}),e("span",{id:`about-${o}`,children:s}),u.value.set===o&&e(Ft,{})]},o))})]})}function ma({spec:t,catalogue:o}){let{seat:a,kind:s}=t,n=x(u.value)===t,i={teams:le(u.value)},r=U(a),l=ue(u.value,o).find(m=>m.seat===a)??t,c=m=>{n?M.value=m:V({...t,name:m})};return e("li",{class:Je("seat-card",`seat-card-${s}`),children:[e("button",{type:"button",title:`Play as ${a}`,"aria-label":`Play as ${a}`,onClick:()=>et(a),children:e(ye,{seat:a,size:34})}),e(Gt,{team:ne(i,a),own:ne(i,a)===ne(i,x(u.value)?.seat)}),e(wt,{bot:l.bot,size:20}),e("input",{"aria-label":`${r}'s name`,placeholder:s!=="person"?l.name??r:n?"Your name":"Name",maxLength:o.limits.nameLength,disabled:s==="none",spellcheck:!1,value:n?M.value:t.name??"",onInput:m=>c(m.currentTarget.value)}),e(Lt,{spec:l,kinds:{person:n?"You":"Person",none:s==="none"?"Add seat":"Nobody"},onChange:V})]})}function Co({catalogue:t}){return e("ul",{class:"seat-cards","aria-label":"Seats",children:u.value.seats.map(o=>e(ma,{spec:o,catalogue:t},o.seat))})}function Bo({catalogue:t,onClose:o}){return e(y,{title:"Teams",onClose:o,actions:e(h,{kind:"primary",onClick:o,children:"Done"}),children:e(zt,{...me(t),nameOf:a=>ot(u.value,a,t)})})}function ua({catalogue:t}){let[o,a]=f(),s=S(),n=u.value,i=()=>a(void 0),r=W(n,t),l=r.setup==="claim"&&Ze(tt(n).length,t)?.alwaysDealt,c=[...kt(t,{set:n.set,options:l?{...r,setup:"deal"}:r}),...n.placeByHand||l?["Armies placed by hand"]:[],...n.keepOrder?["Seats play in order"]:[]],m=$(n,t),w=le(n).length,C=x(n)&&n.seats.some(({kind:k})=>k!=="person");return e("div",{class:"home-new",children:[e(To,{ruleSets:t.ruleSets}),e(mo,{catalogue:t}),e(vt,{catalogue:t,bots:ue(n,t).filter(({kind:k})=>k==="bot"),fallback:n.difficulty,onChoose:k=>je(k,t),onChooseBot:(k,O)=>V({...n.seats.find(Ie=>Ie.seat===k),seat:k,kind:"bot",bot:O})}),e("div",{children:[e("div",{class:"home-row",children:[e("h2",{class:"caption",children:"Seats"}),e("button",{type:"button",class:"home-link home-map",onClick:()=>a("map"),children:["Map: ",e("bdi",{children:(n.map??t.world).title}),e(v,{name:"chevron",size:12})]}),e("button",{type:"button",class:"home-link",onClick:()=>a("teams"),children:["Teams",w>0&&e("b",{children:w}),e(v,{name:"chevron",size:12})]}),e("button",{type:"button",class:"home-link",onClick:()=>a("rules"),children:["House rules",c.length>0&&e("b",{children:c.length}),e(v,{name:"chevron",size:12})]})]}),e(Co,{catalogue:t})]}),e("div",{class:"home-start",children:[e(Ae,{catalogue:t,attempt:s}),e(h,{icon:"person",disabled:!C,onClick:()=>a("invite"),children:"Invite friends"}),e(g,{refusal:s.refusal})]}),e("div",{class:"home-row home-foot",children:[e("p",{class:"muted","aria-live":"polite",children:m??[nt(n,t),...c.map(k=>`${k}.`)].join(" ")}),e(T,{class:"home-link",href:"/position",children:"Make a position"}),e(Tt,{class:"home-link",limits:t.limits}),e("button",{type:"button",class:"home-link",onClick:()=>ce(),children:"Rule book"})]}),o==="map"&&e(Dt,{chosen:n.map?.id??"world",onChoose:k=>b({map:k}),onClose:i}),o==="teams"&&e(Bo,{catalogue:t,onClose:i}),o==="rules"&&e(bo,{catalogue:t,onClose:i}),o==="invite"&&(p.standalone?e(uo,{standalone:p.standalone,onClose:i}):e(vo,{catalogue:t,onClose:i}))]})}function Ao({catalogue:t}){let{territories:o}=u.value.map??t.world,a=yt.value;return e("main",{class:"home",children:[e(Nt,{map:co(t)}),e("div",{class:"home-title",children:[e("p",{class:"caption",children:[e(v,{name:"trefoil",size:24}),"World conquest, with the bomb"]}),e("h1",{class:"wordmark",children:"Nuclear Risk"}),e("p",{children:[o===42?"Forty-two":o," territories. Take them all, or whatever is left of them."]})]}),e(ua,{catalogue:t}),e("nav",{class:"home-player","aria-label":"You",children:[e(T,{class:"button button-small",href:"/games",children:[e(v,{name:"log",size:16})," Games and record"]}),e(T,{class:"button button-small",href:"/board",children:[e(v,{name:"cards",size:16})," On a real board"]}),a&&e(de,{}),e(Se,{}),a&&e(fe,{catalogue:t})]}),e(So,{catalogue:t}),e("div",{class:"home-side",children:[e(wo,{catalogue:t}),e(ko,{catalogue:t})]}),p.devices&&e(gt,{devices:p.devices})]})}function Io({gameRef:t}){let{alerts:o}=p;return o?e(we,{load:async()=>E(he((await o.findGame(t)).key),{replace:!0}),children:()=>e(X,{})}):e(X,{title:"There is no such page"})}var Oo="nukerisk.games-place",R={search:"",top:0};try{Object.assign(R,JSON.parse(sessionStorage.getItem(Oo)??"{}")),addEventListener("pagehide",()=>sessionStorage.setItem(Oo,JSON.stringify(R)))}catch{}function Lo(t){Ne(()=>{if(!t)return;let o=Oe(),a=()=>{Oe()===o&&(R.top=scrollY)};return scrollTo(0,R.top),addEventListener("scroll",a,{passive:!0}),()=>removeEventListener("scroll",a)},[t])}function $o({catalogue:t}){let[o,a]=f(),{run:s,refusal:n}=S(),i=q().games?.filter(({phase:O})=>O==="finished").length;if(A(()=>{i!==void 0&&s(async()=>a(await p.playerRecord()))},[i]),!o)return e(g,{refusal:n});let{total:r,ruleSets:l,people:c,bots:m,groups:w}=o,C=r.played-r.won-r.lost,k=["You won","They won"];return e(d,{children:[e("p",{class:"games-total",children:r.played>0?`${re(r.played,"game")}: ${r.won} won, ${r.lost} lost${C>0?`, ${C} drawn`:""}`:"No finished games yet"}),e(be,{heading:"By rule set",scores:l,nameOf:O=>z(t,{set:O,options:{}})}),e(be,{heading:"Against people",scores:c,counts:k}),e(be,{heading:"Against bots",scores:m,counts:k,nameOf:O=>_e(t,O)}),w.length>0&&e("h2",{class:"caption",children:"Standings over rematches"}),w.map((O,Ie)=>e(Wt,{group:O},Ie)),e("p",{class:"muted",children:"An abandoned game counts for nobody, and resigning is a loss. Your record also leaves out lessons, puzzles, games played on from a file, and games against somebody on this device."})]})}var ca=8;function pa({catalogue:t}){let{games:o,refusal:a}=q(),[s,n]=f(R.search);Lo(!!o),R.search=s;let i=s.toLowerCase().split(" "),r=o?.filter(l=>{let c=[Te(l,t),te(l),Ce(l,t)].join(" ").toLowerCase();return i.every(m=>c.includes(m))});return e(d,{children:[e(g,{refusal:a}),o&&(o.length>=ca||s)&&e("input",{type:"search","aria-label":"Find a game",placeholder:`Find one of ${o.length} by title, player or rules`,value:s,onInput:l=>n(l.currentTarget.value)}),r?.length===0&&e("p",{class:"games-none muted",children:o?.length?"No game has that.":`No games yet. If yours are on another device, ${p.standalone?"import them with Back up":"enter your code"}.`}),r&&r.length>0&&e("section",{class:"games panel","aria-label":"Your games",children:e(Be,{sections:ee(r),catalogue:t})})]})}var da=[{value:"/games",content:"Games"},{value:"/record",content:"Record"}];function zo({catalogue:t,part:o}){return e(d,{children:[e($t,{caption:"Your games",children:e(T,{class:"button button-small",href:"/",children:"New game"})}),e("main",{class:"games-page",children:[e("h1",{class:"visually-hidden",children:"Your games"}),e("div",{class:"games-tools",children:[e(bt,{label:"Games or record",segments:da,value:o,onChange:a=>E(a,{replace:!0})}),e(de,{}),e(Se,{}),e(fe,{catalogue:t})]}),o==="/games"?e(pa,{catalogue:t}):e($o,{catalogue:t})]})]})}var B=t=>e(d,{children:[e(we,{load:p.catalogue,children:o=>e(d,{children:[t(o),e(_t,{catalogue:o}),p.devices&&e(rt,{devices:p.devices})]})}),p.standalone&&e(jt,{standalone:p.standalone}),p.standalone&&e(no,{standalone:p.standalone}),e(Kt,{}),e(Ut,{})]}),Po=[[/^\/$/,()=>B(t=>e(Ao,{catalogue:t}))],[/^\/t\/([^/]+)\/?$/,t=>B(o=>e(Ht,{tableKey:t,catalogue:o},t))],[/^\/t\/([^/]+)\/replay$/,t=>B(o=>e(d,{children:L("TableReplay",{tableKey:t,catalogue:o})},t))],[/^(\/games|\/record)\/?$/,t=>B(o=>e(zo,{catalogue:o,part:t}))],[/^\/g\/(\w+)$/,t=>B(()=>e(Io,{gameRef:t},t))],[/^\/replay$/,()=>B(t=>L("FileReplay",{catalogue:t}))],[/^\/board(?:\/(fallout|thermonuclear))?\/?$/,t=>B(o=>L("RealBoard",{catalogue:o,variant:t}))],[/^\/position\/?$/,()=>B(t=>L("PositionPage",{catalogue:t}))],[/^\/puzzles\/?$/,()=>B(t=>L("PuzzlesPage",{catalogue:t}))],[/^\/puzzles\/([\w-]+)\/?$/,t=>B(o=>L("PuzzlePage",{catalogue:o,id:t}))],[/^\/watch\/?$/,()=>B(t=>L("WatchPage",{catalogue:t}))],[/^\/review\/?$/,()=>B(t=>L("ReviewPage",{catalogue:t}))],[/^/,()=>e(X,{title:"There is no such page"})]];function xo(){let t=!1,o,a=(i,r)=>t?i.timeStamp-r.timeStamp<500&&Math.hypot(i.clientX-r.clientX,i.clientY-r.clientY)<24:i.detail>1;function s(i){let r=i.detail>0&&i.target instanceof Element&&i.target.closest("button"),l=o;o=r?{button:r,event:i}:void 0,!(!r||!l||r===l.button||!a(i,l.event))&&(i.preventDefault(),i.stopPropagation(),o=void 0)}let n=({pointerType:i})=>{t=i==="touch"};addEventListener("pointerdown",n,{capture:!0}),addEventListener("click",s,{capture:!0})}xo();Qe();He();var Ro=document.getElementById("app");Ro&&Me(e(Ue,{routes:Po}),Ro);

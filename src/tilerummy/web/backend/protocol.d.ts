// Generated from tilerummy/protocol by `make format`. Do not edit.

/** The command is stored. The new state follows. */
export interface AckMessage {
  type: "ack";
  id: CommandId | null;
}

export interface Act {
  id?: CommandId | null;
  type: "act";
  game: number;
  ply: number;
  action: Action;
}

export interface Action {
  /** Only the server's clock makes a `time-out`. */
  type: "draw" | "play" | "discard" | "hand" | "time-out";
  /** For a play: the whole table afterwards. */
  table?: string;
  take?: Take | null;
  discard?: string | null;
}

export interface AddBot {
  id?: CommandId | null;
  type: "add-bot";
  level?: string;
}

export interface Advice {
  /** It can be sent as it is. */
  action: Action;
  played: string;
  /** The indexes of the table sets that change. */
  sets: number[];
  /** Those of them that do not stay whole. */
  broken: number[];
  plan: Step[];
  wins: boolean;
  hand: Hand | null;
}

export interface Allow {
  id?: CommandId | null;
  type: "allow";
  seat: number | string;
  clock?: SeatClock;
  hints?: boolean;
}

export interface AssessedPlayer {
  level: string;
  misses: number;
  sound_holds: number;
  lesson: Sentence | null;
}

export interface Assessment {
  players: AssessedPlayer[];
  /** One for each turn that was weighed, which in a long game is not every turn. */
  verdicts: TurnVerdict[];
  turning_points: TurningPoint[];
}

export interface AssessmentQuestion {
  record: string;
  /** By seat. A player without one is judged at the level that their play shows. */
  levels?: (string | null)[];
}

/** The player is at the table and not idle: it ends a stand-in, and lets their clock run. */
export interface Back {
  id?: CommandId | null;
  type: "back";
  /** The latest game, or 0 in the waiting room. */
  game: number;
}

export interface BotLevel {
  summary: string;
  /** Of the summary. */
  phrase: Phrase;
  name: string;
  /** What a bot of this level is called. */
  label: Phrase;
}

export interface BotSpeed {
  id?: CommandId | null;
  type: "bot-speed";
  seconds: number;
}

export interface Catalogue {
  presets: Record<string, Preset>;
  options: Record<string, OptionInfo>;
  bots: BotLevel[];
  default_bot: string;
}

export interface Chance {
  key: string;
  params: Record<string, Param>;
  kind: "go-out" | "open" | "more-tiles";
  text: string;
  played: number;
  playable: number;
  took: string;
  position: Position;
}

export interface ChoiceOption {
  summary: string;
  /** Of the summary. */
  phrase: Phrase;
  type: "choice";
  choices: string[];
}

export interface ChoosePortrait {
  id?: CommandId | null;
  type: "portrait";
  face: Face;
  colour: PortraitColour;
}

/** One rule in plain words. */
export interface Clause {
  key: string;
  params: Record<string, Param>;
  topic: string;
  topic_key: string;
  text: string;
  /** Whether it is a house rule. */
  house: boolean;
}

export type ClientMessage = Ping | Command;

/** The socket closes next, and it is no use to connect again. */
export interface ClosedMessage {
  type: "closed";
  error: Error;
}

export interface ClubGame {
  scores?: number[] | null;
  racks?: SheetRack[];
  win?: SheetWin | null;
  round: number;
  table: number;
  /** Who sat in each seat, as places in `names`, from 0. */
  players: number[];
}

export interface ClubNight {
  /** The name of a preset. */
  rules?: string;
  options?: Options;
  /** A table of closed hands, as the text of a hands file. */
  hands_toml?: string | null;
  /** A table of closed hands, as the text that a review gives. */
  hands?: string;
  names: string[];
  games?: ClubGame[];
  /** Between the cells of the CSV. */
  separator?: "," | ";";
}

export interface ClubStandings {
  /** For each game, by seat. */
  scores: number[][];
  /** Of those who have played a game, the best first. */
  standings: Standing[];
  /** Null before the first game. */
  csv: string | null;
}

export type Command = Act | ShowDraft | NextGame | Start | EndMatch | Resign | Leave | Back | Pause | AddBot | RemoveSeat | StandIn | BotSpeed | TakeHost | Allow | ReissueSeat | ChoosePortrait | Say | React;

export type CommandId = number | string;

export interface Deal {
  /** The SHA-256 of `salt`, a space and `pool`. */
  hash: string;
  /** Null until the game is over. */
  salt: string | null;
  /** Every tile in the order dealt. Null until the game is over. */
  pool: string | null;
}

export interface Decision {
  /** The advised one first, then the main others. */
  options: Option[];
  reason: Sentence;
  /** Whether the second option is about as good. */
  close: boolean;
  /** The moves of the first option, if it lays tiles or wins. */
  advice: Advice | null;
}

export interface DecisionQuestion {
  code: string;
  token: string;
  /** The bot level at which the asker will go on playing. */
  level?: string;
}

/** A text file for the user to save. */
export interface Download {
  name: string;
  text: string;
}

export interface Draft {
  /** The mover gets it back as sent. Others get `x` for each rack tile, and no joker declared. */
  table: string;
  take: Take | null;
}

/** The mover's draft, with `x` for each rack tile and no joker declared. */
export interface DraftMessage {
  type: "draft";
  game: number;
  ply: number;
  table: string | null;
  take: Take | null;
  /** As in the state, if it is not null. A mover who moves tiles is not idle. */
  stand_in_at?: number;
}

/** What the judge would say if the turn ended with this draft. */
export interface DraftVerdict {
  /** Null if it would stand. Its `sets` are those of the draft that are to blame. */
  fault: Error | null;
  /** Which tiles release each joker that is at fault. */
  advice: Phrase[];
  /** The tiles that may not be discarded. */
  kept: string;
}

export interface EndMatch {
  id?: CommandId | null;
  type: "end-match";
  /** The game that has ended. */
  game: number;
}

export interface Error {
  key: string;
  params: Record<string, Param>;
  code: string;
  /** The English of `key` and `params`. */
  message: string;
  tiles?: string;
  /** Indexes into the table that was sent. */
  sets?: number[];
}

export interface ErrorAnswer {
  error: Error;
}

export interface ErrorMessage {
  type: "error";
  id: CommandId | null;
  error: Error;
}

export type Face = "fox" | "owl" | "cat" | "frog" | "bear" | "rabbit" | "panda" | "penguin";

export interface Game {
  number: number;
  /** How many actions the game has had. */
  ply: number;
  /** Null once the game is over. */
  turn: number | null;
  /** With discards: the mover has drawn from the pool. */
  has_drawn: boolean;
  table: string;
  /** Null for a spectator. */
  rack: string | null;
  /** What you drew in your latest turn. */
  drawn: string;
  /** A closed hand that you can declare now. */
  hand: HandOffer | null;
  /** Every way to declare one. `hand` is the best of them. */
  hands: HandOffer[];
  /** What the mover may take face up. Every seat gets the same list. */
  takes: TakeOffer[];
  rack_sizes: number[];
  opened: boolean[];
  pool_size: number;
  /** Oldest first, like each of the piles. */
  river: string;
  piles: string[];
  trump: string | null;
  starter: number;
  /** The rounds of the draw for the start. Null sat out. */
  turned_up: ((string | null)[])[];
  /** On the clock of the state's `now`. Null with no clock, or while paused. */
  deadline: number | null;
  paused: boolean;
  /** The name of the player who asked for the pause. */
  paused_by: string | null;
  /** From when a bot may be called for the mover, on the clock of `now`. */
  stand_in_at: number | null;
  /** Your own, until your next move. */
  stand_in_turns: StandInTurns | null;
  draft: Draft | null;
  /** On the draft, for the mover alone. */
  verdict: DraftVerdict | null;
  /** The latest turns: one round and one more, oldest first. */
  events: TurnEvent[];
  deal: Deal;
  outcome: Outcome | null;
}

export interface GameAddress {
  code: string;
  /** Counted from 1 across the room's matches. */
  number: number;
}

export type Grade = "sound" | "slip" | "miss";

export interface Hand {
  name: string;
  score: number;
  layout: string;
}

export interface HandAttempt {
  table?: string | (string | string[])[];
  rack?: string | string[];
  /** The name of a preset. */
  rules?: string;
  options?: Options;
  /** A table of closed hands, as the text of a hands file. */
  hands_toml?: string | null;
  /** A table of closed hands, as the text that a review gives. */
  hands?: string;
  opened?: boolean;
  /** River's Key Tile. */
  key?: string;
  /** A tile that was taken face up. */
  taken?: string;
  discard: string;
}

export interface HandOffer {
  name: string;
  score: number;
  /** The score, doubled if the discard doubles it. */
  pays: number;
  discard: string;
  take: Take | null;
}

export interface HandPattern {
  name: string;
  description: string;
  /** Of the description. */
  phrase: Phrase;
  scores: number[];
  example: string;
}

export interface HeldSeat {
  code: string;
  token: string;
}

export interface HeldSeats {
  seats: HeldSeat[];
}

/** The first message. */
export interface Hello {
  type: "hello";
  /** Null for a spectator. */
  token?: string | null;
  /** Asks for an `own-draft` message whenever this seat's draft changes. */
  own_drafts?: boolean;
  /** Asks for `history` messages, which add up to every turn of the game. */
  history?: boolean;
  /** This client sends `next-game` and `back` for its player, so the table waits for those. */
  answers?: boolean;
}

export interface Hint {
  simple: Advice | null;
  /** A play that does more than the simple one. */
  best: Advice | null;
  /** The way to go on without a play. */
  otherwise: Action;
}

/** The turns that this socket has not been told of. The state after them follows. */
export interface HistoryMessage {
  type: "history";
  /** The rules in full, as stored JSON. If not null, `events` begins at a game's first turn. */
  rules: string | null;
  events: TurnEvent[];
}

export interface KeptSeat {
  code: string;
  tokens: string[];
}

export interface KeptSeats {
  seats: KeptSeat[];
}

export interface Leave {
  id?: CommandId | null;
  type: "leave";
}

export interface Match {
  scores: number[][];
  totals: number[];
  wins: number[];
  ranks: number[];
  over: boolean;
  winners: number[];
  /** At a stake of 1, like the transfers. */
  payments: number[];
  transfers: Transfer[];
}

export interface Matches {
  /** Over all the matches, best first: by matches won, then games won, then points. */
  standings: TableStanding[];
  /** True if it was so in every match. Otherwise such a match's points have their sign turned. */
  low_is_good: boolean;
  count: number;
  /** The latest first. A match is listed once one of its games is over. */
  matches: PastMatch[];
}

export interface MatchesPage {
  code: string;
  /** From 1, which holds the latest matches. */
  page: number;
}

export interface MyResults {
  /** Those without a finished game are left out. */
  tables: TableResults[];
}

export interface MyRooms {
  /** Unknown ones are left out. */
  rooms: RoomSummary[];
}

export interface NewRoom {
  /** The name of a preset. */
  rules?: string;
  options?: Options;
  /** A table of closed hands, as the text of a hands file. */
  hands_toml?: string | null;
  /** A table of closed hands, as the text that a review gives. */
  hands?: string;
  name: string;
  face?: Face | null;
  colour?: PortraitColour | null;
  others?: OtherSeat[];
  hints?: boolean;
  bot_seconds?: number;
  start?: boolean;
}

/** Without hands, the room keeps its own while the preset stays the same. */
export interface NewRules {
  /** The name of a preset. */
  rules?: string;
  options?: Options;
  /** A table of closed hands, as the text of a hands file. */
  hands_toml?: string | null;
  /** A table of closed hands, as the text that a review gives. */
  hands?: string;
  code: string;
  token: string;
  hints?: boolean | null;
  /** With an id, a repeat is `stale`. */
  id?: CommandId | null;
}

export interface NewSeat {
  code: string;
  name: string;
  face?: Face | null;
  colour?: PortraitColour | null;
  /** The seat's token, if the client makes it. The request is then safe to repeat. */
  new_token?: string | null;
  /** Shows the seat as a bot's. */
  program?: boolean;
  /** If no seat can be had now, wait for one. */
  queue?: boolean;
}

export interface NextGame {
  id?: CommandId | null;
  type: "next-game";
  /** The game that has ended. */
  game: number;
  without_waiting?: boolean;
}

/** For an operation that needs to be told nothing. */
export interface NoRequest {
}

/** Tiles in a sentence, which a page draws as tiles. */
export interface Notation {
  tiles: string;
  /** A shorter way to print them, such as `r4-r8`. */
  text?: string;
}

export interface NumberOption {
  summary: string;
  /** Of the summary. */
  phrase: Phrase;
  type: "number";
  least: number;
  most: number;
  /** The value that turns the option off. */
  off?: number | null;
}

export interface OpenedRoom {
  code: string;
  /** One for each person. The first is the host's. */
  seats: SeatToken[];
}

export interface Option {
  key: string;
  params: Record<string, Param>;
  text: string;
  action: Action;
  played: string;
  win_chance: number;
  /** The chance as it is shown: only a certainty is 0 or 100. */
  percent: number;
}

export type OptionInfo = SwitchOption | ChoiceOption | NumberOption;

export type OptionValue = number | boolean | string | null;

export type Options = Record<string, OptionValue>;

/** A bot of this level, or another person on the same device. */
export interface OtherSeat {
  bot?: string | null;
  name?: string | null;
}

export interface Outcome {
  reason: "out" | "blocked" | "open" | "foot" | "hand" | "pool-out";
  winners: number[];
  scores: number[];
  racks: string[];
  /** What each tile of each rack counts, in the order of `racks`. */
  terms: number[][];
  /** What each rack counted. Rounding, or a flat amount, makes it differ from its terms' sum. */
  rack_values: number[];
  doubled: boolean;
  hand: Hand | null;
  /** The seat that gave up. `reason` then names the win that the other is given. */
  resigned: number | null;
}

/** The draft that a time-out would find, from whichever of the mover's devices sent it. */
export interface OwnDraftMessage {
  type: "own-draft";
  game: number;
  ply: number;
  draft: Draft | null;
  verdict: DraftVerdict | null;
}

export type Param = ParamItem | ParamItem[];

export type ParamItem = string | number | boolean | Notation | Phrase;

export interface PastMatch {
  number: number;
  /** The number in the room of its first game. The others follow it. */
  first_game: number;
  players: Player[];
  preset: string;
  by_wins: boolean;
  low_is_good: boolean;
  /** When its latest game ended, if that is known. */
  time: number | null;
  match: Match;
}

export interface Pause {
  id?: CommandId | null;
  type: "pause";
  game: number;
  paused?: boolean;
}

/** A key of the catalogue, and the values for its message. */
export interface Phrase {
  key: string;
  params: Record<string, Param>;
}

export interface Ping {
  type: "ping";
}

export interface PlayAttempt {
  table?: string | (string | string[])[];
  rack?: string | string[];
  /** The name of a preset. */
  rules?: string;
  options?: Options;
  /** A table of closed hands, as the text of a hands file. */
  hands_toml?: string | null;
  /** A table of closed hands, as the text that a review gives. */
  hands?: string;
  opened?: boolean;
  /** River's Key Tile. */
  key?: string;
  /** A tile that was taken face up. */
  taken?: string;
  /** The whole table afterwards. */
  after: string | (string | string[])[];
}

export interface Player {
  name: string;
  label: Phrase | null;
  bot: string | null;
  portrait: Portrait;
}

export interface PongMessage {
  type: "pong";
}

export interface Portrait {
  /** A bot is drawn as its level's character instead. */
  face: Face;
  colour: PortraitColour;
}

export type PortraitColour = "green" | "orange" | "blue" | "purple" | "yellow" | "pink";

/** With a review's `rules`, `options` and `hands`, it makes a question for the solver. */
export interface Position {
  table: string;
  rack: string;
  opened: boolean;
  key: string;
  taken: string;
}

export interface Preset {
  summary: string;
  /** Of the summary. */
  phrase: Phrase;
  game: string;
  /** Only those that may be set under this preset. */
  options: Options;
}

export interface Puzzle {
  table: string;
  rack: string;
  /** The fewest table sets that any solution breaks. */
  grade: number;
  /** If not, the search was too long to finish, and `grade` is only the fewest that it found. */
  exact: boolean;
  level: string;
  solution: Advice;
}

export interface PuzzleDay {
  day: string;
}

export interface PuzzleLevel {
  level: string;
}

/** A position as a person typed it. */
export interface Question {
  table?: string | (string | string[])[];
  rack?: string | string[];
  /** The name of a preset. */
  rules?: string;
  options?: Options;
  /** A table of closed hands, as the text of a hands file. */
  hands_toml?: string | null;
  /** A table of closed hands, as the text that a review gives. */
  hands?: string;
  opened?: boolean;
  /** River's Key Tile. */
  key?: string;
  /** A tile that was taken face up. */
  taken?: string;
}

export interface Queued {
  id: string;
  name: string;
  portrait: Portrait;
}

export interface React {
  id?: CommandId | null;
  type: "react";
  reaction: Reaction;
}

export type Reaction = "hello" | "well-played" | "oops" | "thinking" | "thanks" | "good-game";

/** A position in printed notation, and how its typing was understood. */
export interface Reading {
  table: string;
  rack: string;
  notes: string[];
  note_phrases: Phrase[];
}

export interface Reissue {
  number: number;
  host: string;
  /** Whose seat got a new link. */
  name: string;
}

export interface ReissueSeat {
  id?: CommandId | null;
  type: "reissue-seat";
  seat: number | string;
  new_token: string;
}

export interface RemoveSeat {
  id?: CommandId | null;
  type: "remove-seat";
  seat: number | string;
}

export interface Resign {
  id?: CommandId | null;
  type: "resign";
  game: number;
}

export interface Restored {
  table: string;
  unplaced: string;
}

/** `rules`, `options` and `hands` can be sent back as a choice of rules. */
export interface Review {
  rules: string;
  options: Options;
  hands: string;
  rearranges: boolean;
  players: string[];
  /** In an answer of the API, the phrase for each name that is a bot's. */
  labels?: (Phrase | null)[];
  start: Scene;
  turns: ReviewTurn[];
  winners: number[] | null;
  resigned: number | null;
  scores: number[] | null;
  /** What to send in order to have the game assessed. */
  record: string;
}

export interface ReviewTurn {
  table: string;
  racks: string[];
  pool_size: number;
  river: string;
  piles: string[];
  trump: string | null;
  number: number;
  seat: number;
  kind: TurnKind;
  played: string;
  drawn: string;
  took: string;
  discarded: string | null;
  timed_out: boolean;
  chance: Chance | null;
}

export interface RiverTake {
  from: "river";
  index: number;
}

export interface Room {
  code: string;
  status: Status;
  host: number;
  hints: boolean;
  bot_seconds: number;
  pass_and_play: boolean;
  max_players: number;
  /** Whether the clock stops while no person is connected. */
  pauses_when_empty: boolean;
  /** Raised by each change of the rules. */
  rules_version: number;
  seats: Seat[];
  /** People who watch until there is a seat for them. */
  queue: Queued[];
  /** The latest seats for which the host made a new link. */
  reissues: Reissue[];
}

export interface RoomAddress {
  code: string;
}

export interface RoomAnswer {
  room: Room;
}

export interface RoomSummary {
  code: string;
  status: Status;
  rules: string;
  names: string[];
  /** Beside each name, a bot's as a phrase. */
  labels: (Phrase | null)[];
  /** Null while you wait for a seat. */
  you: number | null;
  turn: number | null;
  /** The time of the latest move or change of seats. */
  updated: number;
}

export interface RoomTokens {
  code: string;
  tokens: string[];
}

export interface Rules {
  preset: string;
  game: string;
  max_players: number;
  /** Every option's value, fixed ones included. */
  options: Options;
  traits: Traits;
  /** The total that ends a match with a `target`. It is negative where totals fall. */
  final_total: number | null;
  /** What a tile counts on a rack, by its number, or `j` for a joker. */
  tile_values: Record<string, number>;
  text: Clause[];
  hands: HandPattern[] | null;
}

export interface RulesChoice {
  /** The name of a preset. */
  rules?: string;
  options?: Options;
  /** A table of closed hands, as the text of a hands file. */
  hands_toml?: string | null;
  /** A table of closed hands, as the text that a review gives. */
  hands?: string;
}

export interface Say {
  id?: CommandId | null;
  type: "say";
  /** It is tidied, and then held to its real limit. */
  text: string;
}

/** A moment of a finished game, with every rack face up. */
export interface Scene {
  table: string;
  racks: string[];
  pool_size: number;
  river: string;
  piles: string[];
  trump: string | null;
}

export interface Seat {
  /** It stays with the seat when seats move up, and no other seat ever has it. */
  id: string;
  name: string;
  /** A bot's name as a phrase. Null for a person. */
  label: Phrase | null;
  bot: string | null;
  /** Someone's own bot, which connects as a person does and is shown as a bot. */
  program: boolean;
  portrait: Portrait;
  online: boolean;
  /** A bot plays for this person. */
  stand_in: boolean;
  clock: SeatClock;
  /** Allowed to this seat, even where the room forbids them. */
  hints: boolean;
  /** `ready` has called for the next game. `behind` has not moved on from the last result. */
  note?: "left" | "resigned" | "ready" | "behind" | "missed-turn";
}

export type SeatClock = "usual" | "double" | "none";

export interface SeatToken {
  /** Null for a place in the queue. */
  seat: number | null;
  token: string;
}

export interface SeatsToKeep {
  keep?: RoomTokens[];
  forget?: RoomTokens[];
}

export interface Sentence {
  key: string;
  params: Record<string, Param>;
  text: string;
}

export type ServerMessage = WelcomeMessage | StateMessage | DraftMessage | OwnDraftMessage | HistoryMessage | TalkMessage | AckMessage | ErrorMessage | ClosedMessage | PongMessage;

export interface Sheet {
  /** The name of a preset. */
  rules?: string;
  options?: Options;
  /** A table of closed hands, as the text of a hands file. */
  hands_toml?: string | null;
  /** A table of closed hands, as the text that a review gives. */
  hands?: string;
  names: string[];
  games?: SheetGame[];
  /** Asks for a CSV for a spreadsheet: with this between its cells, and with a row of totals. */
  separator?: "," | ";" | null;
}

/** Its scores, or the racks and who went out. */
export interface SheetGame {
  scores?: number[] | null;
  racks?: SheetRack[];
  win?: SheetWin | null;
}

/** What a player was left with: tiles, of which only the numbers count, or their value. */
export interface SheetRack {
  tiles?: (number | "j")[];
  value?: number | null;
  opened?: boolean;
  could_open?: boolean;
}

export interface SheetTotals {
  match: Match;
  csv: string;
}

export interface SheetWin {
  seat: number;
  hand_score?: number;
  by_foot?: boolean;
  on_joker?: boolean;
}

export interface ShowDraft {
  id?: CommandId | null;
  type: "draft";
  game: number;
  ply: number;
  /** With + before each rack tile. Null drops the draft. */
  table: string | null;
  take?: Take | null;
}

export interface SingleTake {
  from: "discard" | "trump";
}

export interface SolveQuestion {
  table?: string | (string | string[])[];
  rack?: string | string[];
  /** The name of a preset. */
  rules?: string;
  options?: Options;
  /** A table of closed hands, as the text of a hands file. */
  hands_toml?: string | null;
  /** A table of closed hands, as the text that a review gives. */
  hands?: string;
  opened?: boolean;
  /** River's Key Tile. */
  key?: string;
  /** A tile that was taken face up. */
  taken?: string;
  objective?: string;
}

export interface Solved {
  position: Reading;
  play: Advice | null;
  points: number;
  /** Only in a game with discards. */
  way_out: Advice | null;
  /** The score of the way out's closed hand, doubled if its discard doubles it. */
  hand_pays: number | null;
}

export interface StandIn {
  id?: CommandId | null;
  type: "stand-in";
  seat: number | string;
}

/** What a bot has done in a player's place, in this game. */
export interface StandInTurns {
  turns: number;
  played: string;
  /** How many tiles it drew or took. */
  taken: number;
}

export interface Standing {
  player: number;
  /** From 1. Equal players share a place. */
  place: number;
  played: number;
  wins: number;
  total: number;
}

export interface Start {
  id?: CommandId | null;
  type: "start";
}

/** Complete, and so it may cover several changes. */
export interface StateMessage {
  type: "state";
  /** The server's clock, in seconds. */
  now: number;
  /** Null for a spectator. */
  you: number | null;
  room: Room;
  /** Null while waiting. */
  game: Game | null;
  match: Match;
  /** Your id in the room's queue. */
  queued: string | null;
  /** From when another player may become the host, on the clock of `now`. */
  take_host_at: number | null;
}

export type Status = "waiting" | "playing" | "between-games" | "over";

export interface Step {
  key: string;
  params: Record<string, Param>;
  text: string;
  /** The step without the set that it makes. */
  brief: Phrase;
  table: string;
  played: string;
  rows: number[];
}

export interface SwitchOption {
  summary: string;
  /** Of the summary. */
  phrase: Phrase;
  type: "switch";
}

/** In any notation. A table may be a list of sets, and a set or a rack a list of tiles. */
export interface TableAndRack {
  table?: string | (string | string[])[];
  rack?: string | string[];
}

export interface TableResults {
  games: number;
  wins: number;
  code: string;
  seat: string;
  /** The other players of the latest match. */
  others: Player[];
  /** By level, the games in which such a bot played. */
  bots: Record<string, Tally>;
}

export interface TableStanding {
  name: string;
  label: Phrase | null;
  bot: string | null;
  portrait: Portrait;
  games: number;
  wins: number;
  /** Only those that were played to their end. */
  matches: number;
  matches_won: number;
  points: number;
}

export type Take = RiverTake | SingleTake;

export interface TakeHost {
  id?: CommandId | null;
  type: "take-host";
}

export interface TakeOffer {
  take: Take;
  /** What it brings, oldest first. */
  tiles: string;
  /** The Key Tile, which must be played. */
  key: string | null;
}

export interface TalkLine {
  number: number;
  /** A seat's id. */
  seat: string;
  name: string;
  text: string | null;
  reaction: string | null;
}

/** The lines that this socket has not been told of. Only the seated get them. */
export interface TalkMessage {
  type: "talk";
  lines: TalkLine[];
}

export interface Tally {
  games: number;
  wins: number;
}

export interface Traits {
  discards: "river" | "piles" | null;
  rearranges: boolean;
  goes_out_by_discard: boolean;
  takes_before_opening: boolean;
  trump_for: "going-out" | "hand" | null;
  wins_unopened: boolean;
  /** A player with this many tiles or fewer is announced. */
  announced_rack: number;
  low_is_good: boolean;
}

export interface Transfer {
  from: number;
  to: number;
  amount: number;
}

export interface TurnEvent {
  ply: number;
  seat: number;
  kind: TurnKind;
  played: string;
  drew: number;
  took: string;
  discarded: string | null;
  timed_out: boolean;
  /** Why a move failed. */
  code: string | null;
  /** The table afterwards. */
  table: string;
}

export type TurnKind = "play" | "draw" | "pass" | "discard" | "hand" | "failed-move";

export interface TurnVerdict {
  key: string;
  params: Record<string, Param>;
  text: string;
  number: number;
  seat: number;
  /** The mover's after this turn, from the mover's own view. */
  win_chance: number;
  grade: Grade;
  /** The chance to win that was lost against the best choice. */
  cost: number;
  held_back: boolean;
  /** Null, like `reason`, for a sound turn. */
  better: Option | null;
  reason: Sentence | null;
}

export interface TurningPoint {
  key: string;
  params: Record<string, Param>;
  text: string;
  number: number;
  seat: number;
  before: number;
  after: number;
}

export interface Verdict {
  played: string;
  broken: number;
  wins: boolean;
}

/** It comes first, and again before the first state under other rules. */
export interface WelcomeMessage {
  type: "welcome";
  protocol: number;
  rules: Rules;
  /** Where friends can reach the server, if it knows. */
  address: string | null;
}

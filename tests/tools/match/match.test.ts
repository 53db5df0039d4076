import { expect } from "chai";
import { describeReport } from "../../../tools/match/report";
import { matchBench, scripted } from "./scripted";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
const XBOARD = "--speaks xboard";
const RESIGNS = scripted(`${XBOARD} --fault "say resign"`);

describe("a match", () => {
  const bench = matchBench();
  const from = (fen: string) => ["--openings", bench.file("openings.epd", `${fen}\n`)];
  const logged = (name: string, flags = "") => scripted(`${flags} --log "${bench.path(name)}"`);
  const count = (name: string, start: string) =>
    bench.lines(name).filter((line) => line.startsWith(start)).length;

  it("detects both protocols, swaps colours within a pair, and keeps each process for the next game", async () => {
    const line = '--line "f3 e5 g4 Qh4#"';
    const engines = [
      logged("uci", `${line} --score 25`),
      logged("xboard", `${line} ${XBOARD} --score=-100002`),
    ];
    const report = await bench.play(engines[0], engines[1], "--games 2", ...from(START));
    expect(report).to.deep.include({ wins: 1, losses: 1, pairs: [0, 0, 1, 0, 0], complete: true });
    expect(report.engines.map(({ protocol }) => protocol)).to.deep.equal(["uci", "xboard"]);
    expect(report.runner.moves).to.equal(8);
    expect(report.runner.msPerMove).to.be.a("number");
    expect(bench.pgn()).to.match(
      /\[White "Scripted"\] \[Black "Scripted X"\] \[Result "0-1"\].*\[White "Scripted X"\]/,
    );
    expect(bench.pgn()).to.match(
      /1\. f3 \{\+0\.25\/3 [\d.]+s\} 1\.\.\. e5 \{-M4\/3 [\d.]+s\}.*Qh4#.*Black mates\} 0-1/,
    );
    expect(bench.lines("uci")).to.include("go wtime 60000 btime 60000 winc 1000 binc 1000");
    expect(bench.lines("xboard")).to.include.members(["level 0 1 1", "easy", "time 6000", "rejected san"]);
    expect([count("xboard", "new"), count("xboard", "pid")], "two games, after one probe").to.deep.equal([
      2, 2,
    ]);
  });

  for (const [cause, flags, detail, termination] of [
    ["crash", "--fault crash", "exited with status 3: out of cheese", "abandoned"],
    ["illegal move", '--fault "say bestmove e1e8"', "e1e8", "rules infraction"],
    ["illegal move", `${XBOARD} --fault "say move Kz9}"`, "Kz9", "rules infraction"],
    ["false claim", `${XBOARD} --fault "say 1/2-1/2 {Stalemate}"`, "1/2-1/2", "rules infraction"],
    ["false claim", `${XBOARD} --fault "say Illegal move: e2e4"`, "Illegal move: e2e4", "rules infraction"],
  ]) {
    it(`counts "${detail}" as a loss by ${cause}, and goes on with a fresh process`, async () => {
      const protocol = flags.includes(XBOARD) ? "xboard" : "uci";
      const faulty = scripted(`${flags} --at-move 2`);
      const report = await bench.play(
        scripted(),
        faulty,
        `--games 2 --protocol1 uci --protocol2 ${protocol}`,
      );
      expect(report.wins).to.equal(2);
      expect(report.engines.map(({ forfeits }) => forfeits[cause])).to.deep.equal([0, 2]);
      expect(report.runner.moves, "one good move in each game before the fault").to.equal(5);
      expect(bench.pgn()).to.include(`[Termination "${termination}"]`).and.include(detail);
      expect(describeReport(report)).to.include(`${cause} 2`);
    });
  }

  it("gives up on an engine that hangs, and kills it", async () => {
    const hangs = logged("log", "--fault hang");
    const report = await bench.play(hangs, hangs, "--games 2 --depth 1 --hang-after 0.1 --protocol uci");
    expect(report.engines.map(({ forfeits }) => forfeits.hang)).to.deep.equal([1, 1]);
    const pids = bench.read("log").match(/(?<=pid )\d+/g);
    expect(pids).to.have.length(3);
    for (const pid of pids) expect(() => process.kill(Number(pid), 0)).to.throw("ESRCH");
  });

  it("takes a late move as a loss on time, unless the margin covers it", async () => {
    const flags = "--games 1 --tc1 0.05 --protocol uci --max-moves 1 --hang-after 60";
    const late = await bench.play(scripted("--fault slow"), scripted(), flags, ...from(START));
    expect(late.engines[0].forfeits).to.deep.include({ time: 1, hang: 0 });
    expect(bench.pgn()).to.include('[Termination "time forfeit"]');
    const forgiven = await bench.play(
      scripted("--fault slow"),
      scripted(),
      `${flags} --time-margin 60000`,
      ...from(START),
    );
    expect(forgiven.draws).to.equal(1);
  });

  for (const fault of ["slow", "hang"]) {
    it(`draws when the flag of a ${fault} engine falls against a bare king`, async () => {
      const flags = `--games 1 --tc1 0.05 --protocol uci --hang-after ${fault === "hang" ? 0.1 : 60}`;
      const opening = from("4k3/8/8/8/8/8/4P3/4K3 w - -");
      expect((await bench.play(scripted(`--fault ${fault}`), scripted(), flags, ...opening)).draws).to.equal(
        1,
      );
      expect(bench.pgn()).to.include('[Termination "time forfeit"]').and.include("bare king} 1/2-1/2");
    });
  }

  it("writes a mate in two as three plies", async () => {
    await bench.play(
      scripted(`${XBOARD} --score 100002`),
      RESIGNS,
      "--games 1 --protocol xboard",
      ...from(START),
    );
    expect(bench.pgn()).to.include("{+M3/3 ");
  });

  it("shows a name's control characters as text", async () => {
    const report = await bench.play(
      scripted("--fault crash"),
      RESIGNS,
      "--games 1 --name1 a\x1b[2Jb",
      ...from(START),
    );
    const shown = bench.messages + describeReport(report);
    expect(shown).to.include("Game 1, a?[2Jb").and.not.include("\x1b");
  });

  it("adjudicates when both engines agree on the winner", async () => {
    const flags = "--games 2 --resign 500,2 --protocol uci";
    const report = await bench.play(scripted("--score 600"), scripted("--score=-500"), flags);
    expect([report.wins, report.runner.moves]).to.deep.equal([2, 8]);
    expect(bench.pgn()).to.include('[Termination "adjudication"]');
  });

  it("sends each engine its own options and limits, and --hash to both", async () => {
    const flags =
      "--games 1 --max-moves 1 --hash 8 --set Style=wild --nodes 500 --depth1 4 --option2 book=off";
    const more = [
      "--option1",
      "own book=no",
      "--init2",
      "book close",
      "--name1",
      'A "new" one',
      ...from(START),
    ];
    await bench.play(logged("uci"), logged("xboard", XBOARD), flags, ...more);
    const options = ["setoption name Hash value 8", "setoption name Own Book value false"];
    expect(bench.lines("uci")).to.include.members([...options, "go depth 4 nodes 500"]);
    expect(bench.lines("xboard")).to.include.members(["memory 8", "option Style=Wild", "option Book=0"]);
    expect(bench.lines("xboard")).to.include.members(["book close", "st 1", "nps 500"]);
    expect(bench.pgn()).to.include('[White "A \\"new\\" one"]');
  });

  it("ponders in both protocols, and drops the move of a wrong guess", async () => {
    const flags = "--games 1 --max-moves 3 --ponder --tc 2/90";
    const wrong = await bench.play(logged("right"), logged("wrong", "--guess wrong"), flags, ...from(START));
    expect(wrong.draws).to.equal(1);
    expect([count("right", "ponderhit"), count("wrong", "ponderhit"), count("wrong", "stop")]).to.deep.equal([
      2, 0, 2,
    ]);
    expect(bench.read("right").match(/(?<=movestogo )\d/g)).to.deep.equal(["2", "1", "2", "1"]);
    await bench.play(logged("xboard", XBOARD), RESIGNS, `${flags} --protocol xboard`);
    expect(bench.lines("xboard")).to.include.members(["hard", "level 2 1:30 0"]);
  });

  it("sets up a position with Black to move for an engine that has only edit", async () => {
    const mates = scripted('--speaks old --line "Ra1#"');
    const report = await bench.play(
      RESIGNS,
      mates,
      "--games 1 --protocol xboard",
      ...from("r5k1/8/8/8/8/8/5PPP/6K1 b - -"),
    );
    expect(report.losses).to.equal(1);
    expect(bench.pgn()).to.include("1... Ra1#");
  });

  it("stops when the SPRT has decided, also with games in parallel", async () => {
    const report = await bench.play(
      scripted(XBOARD),
      RESIGNS,
      "--sprt 0,100 --concurrency 2 --protocol xboard",
    );
    expect(report.sprt.accepted).to.equal("H1");
    // Each won pair adds ln(0.640 / 0.5) to the ratio, so the twelfth takes it past ln 19.
    expect(report.pairs).to.deep.equal([0, 0, 0, 0, 12]);
    expect(report.engines[1].forfeits).to.deep.include({ crash: 0, "false claim": 0 });
  });

  it("resumes from its PGN, playing only the missing games, and refuses another match's file", async () => {
    const cheat = scripted('--fault "say bestmove 0000"');
    await bench.play(scripted(), cheat, "--games 3 --protocol uci");
    const [first, , third] = bench.read("games.pgn").split(/(?=\[Event )/);
    bench.file("games.pgn", third + first);
    const report = await bench.play(scripted(), cheat, "--games 4 --protocol uci --resume");
    expect(bench.pgn().match(/(?<=Round ")\d/g)).to.deep.equal(["3", "1", "2", "4"]);
    expect(report.pairs).to.deep.equal([0, 0, 0, 0, 2]);
    expect(report.engines[1].forfeits["illegal move"]).to.equal(4);
    expect(await bench.refusal(scripted(), cheat, "--resume --seed 2")).to.match(
      /^InputError: cannot resume/,
    );
  });

  for (const [flags, message, engine = scripted()] of [
    ["--games 2", "cannot start no-such-engine: no such program", "no-such-engine"],
    ["--protocol uci --option1 Hsah=1", 'has no option "Hsah". It offers: Hash, Ponder, Own Book'],
    ["--protocol uci --hash 65", "takes a whole number from 1 to 64"],
    ["--protocol uci --set Colour=red", 'neither engine has an option "Colour"'],
    ["--protocol uci --chess960", "does not play Chess960"],
    ["--nodes 9 --protocol xboard", "cannot be limited by nodes", scripted("--speaks old")],
    ["--tc 0+1", "Expected seconds above zero"],
    ["--sprt 5,0", "Expected a lower and a higher Elo"],
    ["--depth 2 --ponder", "--ponder needs a clock"],
  ]) {
    it(`is refused with "${message}"`, async () => {
      expect(await bench.refusal(engine, engine, flags))
        .to.match(/^InputError/)
        .and.include(message);
    });
  }
});

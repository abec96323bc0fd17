//! The command line, run as a process.

mod printing;
mod usage;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use jiugong::Puzzle;
use jiugong::generate::{Level, Request};
use serde_json::Value;

use crate::formats::{SAMPLES, Sample};
use crate::support::{made_classic, nth_cell, place};

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

fn start(args: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_jiugong-cli"))
        .args(args)
        .args(if args.contains(&"--lang") { &[][..] } else { &["--lang", "en"] })
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn run_with(args: &[&str], input: &str) -> Run {
    let mut child = start(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // The process may end without reading everything.
    std::thread::spawn(move || stdin.write_all(input.as_bytes()).ok());
    let output = child.wait_with_output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(command: &str, input: &str) -> Run {
    run_with(&command.split(' ').collect::<Vec<_>>(), input)
}

#[track_caller]
pub fn succeed(command: &str, input: &str) -> String {
    let Run { code, out, err } = run(command, input);
    assert_eq!((code, err.as_str()), (0, ""), "{command}");
    out
}

/// A proper puzzle, then grids with no solution, with many, and with a conflict.
fn four_kinds() -> [String; 4] {
    let pad = |start: &str| format!("{start:.<81}");
    [SAMPLES[0].puzzle.clone(), pad("12345678.........9"), pad(""), pad("11")]
}

#[test]
fn solve_count_and_rate_answer_every_kind_of_grid() {
    let (grids, solution) = (four_kinds(), &SAMPLES[0].solution);
    let input = grids.join("\n");
    assert_eq!(succeed("solve", &input), format!("{solution}\nnone\nmultiple\nconflict\n"));
    assert_eq!(succeed("count -", &input), "1\n0\n2\n0\n");
    assert_eq!(succeed("count --limit 25", &input), "1\n0\n25\n0\n");
    let grade = grids[0].parse::<Puzzle>().unwrap().rate().unwrap();
    let verdicts =
        [&format!("{} {}", grade.rating, grade.technique.id()), "none", "multiple", "conflict"];
    let expected: String =
        grids.iter().zip(verdicts).map(|(grid, verdict)| format!("{grid} {verdict}\n")).collect();
    assert_eq!(succeed("rate", &input), expected);
}

#[test]
fn bad_input_is_reported_with_file_and_line_and_the_rest_is_done() {
    let (folder, puzzle) = (tempfile::tempdir().unwrap(), &SAMPLES[0].puzzle);
    let [list, missing] =
        ["list.txt", "missing.txt"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&list, format!("{puzzle}\n{}\n{puzzle}\n", &puzzle[1..])).unwrap();
    let Run { code, out, err } = run_with(&["count", &list, &missing, "-"], puzzle);
    assert_eq!((code, out.as_str()), (1, "1\ninvalid\n1\n1\n"));
    assert!(err.contains("list.txt: line 2: a puzzle has 81 cells, but this has 80"), "{err}");
    assert!(err.contains("missing.txt: cannot open"), "{err}");
    assert!(run_with(&["count", &list, "--lang", "zh"], "").err.contains("第 2 行"));
}

#[test]
fn an_argument_that_names_no_file_may_be_a_puzzle() {
    let Sample { puzzle, solution } = &SAMPLES[0];
    let link = succeed("convert --to sudokupad", puzzle);
    assert_eq!(
        succeed(&format!("solve {puzzle} {}", link.trim()), ""),
        format!("{solution}\n").repeat(2)
    );
    assert!(
        run(&format!("solve {}", &puzzle[1..]), "")
            .err
            .contains("the argument: line 1: a puzzle has 81")
    );
    assert!(run("solve 2031-01-25.txt", "").err.contains("cannot open"));
}

#[test]
fn no_command_appends_to_its_own_input() {
    let (folder, text) = (tempfile::tempdir().unwrap(), format!("{}\n", SAMPLES[0].puzzle));
    let path = folder.path().join("list.txt");
    fs::write(&path, &text).unwrap();
    for command in ["solve list.txt", "convert --to line", "print -o - ./list.txt"] {
        let output = Command::new(env!("CARGO_BIN_EXE_jiugong-cli"))
            .args(command.split(' ').chain(["--lang", "en"]))
            .current_dir(&folder)
            .stdin(fs::File::open(&path).unwrap())
            .stdout(fs::File::options().append(true).open(&path).unwrap())
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("its own input"), "{command}");
        assert_eq!(
            (output.status.code(), fs::read_to_string(&path).unwrap()),
            (Some(1), text.clone())
        );
    }
}

#[test]
fn empty_input_is_pointed_out_but_is_no_failure() {
    let Run { code, out, err } = run("solve", "# nothing yet\n");
    assert_eq!((code, out.as_str()), (0, ""));
    assert_eq!(err, "jiugong-cli: standard input: there are no puzzles in it\n");
}

#[test]
fn wrong_usage_exits_with_2() {
    for command in [
        "juggle",
        "solve --threads 0",
        "count --limit 0",
        "convert",
        "convert --to morse",
        "generate --level trivial",
        "generate --rating 5..3",
        "generate --technique guessing",
        "print",
        "print --output - --per-page 3",
        "print --output - --count 2",
        "print --output - --level easy list.txt",
    ] {
        let Run { code, out, err } = run(command, "");
        assert_eq!((code, out.as_str()), (2, ""), "{command}");
        assert!(err.starts_with("error: "), "{command}: {err}");
    }
}

#[test]
fn threads_never_change_the_output() {
    let samples = || SAMPLES.iter().cycle().take(5000).enumerate();
    let input: String =
        samples().map(|(n, s)| format!("{}\n", &s.puzzle[usize::from(n % 97 == 5)..])).collect();
    let expected: String = samples()
        .map(|(n, s)| format!("{}\n", if n % 97 == 5 { "invalid" } else { &s.solution }))
        .collect();
    let (one, many) = (run("solve --threads 1", &input), run("solve --threads 5", &input));
    assert!(one.out == expected && many.out == expected && one.err == many.err);
    let make = |threads| {
        succeed(&format!("generate --level medium --count 12 --seed 4 --threads {threads}"), "")
    };
    assert_eq!(make(1), make(5));
}

#[test]
fn each_answer_comes_before_the_next_puzzle_is_typed() {
    let Sample { puzzle, solution } = &SAMPLES[0];
    let grid = succeed("convert --to grid", puzzle);
    let mut child = start(&["solve", "--threads", "3"]);
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (send, answers) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| send.send(line.unwrap()))
    });
    for typed in [
        format!("{puzzle}\n"),
        format!("{puzzle}\r\n"),
        grid,
        format!("{puzzle}\n{}", &puzzle[..9]),
    ] {
        stdin.write_all(typed.as_bytes()).unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).as_ref(), Ok(solution));
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = start(&["generate", "--count", "1000000000"]);
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((first.len(), output.status.code(), &output.stderr[..]), (81, Some(0), &[][..]));
}

#[test]
fn generate_starts_with_the_library_s_puzzle_for_the_seed() {
    let easy = made_classic(&Request::level(Level::Easy), 9);
    let text =
        succeed("generate --seed 9 --count 3", "") + &succeed("generate --seed 10 --count 3", "");
    assert!(text.starts_with(&format!("{}\n", easy.puzzle)));
    assert_eq!(text.lines().collect::<std::collections::BTreeSet<_>>().len(), 6);
    assert_ne!(succeed("generate", ""), succeed("generate", ""));
}

#[test]
fn generate_honours_rating_technique_and_symmetry() {
    let line = succeed("generate --seed 1 --rating 2.6..2.8 --symmetry rotational", "");
    let puzzle: Puzzle = line.trim().parse().unwrap();
    assert!((26..=28).contains(&puzzle.rate().unwrap().rating.tenths()));
    let clues = puzzle.givens().filled();
    assert!(clues.iter().all(|cell| clues.contains(nth_cell(80 - place(cell)))));
    let line = succeed("generate --seed 1 --technique naked-pair", "");
    assert!(succeed("explain --json", &line).contains("\"technique\":\"naked-pair\""));
    let unmet = run("generate --level easy --rating 5..6", "");
    assert!(unmet.code == 1 && unmet.out.is_empty() && unmet.err.lines().count() == 1);
}

#[test]
fn explain_s_json_steps_lead_to_the_solution() {
    let Run { code, out, .. } = run("explain --json", &(four_kinds().join("\n") + "\n12345"));
    let reports: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut board = reports[0]["puzzle"].as_str().unwrap().as_bytes().to_vec();
    for step in reports[0]["steps"].as_array().unwrap() {
        assert!(step["text"].is_string() && step["eliminations"].is_array());
        assert!(step["rating"].as_f64().unwrap() <= reports[0]["rating"].as_f64().unwrap());
        for placed in step["placements"].as_array().unwrap() {
            let [row, col, digit] =
                ["row", "col", "digit"].map(|key| placed[key].as_u64().unwrap() as u8);
            board[usize::from((row - 1) * 9 + col - 1)] = b'0' + digit;
        }
    }
    assert_eq!(
        (code, &board[..], &reports[0]["solved"]),
        (1, SAMPLES[0].solution.as_bytes(), &Value::Bool(true))
    );
    let verdicts: Vec<_> = reports[1..]
        .iter()
        .map(|r| (r["rating"].as_str().unwrap(), r["solved"] == false))
        .collect();
    assert_eq!(
        verdicts,
        [("none", true), ("multiple", true), ("conflict", true), ("invalid", true)]
    );
}

#[test]
fn explain_speaks_both_languages() {
    let [english, chinese] =
        ["en", "zh"].map(|lang| succeed(&format!("explain --lang {lang}"), &SAMPLES[0].puzzle));
    assert!(english.contains("Medium, rated") && english.contains("\n  1. "));
    assert!(chinese.contains("中等，难度") && chinese.contains("排除"));
    assert_eq!(english.lines().count(), chinese.lines().count());
}

#[test]
fn every_conversion_converts_back() {
    let list: String = SAMPLES.iter().map(|sample| format!("{}\n", sample.puzzle)).collect();
    for format in
        ["line", "grid", "pencil-marks", "sdk", "sdm", "hodoku", "sudoku-wiki", "sudoku-exchange"]
    {
        assert_eq!(
            succeed("convert --to line", &succeed(&format!("convert --to {format}"), &list)),
            list,
            "{format}"
        );
    }
}

/// A 16×16 killer whose search does not end in minutes.
const HARD_KILLER: &str = include_str!("../../fixtures/hard-killer.json");

/// An empty board has more solutions than this could ever count.
const ENDLESS: &str = "count --limit 18446744073709551615";

#[test]
fn answers_are_printed_while_a_later_puzzle_is_still_being_worked_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list.txt");
    for (command, endless) in [(ENDLESS, ".".repeat(81)), ("count", HARD_KILLER.trim().to_owned())]
    {
        let quick = format!("{}\n", SAMPLES[0].puzzle).repeat(100);
        fs::write(&path, format!("{quick}{endless}\n{quick}")).unwrap();
        let mut child = Command::new(env!("CARGO_BIN_EXE_jiugong-cli"))
            .args(command.split(' '))
            .arg(&path)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (lines, (sender, receiver)) =
            (BufReader::new(child.stdout.take().unwrap()).lines(), mpsc::channel());
        std::thread::spawn(move || sender.send(lines.take(100).flatten().collect::<String>()));
        let answers = receiver.recv_timeout(Duration::from_secs(60));
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(answers, Ok("1".repeat(100)), "{command}");
    }
}

#[test]
fn a_puzzle_that_outlasts_the_timeout_is_unknown_and_the_rest_go_on() {
    let Sample { puzzle, solution } = &SAMPLES[0];
    let around = |slow: &str| format!("{puzzle}\n{}\n{puzzle}\n", slow.trim());
    let counted = succeed(&format!("{ENDLESS} --timeout 0.05"), &around(&".".repeat(81)));
    assert_eq!(counted, "1\nunknown\n1\n");
    assert_eq!(succeed("count --timeout 0.05", &around(HARD_KILLER)), "1\nunknown\n1\n");
    let solved = succeed("solve --timeout 0.05", &around(HARD_KILLER));
    assert_eq!(solved, format!("{solution}\nunknown\n{solution}\n"));
    assert!(succeed("rate --timeout 0.05", HARD_KILLER).ends_with(" unknown\n"));
    let report: Value = succeed("explain --json --timeout 0.05", HARD_KILLER).parse().unwrap();
    assert_eq!((&report["rating"], &report["solved"]), (&"unknown".into(), &false.into()));
    assert!(succeed("explain --timeout 0.05", HARD_KILLER).contains("\nunknown: The time"));

    assert_eq!(succeed("count --timeout 1e18", puzzle), "1\n");
    for bad in ["0", "-1", "nan", "inf", "soon"] {
        assert_eq!(run(&format!("count --timeout={bad}"), "").code, 2, "{bad}");
    }
}

#[test]
fn a_file_name_cannot_steer_the_terminal() {
    let name = "no\u{1b}[2J\u{9b}\u{202e}\nfile";
    for arguments in
        [&["count", name][..], &["scan", name], &["print", "-o", &format!("{name}/a.pdf")]]
    {
        let Run { code, err, .. } = run_with(arguments, &SAMPLES[0].puzzle);
        assert_eq!(code, 1);
        assert!(
            err.contains(r"no\u{1b}[2J\u{9b}\u{202e}\nfile") && err.lines().count() == 1,
            "{err}"
        );
    }
}

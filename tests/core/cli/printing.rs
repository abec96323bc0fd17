//! `print`, and the files that it must leave alone.

use std::fs;
use std::process::Command;

use super::{Run, run_with, start, succeed};
use crate::formats::SAMPLES;

#[test]
fn print_takes_files_or_makes_its_own_puzzles() {
    let pages = |pdf: String| crate::print::page_count(pdf.as_bytes());
    let list: String = SAMPLES.iter().map(|sample| format!("{}\n", sample.puzzle)).collect();
    assert_eq!(pages(succeed("print --output - --per-page 4 --solutions --lang zh", &list)), 4);
    assert_eq!(pages(succeed("print --output - --level easy --count 3 --per-page 2", "")), 2);
}

#[test]
fn print_writes_the_solutions_to_a_file_of_their_own_but_never_over_the_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let print = |answers: &str| {
        let recipe = ["print", "--level", "easy", "--count", "3", "-o", &path("a.pdf")];
        run_with(&[&recipe[..], &["--solutions-to", &path(answers)]].concat(), "").code
    };
    assert_eq!((print("./a.pdf"), fs::exists(path("a.pdf")).unwrap()), (1, false));
    assert_eq!(print("b.pdf"), 0);
    let pages = |name| crate::print::page_count(&fs::read(path(name)).unwrap());
    assert_eq!((pages("a.pdf"), pages("b.pdf")), (3, 1));
}

#[test]
fn a_failed_print_leaves_existing_files_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (path, puzzle) = (file.path().to_str().unwrap(), &SAMPLES[0].puzzle);
    fs::write(path, puzzle).unwrap();
    assert_eq!(run_with(&["print", path, "--output", path], "").code, 1);
    assert_eq!(run_with(&["print", "--output", path], "no puzzle here").code, 1);
    assert_eq!(fs::read_to_string(path).unwrap(), *puzzle);
}

#[test]
fn print_never_replaces_puzzles_or_its_own_input() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second, words, twin] = ["a.sdm", "b.sdm", "words.txt", "twin.pdf"]
        .map(|name| folder.path().join(name).display().to_string());
    let contents =
        [(&first, &*SAMPLES[0].puzzle), (&second, &SAMPLES[1].puzzle), (&words, "hello")];
    contents.iter().for_each(|(path, text)| fs::write(path, text).unwrap());
    fs::hard_link(&words, &twin).unwrap();
    for (args, cause) in [
        (&["print", "--output", &first, &second][..], "the puzzles in this file"),
        (&["print", "--output", &first, "--level", "easy"], "the puzzles in this file"),
        (&["print", "--output", &twin, &second, &words], "its own input"),
    ] {
        let Run { code, err, .. } = run_with(args, "");
        assert!(code == 1 && err.contains(cause), "{args:?}: {err}");
    }
    let redirected = Command::new(env!("CARGO_BIN_EXE_jiugong-cli"))
        .args(["print", "--lang", "en", "-o", &words])
        .stdin(fs::File::open(&words).unwrap())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&redirected.stderr).contains("its own input"));
    assert!(contents.iter().all(|(path, text)| fs::read_to_string(path).unwrap() == *text));
    assert_eq!(run_with(&["print", &first, "-o", &words], "").code, 0, "other files are replaced");
}

#[test]
fn print_finds_a_missing_folder_before_it_reads_anything() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("missing/out.pdf").display().to_string();
    let mut child = start(&["print", "--output", &output]);
    let _still_open = child.stdin.take();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&ended.stderr).contains("out.pdf: cannot write it"));
}

#[cfg(unix)]
#[test]
fn print_leaves_the_old_booklet_when_the_new_one_does_not_fit() {
    let folder = tempfile::tempdir().unwrap();
    for has_a_second_name in [false, true] {
        fs::write(folder.path().join("out.pdf"), "%PDF-old").unwrap();
        if has_a_second_name {
            fs::hard_link(folder.path().join("out.pdf"), folder.path().join("twin.pdf")).unwrap();
        }
        let limited = "trap '' XFSZ; ulimit -f 1; exec \"$0\" print --level easy -o out.pdf";
        let ended = Command::new("sh")
            .args(["-c", limited, env!("CARGO_BIN_EXE_jiugong-cli")])
            .current_dir(&folder)
            .output()
            .unwrap();
        assert_eq!(ended.status.code(), Some(1));
        assert_eq!(fs::read_to_string(folder.path().join("out.pdf")).unwrap(), "%PDF-old");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1 + usize::from(has_a_second_name));
    }
}

#[cfg(unix)]
#[test]
fn print_writes_to_standard_output_by_its_name() {
    assert!(succeed("print --level easy -o /dev/stdout", "").starts_with("%PDF-"));
}

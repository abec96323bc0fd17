//! Help and usage errors, in each language.

use super::{Run, run_with, succeed};

#[test]
fn help_has_examples_and_shells_get_completions() {
    for command in
        ["solve", "count", "generate", "rate", "explain", "convert", "print", "completions"]
    {
        assert!(
            succeed(&format!("{command} --help"), "")
                .contains(&format!("Examples:\n  jiugong-cli {command} "))
        );
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(succeed(&format!("completions {shell}"), "").contains("per-page"));
    }
}

#[test]
fn help_is_in_the_language_that_is_asked_for() {
    let commands = "solve count generate rate explain convert print scan completions";
    for command in commands.split(' ').chain([""]) {
        for flag in ["-h", "--help"] {
            let arguments = |lang| format!("{command} --lang {lang} {flag}");
            let [english, chinese] = ["en", "zh"].map(|lang| succeed(arguments(lang).trim(), ""));
            // Examples, ids and the names of languages are the same in both.
            let is_prose = |line: &&str| {
                let words = line
                    .split(' ')
                    .filter(|word| word.chars().all(char::is_alphabetic) && word.len() > 1);
                (words.count() > 1 || line.ends_with(':'))
                    && !line.contains("  jiugong-cli ")
                    && !line.contains("--title '")
            };
            assert!(english.lines().filter(is_prose).count() > 5, "{english}");
            for line in chinese.lines().filter(is_prose) {
                assert!(!line.is_ascii(), "{command} {flag}: {line}");
            }
            assert!(
                !["Usage", "default", "ossible", "Print"].iter().any(|it| chinese.contains(it)),
                "{chinese}"
            );
        }
    }
}

#[test]
fn a_usage_error_is_in_the_language_that_is_asked_for() {
    for (arguments, words) in [
        ("solv", "没有“solv”这个命令。是不是想写 solve？"),
        ("count --limt 3", "没有“--limt”这个选项。是不是想写 --limit？"),
        ("count --limit", "“--limit <N>”需要一个值。"),
        ("count --limit 1 --limit 2", "“--limit <N>”只能用一次。"),
        ("generate --level hardest", "可选的值：starter、easy、"),
        ("generate --rating 5..4", "5.0 大于 4.0。"),
        ("explain --json=yes", "“--json”不需要值"),
        ("convert", "还需要：--to <FORMAT>。"),
        ("print a.txt -o - --count 3", "不能与"),
    ] {
        let Run { code, out, err } =
            run_with(&Vec::from_iter(["--lang", "zh"].into_iter().chain(arguments.split(' '))), "");
        assert_eq!((code, out.as_str()), (2, ""), "{arguments}");
        assert!(
            err.starts_with("错误：") && err.contains(words) && !err.contains("Usage"),
            "{err}"
        );
    }
}

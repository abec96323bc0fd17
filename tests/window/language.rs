//! Both languages are whole, and the embedded fonts can show them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use skrifa::{FontRef, MetadataProvider};

use crate::player::Player;

fn texts(folder: &str, extension: &str) -> Vec<String> {
    fn files(folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
    }
    let mut files = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    files.iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn quoted_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).filter_map(|rest| rest.split('"').next())
}

#[test]
fn every_string_of_the_markup_has_its_chinese_and_no_other_is_left_over() {
    let (markup, catalogue) = (texts("ui", "slint").concat(), texts("ui", "po").concat());
    let entries = quoted_after(&catalogue, "msgid \"").zip(quoted_after(&catalogue, "msgstr \""));
    let mut translated = BTreeSet::new();
    for (english, chinese) in entries.skip(1) {
        assert!(!chinese.is_empty(), "{english}");
        assert_eq!(english.matches("{}").count(), chinese.matches("{}").count(), "{english}");
        translated.insert(english);
    }
    assert_eq!(quoted_after(&markup, "@tr(\"").collect::<BTreeSet<_>>(), translated);
}

#[test]
fn both_fonts_cover_every_string() {
    let sources = [texts("src", "rs"), texts("ui", "slint"), texts("ui", "po")].concat().concat();
    let code = sources.lines().filter(|line| !line.trim_start().starts_with("//"));
    let used: BTreeSet<_> = code.flat_map(str::chars).filter(|c| !c.is_control()).collect();
    for weight in ["Regular", "Bold"] {
        let path = format!("{}/fonts/JiugongSans-{weight}.otf", env!("CARGO_MANIFEST_DIR"));
        let bytes = fs::read(path).unwrap();
        let glyphs = FontRef::new(&bytes).unwrap().charmap();
        let missing: String = used.iter().filter(|&&c| glyphs.map(c).is_none()).collect();
        assert_eq!(missing, "", "{weight} lacks these: run scripts/cut-fonts");
    }
}

#[test]
fn the_language_switches_while_running() {
    let player = Player::on_puzzle();
    player.press('h');
    player.menu("View", "简体中文");
    assert_eq!(
        (player.status(), player.engine().get_heading()),
        ("还剩 47 格".into(), "中等".into())
    );
    assert_eq!(player.coach().get_aside(), "提示 1/3");
    player.click("视图菜单");
    player.click("English");
    assert!(player.labelled("New game").is_some());
}

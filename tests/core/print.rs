//! Booklets and pictures.

use jiugong::format::Record;
use jiugong::grid::{Cell, DigitSet};
use jiugong::print::{BOOKLET_LIMIT, Entry, Options, Paper, PerPage, PrintError, pdf, png};
use jiugong::words::Lang;
use tiny_skia::Pixmap;

use crate::formats::SAMPLES;

fn occurrences(pdf: &[u8], text: &str) -> usize {
    memchr::memmem::find_iter(pdf, text).count()
}

pub fn page_count(pdf: &[u8]) -> usize {
    occurrences(pdf, "/MediaBox")
}

fn entries(count: usize) -> Vec<Entry> {
    let samples = SAMPLES.iter().cycle().take(count);
    samples
        .map(|sample| Entry {
            record: Record::new(sample.puzzle.parse().unwrap()),
            grade: None,
            solution: sample.solution.parse().ok(),
        })
        .collect()
}

#[test]
fn puzzles_fill_pages_and_solutions_follow() {
    for (per_page, pages) in PerPage::ALL.into_iter().zip([13, 7, 4, 3]) {
        for (solutions, extra) in [(false, 0), (true, 2)] {
            let options = with!(Options::default(), per_page, solutions);
            assert_eq!(page_count(&pdf(&entries(13), &options).unwrap()), pages + extra);
        }
    }
}

#[test]
fn a_booklet_is_small_vector_art_on_the_chosen_paper() {
    for (paper, size) in [(Paper::A4, "595.28 841.89"), (Paper::Letter, "612 792")] {
        let options = with!(Options::default(), paper, lang: Lang::Zh);
        let booklet = pdf(&entries(1), &options).unwrap();
        assert!(booklet.starts_with(b"%PDF") && booklet.len() < 50_000);
        assert_eq!(
            [size, "/FontFile3", "/Subtype/Image"].map(|text| occurrences(&booklet, text)),
            [1, 2, 0]
        );
        assert!(booklet == pdf(&entries(1), &options).unwrap());
    }
}

#[test]
fn any_title_prints_as_plain_text() {
    let mut entries = entries(1);
    entries[0].record.title = Some(") Tj /JavaScript (\\ 🧩\u{0}\u{202E}سودوكو".repeat(500));
    let booklet = pdf(&entries, &Options::default()).unwrap();
    assert_eq!((page_count(&booklet), occurrences(&booklet, "/JavaScript")), (1, 0));
}

#[test]
fn no_puzzles_and_too_many_are_refused() {
    assert_eq!(pdf(&[], &Options::default()), Err(PrintError::Empty));
    assert_eq!(pdf(&entries(BOOKLET_LIMIT + 1), &Options::default()), Err(PrintError::TooMany));
}

#[test]
fn the_picture_shows_givens_entries_and_notes_in_their_cells() {
    let mut record = Record::new(format!("{:.<81}", ".5").parse().unwrap());
    record.entries = format!("{:.>81}", "7").parse().unwrap();
    record.notes[36] = DigitSet::ALL;
    let picture = Pixmap::decode_png(&png(&record).unwrap()).unwrap();
    let darkest = |cell: Cell| {
        let span = |index: usize| 64 + 108 * index as u32..152 + 108 * index as u32;
        let pixels = span(cell.row()).flat_map(|y| span(cell.col()).map(move |x| (x, y)));
        pixels
            .map(|(x, y)| picture.pixel(x, y).unwrap())
            .map(|p| [p.red(), p.green(), p.blue()])
            .min()
            .unwrap()
    };
    let inked: Vec<_> = Cell::all()
        .map(|cell| (cell.index(), darkest(cell)))
        .filter(|&(_, colour)| colour != [255; 3])
        .collect();
    assert_eq!(
        inked,
        [(1, [0x20, 0x24, 0x2A]), (36, [0x5B, 0x65, 0x73]), (80, [0x0F, 0x6C, 0xBD])]
    );
}

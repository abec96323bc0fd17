//! What goes on which page.

use serde::{Deserialize, Serialize};

use super::drawing::Drawing;
use super::guide::{self, Lesson};
use super::layout::Layout;
use super::typeface::Typeface;
use super::{AnyEntry, BOOKLET_LIMIT, Options, PerPage, PrintError, cover, page, pdf, png};
use crate::format::Doubt;
use crate::generate::Kind;
use crate::lang::{Lang, say};

/// Puzzles of any kinds, laid out on pages.
#[derive(Clone, Copy, Debug)]
pub struct Booklet<'a> {
    /// Plain text for the cover and the top of each page. If it is blank, the kind gives a title.
    pub title: &'a str,
    /// The puzzles, in order.
    pub entries: &'a [AnyEntry],
    /// How they are laid out.
    pub options: Options,
}

/// What someone should know before a booklet is printed. Puzzles are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Warning {
    /// This puzzle does not have exactly one solution.
    Flawed(usize),
    /// This puzzle is probably not all that its setter meant.
    Doubtful(usize, Doubt),
    /// The title has this character, which the font lacks.
    Unprintable(char),
}

impl Warning {
    /// A sentence for the player.
    pub fn message(self, lang: Lang) -> String {
        match self {
            Warning::Flawed(number) => say!(
                lang,
                "Puzzle {number} does not have exactly one solution, so it has no rating or answer.",
                "第 {number} 题没有唯一解，不印难度和答案。",
            ),
            Warning::Doubtful(number, doubt) => doubt.about_puzzle(number, lang),
            Warning::Unprintable(character) => say!(
                lang,
                "The font lacks the title's “{character}”, which will print as □.",
                "字体里没有标题中的“{character}”，它会印成 □。"
            ),
        }
    }
}

/// A run of pages with one purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Part {
    /// The title and what is inside.
    Cover,
    /// The rules of each kind, with an example.
    Guide,
    /// The puzzles.
    Puzzles,
    /// Their solutions.
    Solutions,
}

impl Part {
    /// Whether the options ask for it.
    pub(crate) fn is_in(self, options: &Options) -> bool {
        match self {
            Part::Cover | Part::Guide => options.cover,
            Part::Puzzles => true,
            Part::Solutions => options.solutions,
        }
    }

    /// What a reader calls it.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Part::Cover => lang.pick("Cover", "封面"),
            Part::Guide => lang.pick("How to play", "玩法"),
            Part::Puzzles => lang.pick("Puzzles", "题目"),
            Part::Solutions => lang.pick("Solutions", "答案"),
        }
    }
}

/// One page of a booklet as a picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Preview {
    /// The picture, as a PNG file.
    pub png: Vec<u8>,
    /// How many pages the booklet has.
    pub pages: usize,
}

/// An entry with its number.
pub(super) type Numbered<'a> = (usize, &'a AnyEntry);

pub(super) enum Page<'a> {
    Cover,
    Guide(Vec<Lesson>),
    /// Puzzles or solutions, in so many columns and rows.
    Boards(Part, (usize, usize), Vec<Numbered<'a>>),
}

impl Page<'_> {
    pub(super) fn part(&self) -> Part {
        match self {
            Page::Cover => Part::Cover,
            Page::Guide(_) => Part::Guide,
            Page::Boards(part, ..) => *part,
        }
    }
}

/// A booklet whose pages are settled.
pub(super) struct Pages<'a> {
    pub(super) booklet: Booklet<'a>,
    pub(super) typeface: Typeface,
    pub(super) layout: Layout,
    pub(super) title: String,
    /// The kind, if all puzzles are of one.
    pub(super) kind: Option<Kind>,
    pub(super) all: Vec<Page<'a>>,
}

impl<'a> Booklet<'a> {
    /// A vector PDF with its fonts embedded. The same booklet gives the same bytes.
    pub fn pdf(&self) -> Result<Vec<u8>, PrintError> {
        pdf::write(&self.pages()?)
    }

    /// The first page of a part, or of the puzzles if it has no such part, as a picture that is so
    /// many pixels tall, from 16 to 4,000.
    #[doc(hidden)]
    pub fn preview(&self, part: Part, height: u32) -> Result<Preview, PrintError> {
        let (pages, size) = (self.pages()?, self.options.paper.size());
        let start = |part| pages.all.iter().position(|page| page.part() == part);
        let drawing = pages.draw(start(part).or(start(Part::Puzzles)).unwrap_or(0));
        let png = png::write(&drawing, size, height.clamp(16, 4000) as f32 / size.1)?;
        Ok(Preview { png, pages: pages.all.len() })
    }

    /// Whatever will not come out as one would wish.
    pub fn warnings(&self) -> Vec<Warning> {
        let lacking =
            Typeface::embedded().ok().and_then(|typeface| typeface.first_lacking(self.title));
        let about = |(number, entry): Numbered| {
            let doubt = entry.doubt().map(|doubt| Warning::Doubtful(number, doubt));
            entry.solution.is_none().then_some(Warning::Flawed(number)).into_iter().chain(doubt)
        };
        let of_puzzles = (1..).zip(self.entries).flat_map(about);
        lacking.map(Warning::Unprintable).into_iter().chain(of_puzzles).collect()
    }

    pub(super) fn pages(&self) -> Result<Pages<'a>, PrintError> {
        let Booklet { entries, options, .. } = *self;
        let first = entries.first().ok_or(PrintError::Empty)?;
        if entries.len() > BOOKLET_LIMIT {
            return Err(PrintError::TooMany);
        }
        let (typeface, layout) = (Typeface::embedded()?, Layout::of(&options));
        let kind = first.kind().filter(|&kind| entries.iter().all(|it| it.kind() == Some(kind)));
        let title = match self.title.trim() {
            "" => title_of(kind.unwrap_or_default(), options.lang),
            own => typeface.fit(own, 1.0, f32::MAX),
        };
        let mut all = Vec::new();
        if options.cover {
            all.push(Page::Cover);
            all.extend(
                guide::paginate(entries, &typeface, layout, &options).into_iter().map(Page::Guide),
            );
        }
        let puzzles: Vec<Numbered> = (1..).zip(entries).collect();
        let mut solutions = puzzles.clone();
        solutions.retain(|(_, entry)| options.solutions && entry.solution.is_some());
        let for_puzzles = match options.per_page {
            PerPage::One => (1, 1),
            PerPage::Two => (1, 2),
            PerPage::Four => (2, 2),
            PerPage::Six => (2, 3),
        };
        let for_solutions = match (options.large_print, layout.is_small) {
            (true, true) => (1, 2),
            (true, false) => (2, 2),
            (false, false) if solutions.len() > 6 => (3, 4),
            (false, _) => (2, 3),
        };
        for (part, grid, entries) in
            [(Part::Puzzles, for_puzzles, puzzles), (Part::Solutions, for_solutions, solutions)]
        {
            all.extend(
                entries.chunks(grid.0 * grid.1).map(|it| Page::Boards(part, grid, it.to_vec())),
            );
        }
        Ok(Pages { booklet: *self, typeface, layout, title, kind, all })
    }
}

/// What puzzles of a kind are called in a heading.
pub(super) fn title_of(kind: Kind, lang: Lang) -> String {
    match (kind, lang) {
        (Kind::Classic, _) => lang.pick("Sudoku", "数独").to_owned(),
        (Kind::Windoku, _) | (_, Lang::Zh) => kind.name(lang).to_owned(),
        _ => format!("{} Sudoku", kind.name(lang)),
    }
}

impl Pages<'_> {
    pub(super) fn draw(&self, index: usize) -> Drawing<'_> {
        let (mut drawing, options) = (Drawing::new(&self.typeface), &self.booklet.options);
        let mut furnish = |heading: &str| {
            self.layout.draw_footer(&mut drawing, options, &self.folio(index));
            self.layout.draw_header(&mut drawing, heading)
        };
        match &self.all[index] {
            Page::Cover => cover::draw(&mut drawing, self),
            Page::Guide(lessons) => {
                furnish(Part::Guide.name(options.lang));
                guide::draw(&mut drawing, lessons, self.layout, options);
            }
            Page::Boards(part, grid, entries) => {
                let room = furnish(if *part == Part::Puzzles {
                    &self.title
                } else {
                    part.name(options.lang)
                });
                page::draw(&mut drawing, self, (*part, *grid, entries), room);
            }
        }
        if options.pure_black {
            drawing.blacken();
        }
        drawing
    }

    /// A cover has no number. Loose sheets say how many there are, and the pages of a book do not.
    fn folio(&self, index: usize) -> String {
        let Options { cover, first_page, .. } = self.booklet.options;
        let number = usize::from(first_page.unwrap_or(1)) + index - usize::from(cover);
        if cover || first_page.is_some() {
            number.to_string()
        } else {
            format!("{number} / {}", self.all.len())
        }
    }
}

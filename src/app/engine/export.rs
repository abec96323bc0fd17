//! Puzzles going out: copied, saved or printed.

use super::settings::choose_from;
use super::{Message, Study, SudokuEngine};
use crate::app::host::Errand;
use crate::app::jobs::Job;
use crate::app::ui::OutputOption;
use crate::format::{self, Format, Record};
use crate::generate::{Level, Request};
use crate::grid::{Cell, Grid};
use crate::print::{self, Options, Paper, PerPage};
use crate::words::Lang;

pub const BOOKLET_SIZES: [usize; 5] = [4, 12, 24, 48, 96];

#[derive(Clone, Copy, PartialEq)]
pub enum ExportFormat {
    Text(Format),
    Picture,
}

impl ExportFormat {
    pub fn all() -> impl Iterator<Item = ExportFormat> {
        Format::all().map(ExportFormat::Text).chain([ExportFormat::Picture])
    }

    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            ExportFormat::Text(format) => format.name(lang),
            ExportFormat::Picture => lang.pick("PNG picture", "PNG 图片"),
        }
    }
}

/// The choices on the export and print pages.
pub struct Output {
    pub with_progress: bool,
    pub format: ExportFormat,
    pub booklet: bool,
    pub level: Level,
    pub count: usize,
    pub layout: Options,
}

impl Output {
    pub(super) fn new(level: Level) -> Output {
        let format = ExportFormat::Text(Format::Line);
        let (count, layout) = (BOOKLET_SIZES[1], Options::default());
        Output { with_progress: false, format, booklet: false, level, count, layout }
    }

    pub fn choose(&mut self, option: OutputOption, index: usize) {
        match option {
            OutputOption::Progress => self.with_progress = index == 1,
            OutputOption::Format => choose_from(ExportFormat::all(), index, &mut self.format),
            OutputOption::Booklet => self.booklet = index == 1,
            OutputOption::Level => choose_from(Level::ALL, index, &mut self.level),
            OutputOption::Count => choose_from(BOOKLET_SIZES, index, &mut self.count),
            OutputOption::PerPage => choose_from(PerPage::ALL, index, &mut self.layout.per_page),
            OutputOption::Paper => choose_from(Paper::all(), index, &mut self.layout.paper),
            OutputOption::Solutions => self.layout.solutions = index == 1,
        }
    }
}

impl SudokuEngine {
    pub(super) fn copy_board(&mut self) {
        let studied = self.study().and_then(Study::digits);
        self.host.copy(studied.unwrap_or(self.current.game.position().values()).to_string());
    }

    pub fn copy_export(&mut self) {
        if let ExportFormat::Text(format) = self.output.format {
            self.host.copy(self.export_text(format).trim_end().into());
        }
    }

    pub fn save_export(&mut self) {
        match self.output.format {
            ExportFormat::Text(format) => {
                self.offer(format.extension(), Ok(self.export_text(format).into()));
            }
            ExportFormat::Picture => {
                let picture = print::png(&self.record(self.output.with_progress));
                self.offer("png", picture.map_err(|error| error.message(self.lang())));
            }
        }
    }

    pub fn print(&mut self) {
        let options = Options { lang: self.lang(), ..self.output.layout };
        let job = if self.output.booklet {
            let symmetry = self.settings.symmetry;
            let request = Request { symmetry, ..Request::level(self.output.level) };
            let (count, seed) = (self.output.count, self.games.next_seed());
            Job::PrintBooklet { request, count, seed, options }
        } else {
            Job::PrintPuzzle { givens: self.record(false).givens, options }
        };
        self.start(job);
    }

    pub(super) fn save_pdf(&mut self, pdf: Result<Vec<u8>, String>) {
        self.offer("pdf", pdf);
    }

    fn export_text(&self, format: Format) -> String {
        let mut record = self.record(self.output.with_progress);
        if !format.keeps_progress() {
            // It has no way to tell entries from givens, so the position goes in as one grid.
            record = Record::new(record.position());
        }
        format::write(&record, format)
    }

    fn record(&self, with_progress: bool) -> Record {
        let game = &self.current.game;
        let values = game.position().values();
        let mut record = Record::new(game.puzzle().map_or(values, |puzzle| *puzzle.givens()));
        if with_progress {
            record.entries = Grid::from_fn(|cell| values[cell].xor(record.givens[cell]));
            record.notes = std::array::from_fn(|index| game.position()[Cell::at(index)].notes());
        }
        record
    }

    pub(super) fn report_copied(&mut self) {
        tell!(self, "Copied to the clipboard.", "已复制到剪贴板。");
    }

    pub(super) fn report_no_clipboard(&mut self) {
        refuse!(
            self,
            "The clipboard cannot be reached. Use Open or Export instead.",
            "无法使用剪贴板。请改用“打开”或“导出”。"
        );
    }

    fn offer(&mut self, extension: &str, contents: Result<Vec<u8>, String>) {
        match contents {
            Ok(bytes) => {
                self.host.choose_file(Errand::Save { name: format!("sudoku.{extension}"), bytes });
            }
            Err(problem) => self.message = Some(Message::error(problem)),
        }
    }
}

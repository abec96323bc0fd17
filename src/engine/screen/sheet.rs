//! The pages that take the board's place.

use std::rc::Rc;

use tiny_skia::Pixmap;

use super::board::ShownBoard;
use super::card::Button;
use super::field::Field;
use super::path::PathPage;
use super::today::TodayPage;
use crate::engine::command::Command;
use crate::engine::pixels::Pixels;
use crate::scan::Corners;

pub struct SheetScreen {
    pub title: &'static str,
    pub content: Content,
}

pub enum Content {
    Form(FormPage),
    Chooser(ChooserPage),
    Games(GamesPage),
    Today(Box<TodayPage>),
    Actions { tiles: Vec<ActionTile>, drafts: GamesPage },
    Statistics(StatisticsPage),
    Path(PathPage),
    Help(HelpPage),
    Corners { picture: Rc<Pixels>, corners: Corners, remark: String },
    About,
}

/// Rows of choices, with buttons beneath.
pub struct FormPage {
    pub fields: Vec<Field>,
    pub preview: Option<PagePreview>,
    /// What follows from the choices; often empty.
    pub remark: String,
    pub buttons: Vec<Button>,
}

/// A picture of a page, which stays in view beside the fields.
pub struct PagePreview {
    /// None while the first is being made.
    pub page: Option<Rc<Pixmap>>,
}

pub struct ChooserPage {
    pub tiles: Vec<KindTile>,
    /// Of the chosen kind.
    pub rule: String,
    /// The kinds of the chosen tile, the size and the level.
    pub fields: Vec<Field>,
}

pub struct KindTile {
    pub name: &'static str,
    /// Its sizes, or the other kinds that it holds.
    pub others: String,
    pub board: ShownBoard,
    pub chosen: bool,
}

/// A command, with a sentence on what it does.
pub struct ActionTile {
    pub command: Command,
    pub detail: &'static str,
}

#[derive(Default)]
pub struct GamesPage {
    pub tiles: Vec<GameTile>,
    /// Counted from 0.
    pub page: usize,
    pub page_count: usize,
}

pub struct GameTile {
    pub title: String,
    pub progress: String,
    pub date: String,
    pub board: ShownBoard,
    pub finished: bool,
    pub is_won: bool,
    pub can_review: bool,
}

pub struct StatisticsPage {
    /// The board, if there is more than one to choose, and the level.
    pub fields: Vec<Field>,
    pub figures: Vec<Figure>,
    pub recent: Vec<Bar>,
    pub axis: Vec<Tick>,
}

pub struct Figure {
    pub label: String,
    pub value: String,
}

/// A line across the chart.
pub struct Tick {
    /// A share of the chart's height.
    pub height: f32,
    pub label: String,
}

pub struct Bar {
    /// A share of the chart's height.
    pub height: f32,
    pub label: String,
    pub best: bool,
}

pub struct HelpPage {
    /// Of the board that the player came from, a sentence to each.
    pub rules: Vec<String>,
    pub keys: Vec<KeyLine>,
}

pub struct KeyLine {
    pub keys: String,
    pub action: &'static str,
}

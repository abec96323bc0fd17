//! The pages that take the board's place.

use std::rc::Rc;

use slint::{ComponentHandle, Model};
use tiny_skia::Pixmap;

use super::fields::show_fields;
use super::models::update;
use super::panel::buttons;
use super::shapes::thumbnail;
use super::{path, today};
use crate::app::stencils::image;
use crate::app::ui::{self, AppWindow, Page};
use crate::engine::screen::{
    ActionTile, ChooserPage, Content, FormPage, GamesPage, HelpPage, SheetScreen, StatisticsPage,
};
use crate::lang::Lang;

/// `previewed` is the picture that the window was last given.
pub fn show(
    sheet: SheetScreen,
    previewed: &mut Option<Rc<Pixmap>>,
    lang: Lang,
    window: &AppWindow,
) {
    let ui = window.global::<ui::Engine>();
    if !matches!(sheet.content, Content::Today(_)) {
        ui.set_sheet_title(sheet.title.into());
    }
    ui.set_page(match sheet.content {
        Content::Form(form) => show_form(form, previewed, lang, window),
        Content::Chooser(chooser) => show_chooser(chooser, window),
        Content::Games(games) => show_games(games, window),
        Content::Today(page) => today::show(*page, window),
        Content::Actions { tiles, drafts } => {
            show_games(drafts, window);
            show_actions(&tiles, window)
        }
        Content::Statistics(statistics) => show_statistics(statistics, window),
        Content::Path(page) => path::show(page, lang, window),
        Content::Help(page) => show_help(page, window),
        Content::Corners { remark, .. } => {
            window.global::<ui::Form>().set_remark(remark.into());
            Page::Corners
        }
        Content::About => Page::About,
    });
}

fn show_form(
    form: FormPage,
    previewed: &mut Option<Rc<Pixmap>>,
    lang: Lang,
    window: &AppWindow,
) -> Page {
    let ui = window.global::<ui::Form>();
    show_fields(form.fields, ui.get_fields(), |model| ui.set_fields(model));
    update(ui.get_buttons(), |model| ui.set_buttons(model), buttons(&form.buttons, lang));
    ui.set_remark(form.remark.into());
    ui.set_has_preview(form.preview.is_some());
    let page = form.preview.and_then(|preview| preview.page);
    if page.as_ref().map(Rc::as_ptr) != previewed.as_ref().map(Rc::as_ptr) {
        ui.set_preview(page.as_deref().map(image).unwrap_or_default());
        *previewed = page;
    }
    Page::Form
}

fn show_chooser(chooser: ChooserPage, window: &AppWindow) -> Page {
    let ui = window.global::<ui::Chooser>();
    ui.set_rule(chooser.rule.into());
    show_fields(chooser.fields, ui.get_fields(), |model| ui.set_fields(model));
    let shown = ui.get_tiles();
    let tiles = chooser.tiles.iter().enumerate().map(|(row, tile)| ui::KindTile {
        name: tile.name.into(),
        others: (&tile.others).into(),
        board: thumbnail(&tile.board, shown.row_data(row).unwrap_or_default().board),
        chosen: tile.chosen,
    });
    update(ui.get_tiles(), |model| ui.set_tiles(model), tiles);
    Page::Chooser
}

fn show_actions(tiles: &[ActionTile], window: &AppWindow) -> Page {
    let ui = window.global::<ui::Actions>();
    let tile = |it: &ActionTile| ui::ActionTile {
        command: it.command.id().into(),
        detail: it.detail.into(),
    };
    update(ui.get_tiles(), |model| ui.set_tiles(model), tiles.iter().map(tile));
    let details = tiles.iter().map(|tile| tile.detail);
    ui.set_longest_detail(details.max_by_key(|it| it.chars().count()).unwrap_or_default().into());
    Page::Actions
}

fn show_games(games: GamesPage, window: &AppWindow) -> Page {
    let ui = window.global::<ui::Games>();
    ui.set_page(games.page as i32);
    ui.set_page_count(games.page_count as i32);
    let shown = ui.get_tiles();
    let tiles = games.tiles.into_iter().enumerate().map(|(row, tile)| ui::GameTile {
        board: thumbnail(&tile.board, shown.row_data(row).unwrap_or_default().board),
        title: tile.title.into(),
        progress: tile.progress.into(),
        date: tile.date.into(),
        finished: tile.finished,
        is_won: tile.is_won,
        can_review: tile.can_review,
    });
    update(ui.get_tiles(), |model| ui.set_tiles(model), tiles);
    Page::Games
}

fn show_statistics(statistics: StatisticsPage, window: &AppWindow) -> Page {
    let ui = window.global::<ui::Statistics>();
    show_fields(statistics.fields, ui.get_fields(), |model| ui.set_fields(model));
    let figures = statistics.figures.into_iter();
    let figures = figures.map(|it| ui::Figure { label: it.label.into(), value: it.value.into() });
    update(ui.get_figures(), |model| ui.set_figures(model), figures);
    let axis = statistics.axis.into_iter();
    let axis = axis.map(|tick| ui::Tick { height: tick.height, label: tick.label.into() });
    update(ui.get_axis(), |model| ui.set_axis(model), axis);
    let bars = statistics.recent.into_iter();
    let bars =
        bars.map(|bar| ui::Bar { height: bar.height, label: bar.label.into(), best: bar.best });
    update(ui.get_recent(), |model| ui.set_recent(model), bars);
    Page::Statistics
}

fn show_help(HelpPage { rules, keys }: HelpPage, window: &AppWindow) -> Page {
    let ui = window.global::<ui::Help>();
    update(ui.get_rules(), |model| ui.set_rules(model), rules.iter().map(Into::into));
    let lines =
        keys.into_iter().map(|it| ui::KeyLine { keys: it.keys.into(), action: it.action.into() });
    update(ui.get_keys(), |model| ui.set_keys(model), lines);
    Page::Help
}

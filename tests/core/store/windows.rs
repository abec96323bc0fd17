//! Two windows on one folder.

use jiugong::generate::Level;
use jiugong::store::Notice;

use super::*;

/// A window with the game that it resumed.
struct Window {
    store: Store,
    saved: SavedGame,
}

impl Window {
    fn two_on(folder: &Folder) -> [Window; 2] {
        [folder.window(), folder.window()]
            .map(|mut store| Window { saved: store.resume().unwrap(), store })
    }

    fn note(&mut self, value: u8) {
        note(&mut self.saved, value);
        self.tick();
    }

    fn tick(&mut self) {
        self.saved.game.pass_time(Duration::from_secs(1));
        self.store.save(&mut self.saved, TODAY);
        self.store.flush();
    }
}

#[test]
fn windows_playing_at_once_keep_each_others_games_and_statistics() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for window in 0..2 {
            let mut store = folder.window();
            scope.spawn(move || {
                for round in 0..15 {
                    // Multiples of 64 share one statistics file.
                    store.save(&mut won((round * 2 + window) * 64, 10), TODAY);
                    store.record_practice(Technique::XWing, true);
                    store.flush();
                }
            });
        }
    });
    let mut store = folder.window();
    assert_eq!(folder.read("statistics/00.json").matches("\"win\"").count(), 30);
    assert_eq!(listed(&mut store).len(), 30);
    assert_eq!(store.statistics(TODAY).level(Level::Easy).won, 30);
    assert_eq!(store.learning().solved(Technique::XWing), 30);
}

#[test]
fn different_moves_in_one_game_are_both_kept_and_count_as_one_game() {
    let folder = Folder::with(&[&begun(1)]);
    let [mut first, mut second] = Window::two_on(&folder);
    for value in 2..6 {
        first.note(value);
        second.note(value + 4);
    }
    assert_eq!(first.store.take_notices(), []);
    assert_eq!(second.store.take_notices(), [Notice::Copied]);

    let mut store = folder.window();
    assert_eq!(listed(&mut store).len(), 2);
    assert_eq!(store.open(&begun(1).id).as_ref(), Some(&first.saved));
    assert_eq!(store.resume().as_ref(), Some(&second.saved));
    for window in [&mut first, &mut second] {
        finish(&mut window.saved);
        window.tick();
    }
    let easy = store.statistics(TODAY).level(Level::Easy);
    assert_eq!((easy.played, easy.won), (1, 1));
}

#[test]
fn a_window_with_a_copy_can_go_back_to_the_original() {
    let folder = Folder::with(&[&begun(1)]);
    let [mut first, mut second] = Window::two_on(&folder);
    first.note(2);
    second.note(3);
    second.saved = second.store.open(&first.saved.id).unwrap();
    assert_eq!(second.saved, first.saved);
    second.note(4);
    assert_eq!(folder.window().open(&first.saved.id), Some(second.saved));
    assert_eq!(listed(&mut first.store).len(), 2);
}

#[test]
fn an_idle_window_neither_undoes_the_others_moves_nor_makes_copies() {
    let folder = Folder::with(&[&begun(1)]);
    let [mut playing, mut idle] = Window::two_on(&folder);
    for value in 2..5 {
        idle.tick();
        playing.note(value);
        idle.tick();
    }
    let mut store = folder.window();
    assert_eq!(listed(&mut store), [playing.saved.id]);
    assert_eq!(store.resume(), Some(playing.saved));
}

#[test]
fn replacing_an_untouched_game_spares_it_if_the_other_window_has_played_it() {
    let folder = Folder::with(&[&untouched(1)]);
    let [mut playing, mut replacing] = Window::two_on(&folder);
    playing.note(1);
    replacing.tick();
    replacing.store.delete(&replacing.saved.id);
    replacing.store.flush();
    assert_eq!(folder.window().resume(), Some(playing.saved));
}

#[test]
fn a_game_deleted_in_one_window_comes_back_if_the_other_plays_on() {
    let folder = Folder::with(&[&begun(1)]);
    let [mut playing, mut deleting] = Window::two_on(&folder);
    deleting.store.delete(&deleting.saved.id);
    deleting.store.flush();
    assert_eq!(listed(&mut playing.store), []);
    playing.note(2);
    assert_eq!(folder.window().resume(), Some(playing.saved));
}

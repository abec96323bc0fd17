//! Storage that refuses, and a process that dies.

use std::io::{self, BufRead, BufReader, ErrorKind};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use jiugong::generate::Level;
use jiugong::store::{Backend, Memory, Notice, Settings, Trouble};
use jiugong::words::Lang;

use super::*;

/// Memory that can be made to refuse writes, or to keep them waiting.
#[derive(Clone, Default)]
struct Moody {
    memory: Memory,
    slow: bool,
    refusal: Arc<Mutex<Option<ErrorKind>>>,
    stalled: Arc<AtomicBool>,
}

impl Moody {
    fn refuse(&self, kind: Option<ErrorKind>) {
        *self.refusal.lock().unwrap() = kind;
    }

    fn allow(&self) -> io::Result<&Memory> {
        wait_until(|| !self.stalled.load(SeqCst));
        self.refusal.lock().unwrap().map_or(Ok(&self.memory), |kind| Err(kind.into()))
    }
}

impl Backend for Moody {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.memory.read(name)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.allow()?.write(name, text)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.allow()?.rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.allow()?.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.memory.list(folder)
    }

    fn is_slow(&self) -> bool {
        self.slow
    }
}

fn wait_until(mut condition: impl FnMut() -> bool) {
    for _ in 0..30_000 {
        if condition() {
            return;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    panic!("waited in vain");
}

fn without_timer() -> Settings {
    Settings { show_timer: false, ..Settings::default() }
}

fn do_some_of_everything(store: &mut Store) {
    store.save(&mut won(1, 30), TODAY);
    store.delete(&won(1, 30).id);
    store.save(&mut begun(2), TODAY);
    store.save(&mut untouched(3), TODAY);
    store.save(&mut begun(3), TODAY);
    store.save_settings(&without_timer());
    store.record_practice(Technique::XWing, true);
}

fn assert_has_all_of_it(store: &mut Store) {
    assert_eq!(listed(store), [begun(3).id, begun(2).id]);
    assert_eq!((store.resume(), store.settings()), (Some(begun(3)), without_timer()));
    assert_eq!(store.open(&won(1, 30).id), None);
    let easy = store.statistics(TODAY).level(Level::Easy);
    assert_eq!((easy.played, easy.won, store.learning().solved(Technique::XWing)), (3, 1, 1));
}

#[test]
fn a_slow_disk_delays_neither_saving_nor_reading() {
    let disk = Moody { slow: true, stalled: Arc::new(true.into()), ..Moody::default() };
    let mut store = Store::new(disk.clone());
    do_some_of_everything(&mut store);
    assert_has_all_of_it(&mut store);
    disk.stalled.store(false, SeqCst);
    drop(store);
    assert_has_all_of_it(&mut Store::new(disk.memory));
}

#[test]
fn full_or_read_only_storage_is_reported_once_and_loses_nothing_if_it_recovers() {
    let full = (ErrorKind::StorageFull, Trouble::Full, true);
    for (kind, cause, slow) in [full, (ErrorKind::ReadOnlyFilesystem, Trouble::Refused, false)] {
        let disk = Moody { slow, ..Moody::default() };
        disk.refuse(Some(kind));
        let mut store = Store::new(disk.clone());
        do_some_of_everything(&mut store);
        store.flush();
        let notice = Notice::CannotSave { cause };
        assert_ne!(notice.message(Lang::En), notice.message(Lang::Zh));
        assert_eq!(store.save_failure().as_ref(), Some(&notice));
        assert_eq!(store.take_notices(), [notice]);
        assert_has_all_of_it(&mut store);

        disk.refuse(None);
        if !slow {
            store.flush();
        }
        wait_until(|| store.save_failure().is_none());
        assert_has_all_of_it(&mut Store::new(disk.memory));
    }
}

#[test]
fn a_file_in_the_folders_place_is_reported_and_play_goes_on() {
    let folder = Folder::new();
    folder.write("data", "someone else's");
    let mut store = Store::on_disk(folder.path("data"));
    do_some_of_everything(&mut store);
    store.flush();
    assert_eq!(store.take_notices(), [Notice::CannotSave { cause: Trouble::NotAFolder }]);
    assert_has_all_of_it(&mut store);
    assert_eq!(folder.read("data"), "someone else's");

    std::fs::remove_file(folder.path("data")).unwrap();
    drop(store);
    assert_has_all_of_it(&mut Store::on_disk(folder.path("data")));
}

#[test]
fn a_damaged_file_that_cannot_be_moved_is_reported_and_stays() {
    let disk = Moody::default();
    disk.write("settings.json", "{").unwrap();
    disk.refuse(Some(ErrorKind::PermissionDenied));
    let mut store = Store::new(disk.clone());
    assert_eq!([store.settings(), store.settings()], [Settings::default(), Settings::default()]);
    assert_eq!(store.take_notices(), [Notice::Damaged { file: "settings.json".into() }]);
    assert_eq!(disk.read("settings.json").unwrap().unwrap(), b"{");
}

const VICTIMS_FOLDER: &str = "JIUGONG_TEST_VICTIMS_FOLDER";

/// Depends only on the game so far, so that what survives can be checked against a replay.
fn victims_move(saved: &mut SavedGame) {
    let turn = saved.game.history().turns().len();
    saved.game.pass_time(Duration::from_millis(250));
    note(saved, (turn % 9) as u8 + 1);
}

/// Plays as fast as it can be written, and prints how many turns are safe. It ends only when killed,
/// or when nobody is reading.
fn be_the_victim(folder: PathBuf) -> ! {
    let mut store = Store::on_disk(folder);
    let mut saved = store.resume().unwrap();
    loop {
        victims_move(&mut saved);
        store.save(&mut saved, TODAY);
        store.flush();
        println!("\nsafe {}", saved.game.history().turns().len());
    }
}

#[test]
fn a_kill_in_the_middle_of_a_write_loses_only_that_write() {
    if let Some(folder) = std::env::var_os(VICTIMS_FOLDER) {
        be_the_victim(folder.into());
    }
    let mut expected = untouched(1);
    let folder = Folder::with(&[&expected]);
    let is_writing = || folder.path("tmp").read_dir().unwrap().next().is_some();
    let mut interrupted = 0;
    for _ in 0..1000 {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["a_kill_in_the_middle_of_a_write", "--nocapture"])
            .env(VICTIMS_FOLDER, folder.root())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut safe = lines.filter_map(|line| line.strip_prefix("safe ")?.parse::<usize>().ok());
        let first = safe.next().unwrap();
        while !is_writing() && victim.try_wait().unwrap().is_none() {}
        victim.kill().unwrap();
        victim.wait().unwrap();
        interrupted += usize::from(is_writing());

        let mut store = folder.window();
        let survivor = store.resume().unwrap();
        let turns = survivor.game.history().turns().len();
        assert!(turns >= safe.last().unwrap_or(first));
        (expected.game.history().turns().len()..turns).for_each(|_| victims_move(&mut expected));
        assert_eq!(survivor, expected);
        assert_eq!(store.statistics(TODAY).level(Level::Easy).played, 1);
        assert_eq!(store.take_notices(), []);
        if interrupted == 3 {
            store.save(&mut expected, TODAY);
            store.flush();
            assert!(!is_writing(), "the next write clears up");
            return;
        }
    }
    panic!("only {interrupted} kills came in the middle of a write");
}

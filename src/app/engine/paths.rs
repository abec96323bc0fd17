//! What came of opening or saving a file, and typed paths for a desktop with no file dialog.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Message, SudokuEngine};
use crate::app::host::{Errand, Overwrite};
use crate::format::Import;
use crate::words::{Lang, say};

/// A request for a typed path, where there is no file dialog.
pub struct Prompt {
    pub errand: Errand,
    pub problem: Option<String>,
    /// The path last tried, and whether trying it again replaces a file.
    tried: Option<(PathBuf, Overwrite)>,
}

fn cause(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!(lang, "there is no such file or folder", "文件或文件夹不存在"),
        ErrorKind::IsADirectory => say!(lang, "it is a folder", "这是一个文件夹"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            say!(lang, "permission is denied", "没有权限")
        }
        ErrorKind::StorageFull => say!(lang, "the disk is full", "磁盘已满"),
        _ => error.to_string(),
    }
}

impl SudokuEngine {
    pub(super) fn import_file(&mut self, path: &Path, import: io::Result<Import>) {
        match import {
            Ok(import) => {
                self.prompt = None;
                self.import(import);
            }
            Err(error) => {
                let (lang, name) = (self.lang(), path.display());
                let cause = cause(&error, lang);
                self.report(say!(
                    lang,
                    "Cannot open {name}: {cause}.",
                    "无法打开 {name}：{cause}。"
                ));
            }
        }
    }

    pub(super) fn ask_for_path(&mut self, errand: Errand) {
        self.prompt = Some(Prompt { errand, problem: None, tried: None });
    }

    pub fn accept_path(&mut self, typed: &str) {
        // File managers put quotes round a copied path.
        let path = PathBuf::from(typed.trim().trim_matches(['"', '\'']));
        if let Some(prompt) = self.prompt.as_mut().filter(|_| !path.as_os_str().is_empty()) {
            let earlier = prompt.tried.replace((path.clone(), Overwrite::Refused));
            let again = earlier.filter(|(earlier, _)| *earlier == path);
            let overwrite = again.map_or(Overwrite::Refused, |(_, overwrite)| overwrite);
            self.host.use_file(prompt.errand.clone(), path, overwrite);
        }
    }

    pub(super) fn report_saved(&mut self, path: &Path, result: io::Result<()>) {
        let (lang, name) = (self.lang(), path.display());
        match (result, &mut self.prompt) {
            (Ok(()), _) => {
                self.prompt = None;
                tell!(self, "Saved {name}.", "已保存 {name}。");
            }
            (Err(error), Some(Prompt { tried: Some((_, overwrite)), .. }))
                if error.kind() == ErrorKind::AlreadyExists =>
            {
                *overwrite = Overwrite::Allowed;
                self.report(say!(
                    lang,
                    "That file exists. Press Save again to replace it.",
                    "该文件已存在。再点一次“保存”会覆盖它。"
                ));
            }
            (Err(error), _) => {
                let cause = cause(&error, lang);
                self.report(say!(
                    lang,
                    "Cannot save {name}: {cause}.",
                    "无法保存 {name}：{cause}。"
                ));
            }
        }
    }

    /// Trouble with a file shows where its name was given.
    fn report(&mut self, problem: String) {
        match &mut self.prompt {
            Some(prompt) => prompt.problem = Some(problem),
            None => self.message = Some(Message::error(problem)),
        }
    }
}

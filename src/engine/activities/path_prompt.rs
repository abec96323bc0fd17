//! Asks for a typed path, on a desktop that has no file dialog.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::prelude::*;
use crate::engine::host::{FileRequest, Overwrite};
use crate::engine::screen::Dialog;

pub struct PathPrompt {
    request: FileRequest,
    problem: Option<Message>,
    last_tried: Option<PathBuf>,
}

impl PathPrompt {
    pub fn new(request: FileRequest) -> PathPrompt {
        PathPrompt { request, problem: None, last_tried: None }
    }

    pub fn report(&mut self, problem: Message) {
        self.problem = Some(match problem {
            Message::CannotSave(_, error) if error.kind() == ErrorKind::AlreadyExists => {
                Message::FileExists
            }
            problem => problem,
        });
    }

    /// A file is replaced only when its path is given again after the warning.
    fn try_path(&mut self, path: PathBuf, services: &Services) {
        let was_warned = matches!(self.problem, Some(Message::FileExists));
        let is_again = self.last_tried.replace(path.clone()).is_some_and(|last| last == path);
        let overwrite =
            if was_warned && is_again { Overwrite::Allowed } else { Overwrite::Refused };
        self.problem = None;
        services.host.use_file(self.request.clone(), path, overwrite);
    }
}

impl Activity for PathPrompt {
    fn handle(&mut self, input: Input, services: &mut Services) -> Navigation {
        if let Input::Path(typed) = input {
            // File managers put quotes round a copied path.
            let path = typed.trim().trim_matches(['"', '\'']);
            if !path.is_empty() {
                self.try_path(path.into(), services);
            }
        }
        Navigation::Stay
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn screen(&self, services: &Services) -> Screen {
        let problem = self.problem.as_ref().map(|problem| problem.text(services.lang()));
        let (saving, suggestion) = match &self.request {
            FileRequest::Save { name, .. } => (true, format!("~/{name}")),
            _ => (false, String::new()),
        };
        Screen::Dialog(Dialog::Path { saving, suggestion, problem: problem.unwrap_or_default() })
    }
}

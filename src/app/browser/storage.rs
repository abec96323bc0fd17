//! The store's files as items of the browser's `localStorage`.

use std::io::{self, ErrorKind};

use super::page;
use crate::store::Backend;

pub struct LocalStorage;

fn change(name: &str, text: Option<&str>) -> io::Result<()> {
    match page::write(name, text).as_deref() {
        None => Ok(()),
        Some("QuotaExceededError") => Err(ErrorKind::QuotaExceeded.into()),
        Some(_) => Err(ErrorKind::PermissionDenied.into()),
    }
}

impl Backend for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read(name).map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        change(name, Some(text))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &page::read(from).ok_or(ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        change(name, None)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let file = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(page::names().iter().filter_map(file).collect())
    }
}

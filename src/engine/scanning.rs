//! Reading a picture as a job: what goes to it, and what comes back.

use std::rc::Rc;
use std::sync::Arc;

use data_encoding::BASE64;
use image::RgbImage;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Cancel;
use crate::scan::{Corners, Photo, Reading, ScanError};

/// The longer side of the picture on which corners are dragged, in pixels.
const OVERVIEW_SIDE: u32 = 1000;

/// Megabytes that are cheap to share, and travel to a web worker as Base64.
#[derive(Clone)]
pub struct Bytes(Arc<Vec<u8>>);

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Bytes {
        Bytes(Arc::new(bytes))
    }
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Bytes, D::Error> {
        let text = String::deserialize(deserializer)?;
        BASE64.decode(text.as_bytes()).map(Bytes::from).map_err(serde::de::Error::custom)
    }
}

/// Red, green and blue, row by row.
#[derive(Serialize, Deserialize)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    colours: Bytes,
}

impl Pixels {
    fn of(picture: RgbImage) -> Pixels {
        Pixels {
            width: picture.width(),
            height: picture.height(),
            colours: picture.into_raw().into(),
        }
    }

    pub fn colours(&self) -> &[u8] {
        &self.colours.0
    }
}

#[derive(Serialize, Deserialize)]
pub struct Scanned {
    pub overview: Pixels,
    pub found: Result<Found, ScanError>,
}

#[derive(Serialize, Deserialize)]
pub struct Found {
    pub readings: Vec<Reading>,
    pub corners: Corners,
    pub straightened: Pixels,
}

/// What reading a picture again within other corners takes: its file, and a view to place them on.
#[derive(Clone)]
pub struct Source {
    pub file: Bytes,
    pub overview: Rc<Pixels>,
}

/// Fails only if there is no picture to show.
pub(super) fn scan(
    file: &Bytes,
    corners: Option<Corners>,
    cancel: &Cancel,
) -> Result<Scanned, ScanError> {
    let photo = Photo::decode(&file.0)?;
    let scan = corners.map_or_else(|| photo.scan(cancel), |corners| photo.scan_within(corners));
    let found = scan.map(|scan| Found {
        readings: scan.readings,
        corners: scan.corners,
        straightened: Pixels::of(scan.straightened),
    });
    Ok(Scanned { overview: Pixels::of(photo.reduced(OVERVIEW_SIDE)), found })
}
